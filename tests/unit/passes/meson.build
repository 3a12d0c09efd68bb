passes_steps = files('steps.cpp')
# Its files stay apart, since tests/random links the object of the steps.
passes_program = linked_unit_program + {'override_options': []}
passes_sources = ['default_claims.cpp', 'facts.cpp', 'files.cpp', 'flow_claims.cpp', 'oracle.cpp', 'ownership_claims.cpp']
passes_test = executable('passes', passes_sources, passes_steps, kwargs: passes_program)
test('passes', passes_test, kwargs: unit_test)
