project('boost-static_assert', 'cpp', version: '1.81.0', license: 'BSL-1.0')

static_assert_dep = declare_dependency(include_directories: 'include')
