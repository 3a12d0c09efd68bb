project('md4c', 'c', version: '0.4.8', license: 'MIT', default_options: ['warning_level=0'])

md4c_dep = declare_dependency(include_directories: 'src', link_with: static_library('md4c', 'src/md4c.c'))
