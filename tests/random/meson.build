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
    args: [compare, '--backend', id, '--count=60', '--passes'],
    suite: id,
    kwargs: python_test + {'depends': [tempest, each_pass]},
  )
  if id != 'interp'
    test('random', python, args: [compare, '--backend', id, '--count=60'], suite: id, kwargs: python_test)
    test(
      'random-unoptimised',
      python,
      args: [compare, '--backend', id, '--seed=60', '--count=20', '--', '--no-optimise'],
      suite: id,
      kwargs: python_test,
    )
  endif
endforeach
