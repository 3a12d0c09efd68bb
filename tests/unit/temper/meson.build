test('temper', executable('temper', 'diagnostics.cpp', 'front_end.cpp', kwargs: linked_unit_program), kwargs: unit_test)
