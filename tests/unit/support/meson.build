test('support', executable('support', 'support.cpp', kwargs: unit_program), kwargs: unit_test)
