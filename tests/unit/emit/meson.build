test('emit', executable('emit', 'body_writer.cpp', 'layout.cpp', 'literals.cpp', 'op_table.cpp', kwargs: unit_program), kwargs: unit_test)
