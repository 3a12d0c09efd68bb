project('boost-container', 'cpp', version: '1.81.0', license: 'BSL-1.0')

container_dep = declare_dependency(include_directories: 'include')
