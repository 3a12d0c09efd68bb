mini_ml = executable('mini_ml', 'main.cpp', kwargs: example)

foreach id : ['interp'] + stock_backends
  test(
    'functional',
    python,
    args: unittest + 'functional.test_targets',
    suite: id,
    kwargs: python_test + {'depends': [tempest, mini_ml], 'env': python_environment + {'TEMPEST_BACKEND': id}},
  )
endforeach

test(
  'mini_ml',
  python,
  args: unittest + 'functional.test_mini_ml',
  suite: 'examples',
  kwargs: python_test + {'depends': [tempest, mini_ml]},
)
