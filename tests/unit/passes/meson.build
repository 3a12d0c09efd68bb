test(
  'passes',
  executable('passes', 'files.cpp', 'oracle.cpp', 'steps.cpp', kwargs: linked_unit_program),
  kwargs: unit_test,
)
