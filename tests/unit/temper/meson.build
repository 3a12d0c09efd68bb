sources = ['checker_parts.cpp', 'diagnostics.cpp', 'front_end.cpp', 'standard_library.cpp']
test('temper', executable('temper', sources, kwargs: linked_unit_program), kwargs: unit_test)
