# The units that include no IR header.
plumbing_sources = files(
  'cache.cpp',
  'cargo_test.cpp',
  'command_line.cpp',
  'depfile.cpp',
  'files.cpp',
  'git_excludes.cpp',
  'http.cpp',
  'ignore.cpp',
  'init.cpp',
  'json.cpp',
  'junit.cpp',
  'log.cpp',
  'markdown.cpp',
  'output.cpp',
  'plan_runner.cpp',
  'process.cpp',
  'run_folder.cpp',
  'threads.cpp',
  'tool_search.cpp',
  'workspace.cpp',
)
driver_sources = plumbing_sources + files(
  'commands.cpp',
  'front_end.cpp',
  'interpreter.cpp',
  'job.cpp',
  'job_native.cpp',
  'job_running.cpp',
  'memo.cpp',
  'text_form.cpp',
)

stock_backends = []
backend_units = []
declarations = []
calls = []
foreach id, folder : backend_folders
  if id in get_option('backends') and fs.exists(meson.project_source_root() / 'include/tempest/backends' / folder / 'backend.hpp')
    stock_backends += id
    declarations += f'target @folder@_target();'
    calls += f'@folder@_target()'
    backend_units += configure_file(
      input: 'stock_target.cpp.in',
      output: f'@folder@_target.cpp',
      configuration: {'folder': folder},
    )
  endif
endforeach
if for_tests
  includes = []
  foreach unit : backend_units
    includes += '#include "@0@"'.format(fs.name(unit))
  endforeach
  driver_sources += configure_file(
    input: 'merged_targets.cpp.in',
    output: 'merged_targets.cpp',
    configuration: {'includes': '\n'.join(includes)},
  )
else
  driver_sources += backend_units + files('shared_passes.cpp')
endif
driver_sources += configure_file(
  input: 'stock_targets.cpp.in',
  output: 'stock_targets.cpp',
  configuration: {'declarations': '\n'.join(declarations), 'calls': ', '.join(calls)},
)

git_folder = meson.project_source_root() / '.git'
driver_sources += vcs_tag(
  input: 'version.cpp.in',
  output: 'version.cpp',
  command: ['git', '--git-dir', git_folder, '--work-tree', meson.project_source_root(), 'describe', '--always', '--exclude=*', '--dirty=, modified'],
  fallback: '',
)

driver_arguments = ['-DTEMPEST_VERSION="@0@"'.format(meson.project_version())] + inlining
if curl_dep.found()
  driver_arguments += '-DTEMPEST_HAS_CURL'
endif
if self_contained
  driver_arguments += '-DFMT_HEADER_ONLY'
endif

driver_library = static_library(
  'tempest-driver',
  driver_sources,
  include_directories: driver_include,
  cpp_args: driver_arguments,
  dependencies: [
    tempest_dep,
    driver_links,
    cli11_dep,
    json_dep,
    range_dep,
    curl_dep.partial_dependency(includes: true, compile_args: true),
  ],
  override_options: driver_options,
  install: standalone,
)
driver_dep = declare_dependency(
  include_directories: driver_include,
  link_with: driver_library,
  dependencies: [tempest_dep, driver_links],
)
meson.override_dependency('tempest-driver', driver_dep)

if standalone
  install_headers('include/tempest/driver.hpp', subdir: 'tempest')
endif
