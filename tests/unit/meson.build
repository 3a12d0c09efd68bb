doctest_dep = dependency('doctest', include_type: 'system')
doctest_main = static_library('doctest-main', 'doctest_main.cpp', dependencies: doctest_dep, build_by_default: false)

# Each folder here is one test program:
#
#     test('AREA', executable('AREA', 'a.cpp', 'b.cpp', kwargs: unit_program), kwargs: unit_test)
#
# A program gets the toolkit, range-v3, doctest and its `main`, and TEMPEST_SOURCE_ROOT, the checkout's path, in its
# environment. It runs in the checkout's root. With `kwargs: linked_unit_program` it may also include
# <driver/units.hpp>, and so use the front end, the text form and the interpreter without compiling them again.
# With `for_tests` a program's files are one unit, so their private names must differ.
unit_dep = declare_dependency(
  link_with: doctest_main,
  include_directories: include_directories('.'),
  dependencies: [tempest_dep, doctest_dep, range_dep, dependency('threads')],
)
unit_program = {
  'dependencies': unit_dep,
  'build_by_default': false,
  'override_options': for_tests ? ['unity=on', 'unity_size=99'] : [],
}
linked_unit_program = unit_program + {'dependencies': [unit_dep, driver_dep]}
unit_test = {
  'suite': 'unit',
  'timeout': 600,
  'workdir': meson.project_source_root(),
  'env': {'TEMPEST_SOURCE_ROOT': meson.project_source_root()},
}

list_areas = 'import pathlib; print(*sorted(path.parent for path in pathlib.Path().glob("*/meson.build")))'
foreach area : run_command(
  python,
  '-c', 'import os, sys; os.chdir(sys.argv[1]); ' + list_areas,
  meson.current_source_dir(),
  check: true,
).stdout().split()
  subdir(area)
endforeach
