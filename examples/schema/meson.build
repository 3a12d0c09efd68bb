schema = executable('schema', 'main.cpp', kwargs: example)
lowered = executable('lowered', '../../tests/systems/lowered.cpp', kwargs: custom_command)

foreach id : ['interp'] + stock_backends
  modules = ['systems.test_targets']
  if fs.exists(f'../../tests/systems/test_@id@.py')
    modules += f'systems.test_@id@'
  endif
  test(
    'systems',
    python,
    args: unittest + modules,
    suite: id,
    kwargs: python_test + {'depends': [tempest, schema, lowered], 'env': python_environment + {'TEMPEST_BACKEND': id}},
  )
endforeach
