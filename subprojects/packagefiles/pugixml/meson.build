project('pugixml', 'cpp', version: '1.13', license: 'MIT', default_options: ['warning_level=0'])

pugixml_dep = declare_dependency(include_directories: 'src', link_with: static_library('pugixml', 'src/pugixml.cpp'))
