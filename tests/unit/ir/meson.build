sources = ['assignments.cpp', 'builder.cpp', 'functional.cpp', 'lenient.cpp', 'programs.cpp', 'text.cpp', 'validate.cpp']
test('ir', executable('ir', sources, kwargs: unit_program), kwargs: unit_test)
