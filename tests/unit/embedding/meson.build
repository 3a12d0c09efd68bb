# Every back end, as an embedder compiles it, once for each sanitizer.
example_folder = include_directories('../../../examples')
sanitizers = {
  'address': ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
  'thread': ['-fsanitize=thread'],
}
if compiler.get_id() == 'gcc'
  # The same checks as calls, which are less to compile.
  sanitizers += {'address': sanitizers['address'] + '--param=asan-instrumentation-with-call-threshold=0'}
endif
targets_under = {}
foreach name, wanted : sanitizers
  # Sanitizers do not mix, so those of the whole build win.
  flags = get_option('b_sanitize') == 'none' ? wanted : []
  targets = static_library(
    f'targets-under-@name@',
    '../../../examples/formulas/targets.cpp',
    cpp_args: flags,
    dependencies: tempest_dep,
    pic: false,
    build_by_default: false,
  )
  targets_under += {
    name: declare_dependency(
      link_whole: targets,
      include_directories: example_folder,
      compile_args: flags,
      link_args: flags,
      dependencies: tempest_dep,
    ),
  }
endforeach

mutation = executable(
  'mutation',
  ['mutation.cpp', 'survivors.cpp', '../ir/programs.cpp'],
  kwargs: unit_program + {'dependencies': [targets_under['address'], unit_dep]},
)
test('mutation', mutation, kwargs: unit_test)

threads = executable(
  'threads',
  'threads.cpp',
  kwargs: unit_program + {'dependencies': [targets_under['thread'], unit_dep, driver_dep]},
)
test('threads', threads, kwargs: unit_test)

# For tests/project/test_examples.py.
embedder_programs = [
  executable('builder-sample', 'sample.cpp', dependencies: driver_dep, build_by_default: false),
  executable(
    'sanitized-formulas',
    '../../../examples/formulas/main.cpp',
    dependencies: targets_under['address'],
    build_by_default: false,
  ),
]
