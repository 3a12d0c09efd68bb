project('boost-core', 'cpp', version: '1.81.0', license: 'BSL-1.0')

core_dep = declare_dependency(include_directories: 'include')
