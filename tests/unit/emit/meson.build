emit_sources = ['body_writer.cpp', 'doc_comments.cpp', 'layout.cpp', 'literals.cpp', 'op_table.cpp', 'package_writer.cpp']
test('emit', executable('emit', emit_sources, kwargs: unit_program), kwargs: unit_test)
