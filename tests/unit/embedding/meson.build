# Every back end, as an embedder compiles it.
every_target = files('../../../examples/formulas/targets.cpp')
embedder_program = {'include_directories': include_directories('../../../examples', '..'), 'build_by_default': false}

sanitized = {
  'mutation': {
    'sources': ['mutation.cpp', '../ir/programs.cpp', 'survivors.cpp'],
    'flags': ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
    'dependencies': unit_dep,
  },
  'threads': {'sources': ['threads.cpp'], 'flags': ['-fsanitize=thread'], 'dependencies': [unit_dep, driver_dep]},
}
foreach name, about : sanitized
  # Sanitizers do not mix, so those of the whole build win.
  flags = get_option('b_sanitize') == 'none' ? about['flags'] : []
  program = executable(
    name,
    about['sources'],
    every_target,
    cpp_args: flags,
    link_args: flags,
    dependencies: about['dependencies'],
    kwargs: embedder_program,
  )
  test(name, program, kwargs: unit_test)
endforeach

builder_sample = executable('builder-sample', 'sample.cpp', dependencies: driver_dep, build_by_default: false)
