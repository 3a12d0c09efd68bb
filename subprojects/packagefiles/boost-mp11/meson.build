project('boost-mp11', 'cpp', version: '1.81.0', license: 'BSL-1.0')

mp11_dep = declare_dependency(include_directories: 'include')
