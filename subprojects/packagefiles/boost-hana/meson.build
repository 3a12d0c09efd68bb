project('boost-hana', 'cpp', version: '1.81.0', license: 'BSL-1.0')

hana_dep = declare_dependency(include_directories: 'include')
