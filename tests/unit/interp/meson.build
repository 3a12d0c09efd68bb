test(
  'interp',
  executable('interp', 'nodes.cpp', 'programs.cpp', kwargs: linked_unit_program),
  kwargs: unit_test,
)
