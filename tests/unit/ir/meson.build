sources = ['assignments.cpp', 'builder.cpp', 'functional.cpp', 'lenient.cpp', 'optional_forms.cpp', 'programs.cpp']
sources += ['text.cpp', 'validate.cpp']
test('ir', executable('ir', sources, kwargs: unit_program), kwargs: unit_test)
