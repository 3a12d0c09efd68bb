range_dep = dependency('range-v3', include_type: 'system')
