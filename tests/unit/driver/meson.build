test('driver', executable('driver', 'parsers.cpp', kwargs: linked_unit_program), kwargs: unit_test)
