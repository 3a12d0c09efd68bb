tempest_include = include_directories('.')
header_folder = get_option('includedir') / 'tempest'

# Meson puts a target's output in the folder of the file that declares it, so each embedded header is declared in the
# folder that it is included from, with these arguments.
embed = {
  'command': [python, files('../tools/embed.py'), '@CURRENT_SOURCE_DIR@', '@OUTPUT@', '@DEPFILE@'],
  'depfile': 'embedded.d',
  'install': standalone,
}
embedded_headers = []
subdir('tempest/ir/supplied')
subdir('tempest/temper')
runtime_folders = []
foreach id, folder : backend_folders + {'dotnet': 'dotnet'}
  if fs.exists('tempest/backends' / folder / 'meson.build')
    runtime_folders += folder
    subdir('tempest/backends' / folder)
  endif
endforeach

if standalone
  not_headers = ['ir/supplied/meson.build', 'temper/meson.build']
  embedded_folders = ['backends/js/typings', 'ir/supplied/code', 'temper/std']
  foreach folder : runtime_folders
    not_headers += 'backends' / folder / 'meson.build'
    embedded_folders += 'backends' / folder / 'runtime'
  endforeach
  install_subdir(
    'tempest',
    install_dir: get_option('includedir'),
    exclude_files: not_headers,
    exclude_directories: embedded_folders,
  )
endif
