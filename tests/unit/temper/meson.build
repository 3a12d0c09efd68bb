sources = ['checker_parts.cpp', 'diagnostics.cpp', 'front_end.cpp', 'run_time_regex.cpp', 'standard_library.cpp']
test('temper', executable('temper', sources, kwargs: linked_unit_program), kwargs: unit_test)
