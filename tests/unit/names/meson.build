test('names', executable('names', 'analyses.cpp', 'connections.cpp', 'naming.cpp', 'prune.cpp', 'spelling.cpp', kwargs: unit_program), kwargs: unit_test)
