test('regex_syntax', executable('regex_syntax', 'regex_syntax.cpp', kwargs: unit_program), kwargs: unit_test)
