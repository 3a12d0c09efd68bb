passes_steps = files('steps.cpp')
passes_test = executable('passes', 'files.cpp', 'oracle.cpp', passes_steps, kwargs: linked_unit_program)
test('passes', passes_test, kwargs: unit_test)
