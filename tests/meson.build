subdir('unit')
subdir('fuzz')

probe = executable('probe-tempest', 'driver/probe_driver.cpp', dependencies: driver_dep, build_by_default: false)

python_environment = {
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  # Meson would have malloc fill every block, which makes some toolchains many times slower.
  'MALLOC_PERTURB_': '0',
  'TEMPEST': tempest.full_path(),
  'TEMPEST_BUILD': meson.project_build_root(),
}
python_test = {'depends': tempest, 'env': python_environment, 'timeout': 3000}
unittest = ['-m', 'unittest', '--verbose']

foreach topic : ['command_line', 'config', 'library_paths', 'memo', 'output', 'process_library', 'processes', 'testing']
  test(
    topic,
    python,
    args: unittest + f'driver.test_@topic@',
    suite: 'driver',
    kwargs: python_test + {'depends': [tempest, probe]},
  )
endforeach

# These are the slowest, so they start first.
foreach topic : ['compile_errors', 'docs', 'headers', 'install', 'lint', 'printers']
  test(
    topic,
    python,
    args: unittest + f'project.test_@topic@',
    suite: 'project',
    priority: 1,
    kwargs: python_test + {'depends': [tempest, reference]},
  )
endforeach

foreach id : ['interp'] + stock_backends
  test(
    'agreement',
    python,
    args: unittest + ['targets.agreement', 'targets.names', 'targets.stack_use', 'targets.type_tests'],
    suite: id,
    kwargs: python_test + {'env': python_environment + {'TEMPEST_BACKEND': id}},
  )
  test(
    'sizes',
    python,
    args: unittest + 'targets.sizes',
    suite: id,
    kwargs: python_test + {'env': python_environment + {'TEMPEST_BACKEND': id}},
  )
  if fs.exists(f'targets/test_@id@.py')
    test('checkers', python, args: unittest + f'targets.test_@id@', suite: id, kwargs: python_test)
  endif
  if fs.exists(f'hosts/test_@id@.py')
    test('hosts', python, args: unittest + f'hosts.test_@id@', suite: id, kwargs: python_test)
  endif
  # Programs with everything exported. The other targets make no twins, or take minutes to build the programs.
  if id in ['js', 'lua', 'py']
    test(
      'exported',
      python,
      args: unittest + 'hosts.exported',
      suite: id,
      kwargs: python_test + {'env': python_environment + {'TEMPEST_BACKEND': id}},
    )
  endif
endforeach

# Each back end completes a pipeline that an embedder has begun.
prefixed = executable('prefixed-tempest', 'targets/prefixed_driver.cpp', dependencies: driver_dep, build_by_default: false)
prefixed_environment = python_environment + {
  'TEMPEST': prefixed.full_path(),
  'TEMPEST_PROGRAMS': 'generator-frames,generator-with-recovery,handled-failures,keyword-names',
}
foreach id : stock_backends
  test(
    'prefixed',
    python,
    args: unittest + ['-k', 'test_programs_print', 'targets.agreement'],
    suite: id,
    kwargs: python_test + {'depends': prefixed, 'env': prefixed_environment + {'TEMPEST_BACKEND': id}},
  )
endforeach

unoptimised_environment = python_environment + {'TEMPEST_UNOPTIMISED': '1'}
foreach id : stock_backends
  tests = ['-k', 'Checkers', '-k', 'test_the_checker']
  # The checkers of C++ run the programs and the libraries' tests themselves, with both compilers.
  if id != 'cpp'
    tests += ['-k', 'test_programs_print', '-k', 'test_libraries_pass', 'targets.agreement']
  endif
  if id in ['cpp', 'csharp', 'java', 'js', 'lua', 'py', 'rust']
    tests += f'targets.test_@id@'
  endif
  test(
    'unoptimised',
    python,
    args: unittest + tests,
    suite: id,
    kwargs: python_test + {'env': unoptimised_environment + {'TEMPEST_BACKEND': id}},
  )
endforeach

subdir('random')
