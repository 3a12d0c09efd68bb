sources = ['checker_parts.cpp', 'diagnostics.cpp', 'front_end.cpp']
test('temper', executable('temper', sources, kwargs: linked_unit_program), kwargs: unit_test)
