test(
  'interp',
  executable('interp', 'nodes.cpp', kwargs: linked_unit_program),
  kwargs: unit_test,
)
