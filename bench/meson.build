phases = executable(
  'phases',
  'translation/phases.cpp',
  dependencies: driver_dep,
  override_options: driver_options,
  build_by_default: false,
)

# The benchmarks keep working. They assert no time.
test(
  'translation',
  python,
  args: [files('translation/compare.py'), meson.project_build_root(), '--modules=2', '--tries=1', '--skip=testing', '-bpy', '-brust'],
  depends: [tempest, phases],
  env: {'PYTHONDONTWRITEBYTECODE': '1'},
  suite: 'bench',
  timeout: 600,
)
test(
  'compile_time',
  python,
  args: [files('compile_time/measure.py'), meson.project_build_root(), '-b', 'java', '--unit', 'embedder-O0'],
  depends: tempest,
  suite: 'bench',
  timeout: 600,
)
