project(
  'tempest',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=3'],
)

fs = import('fs')
compiler = meson.get_compiler('cpp')
python = find_program('python3')
standalone = not meson.is_subproject()

# Every other build type keeps assertions, and so validates the IR after each pass.
release = get_option('buildtype') in ['release', 'minsize']
if release
  add_project_arguments('-DNDEBUG', language: 'cpp')
endif

# g++ compiles as quickly at -Og as at -O0, and the result is several times faster. Its guesses about initialisation are
# poor at that level.
for_tests = get_option('for_tests')
if for_tests and compiler.get_id() == 'gcc' and get_option('buildtype') == 'plain'
  add_project_arguments('-Og', '-Wno-maybe-uninitialized', language: 'cpp')
endif

# The id that `-b` takes, and the back end's folder and namespace.
backend_folders = {
  'c': 'c',
  'cpp': 'cpp',
  'csharp': 'csharp',
  'fsharp': 'fsharp',
  'go': 'go',
  'java': 'java',
  'js': 'js',
  'llvm': 'llvm',
  'lua': 'lua',
  'py': 'python',
  'rust': 'rust',
  'ts': 'typescript',
}

boost_dep = dependency('boost', version: '>=1.81', required: false)
if not boost_dep.found()
  # Hana, Mp11 and Container, and then the parts that Container includes.
  boost_parts = []
  foreach part : ['hana', 'mp11', 'container', 'assert', 'config', 'core', 'intrusive', 'move', 'static_assert']
    boost_parts += dependency(f'boost-@part@', include_type: 'system')
  endforeach
  boost_dep = declare_dependency(dependencies: boost_parts)
endif

fmt_dep = dependency('fmt', version: '>=9', include_type: 'system')

subdir('include')

tempest_dep = declare_dependency(
  include_directories: tempest_include,
  sources: embedded_headers,
  # The headers use fmt without its library. See support/format.hpp.
  dependencies: [boost_dep, fmt_dep.partial_dependency(compile_args: true, includes: true)],
)
meson.override_dependency('tempest', tempest_dep)

driver = get_option('driver').disable_auto_if(not standalone).allowed()
if driver
  subdir('tools')
endif

if standalone
  subdir('tools/packaging')
endif

if driver and get_option('tests').disable_auto_if(not standalone).allowed()
  subdir('tests')
  foreach folder : ['examples', 'bench']
    if fs.exists(folder / 'meson.build')
      subdir(folder)
    endif
  endforeach
endif
