test('emit', executable('emit', 'body_writer.cpp', 'layout.cpp', 'literals.cpp', kwargs: unit_program), kwargs: unit_test)
