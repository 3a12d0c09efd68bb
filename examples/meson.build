# `ninja -C build examples/NAME` builds one; `meson test -C build --suite examples` tests them.
example = {'dependencies': tempest_dep, 'build_by_default': false}
custom_command = example + {'dependencies': driver_dep}

examples = [
  executable('custom-node', 'custom_node.cpp', kwargs: example),
  executable('traced-tempest', 'custom_pipeline.cpp', kwargs: custom_command),
  executable('perl-tempest', 'perl/main.cpp', kwargs: custom_command),
]
# The tests build these in other ways: against an installation, and under sanitizers.
executable('squares', 'squares.cpp', kwargs: example)
executable('compile-formulas', 'formulas/main.cpp', 'formulas/targets.cpp', kwargs: example)

test(
  'examples',
  python,
  args: unittest + 'project.test_examples',
  suite: 'examples',
  kwargs: python_test + {'depends': examples + embedder_programs + [tempest]},
)

foreach folder : ['mini_ml', 'schema']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
