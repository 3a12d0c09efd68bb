test('pipeline', executable('pipeline', 'pipeline.cpp', kwargs: unit_program), kwargs: unit_test)
