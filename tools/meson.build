range_dep = dependency('range-v3', include_type: 'system')
threads_dep = dependency('threads')
md4c_dep = dependency('md4c', include_type: 'system')
# Header-only, and used by one unit each.
cli11_dep = dependency('CLI11', include_type: 'system')
json_dep = dependency('nlohmann_json', include_type: 'system')
# Loaded when a program first uses std/net, because linking it would slow every start by several milliseconds.
curl_dep = dependency('libcurl', required: get_option('curl'))
dl_dep = dependency('dl', required: false)

# A release command loads no C++ library: that would take longer than translating a small program.
static_runtime = ['-static-libstdc++', '-static-libgcc']
self_contained = release and get_option('b_sanitize') == 'none' and compiler.links(
  'int main() {}',
  args: static_runtime,
  name: 'a static C++ runtime',
)
# Relocating the tables would take a tenth of a small translation. `b_pie` asks for that all the same.
fixed_address = get_option('b_pie') ? [] : compiler.get_supported_link_arguments('-no-pie')
pugixml_dep = self_contained ? compiler.find_library('pugixml', static: true, required: false) : dependency('', required: false)
if not pugixml_dep.found()
  pugixml_dep = dependency('pugixml', include_type: 'system')
endif

# -O3 makes the command no faster, and its build slower.
driver_options = get_option('optimization') == '3' ? ['optimization=2'] : []
# The back ends' units are so large that g++ would stop inlining the smallest accessors.
inlining = release ? compiler.get_supported_arguments('--param=inline-unit-growth=120') : []
driver_include = include_directories('.', 'driver/include')
driver_links = [fmt_dep, md4c_dep, pugixml_dep, threads_dep, dl_dep]
subdir('driver')
subdir('reference')

tempest = executable(
  'tempest',
  'driver/main.cpp',
  dependencies: driver_dep,
  link_args: self_contained ? static_runtime + fixed_address : [],
  override_options: driver_options,
  install: standalone,
)
meson.override_find_program('tempest', tempest)
