test('pipeline', executable('pipeline', 'completion.cpp', 'pipeline.cpp', kwargs: unit_program), kwargs: unit_test)
