project('range-v3', 'cpp', version: '0.12.0', license: 'BSL-1.0')

range_dep = declare_dependency(include_directories: 'include')
