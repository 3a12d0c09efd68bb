project('boost-config', 'cpp', version: '1.81.0', license: 'BSL-1.0')

config_dep = declare_dependency(include_directories: 'include')
