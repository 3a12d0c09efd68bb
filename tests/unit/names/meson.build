test('names', executable('names', 'analyses.cpp', 'class_plan.cpp', 'connections.cpp', 'import_scope.cpp', 'naming.cpp', 'prune.cpp', 'spelling.cpp', kwargs: unit_program), kwargs: unit_test)
