each_pass = executable(
  'each-pass',
  'each_pass.cpp',
  objects: passes_test.extract_objects(passes_steps),
  dependencies: driver_dep,
  build_by_default: false,
)
compare = files('compare.py')

test('random-faults', python, args: files('test_compare.py'), suite: 'interp', kwargs: python_test)

foreach id : ['interp'] + stock_backends
  test(
    'random-passes',
    python,
    args: [compare, '--backend', id, '--count=100', '--passes'],
    suite: id,
    kwargs: python_test + {'depends': [tempest, each_pass]},
  )
  count = id == 'interp' ? '--count=400' : '--count=60'
  test('random', python, args: [compare, '--backend', id, count], suite: id, kwargs: python_test)
  if id != 'interp'
    test(
      'random-unoptimised',
      python,
      args: [compare, '--backend', id, '--seed=200', '--count=20', '--', '--no-optimise'],
      suite: id,
      kwargs: python_test,
    )
  endif
endforeach
