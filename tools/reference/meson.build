# Prints docs/reference.md.
reference = executable(
  'reference',
  'reference.cpp',
  include_directories: include_directories('.'),
  dependencies: [tempest_dep, fmt_dep, range_dep],
  build_by_default: false,
)
