# What lets pkg-config and CMake find an installed Tempest.
pkgconfig = import('pkgconfig')
pkgconfig.generate(
  name: 'tempest',
  description: 'Header-only C++20 toolkit of compiler back ends',
  # A private requirement gives its headers, and nothing to link.
  requires_private: ['fmt >= 9'],
)
if driver
  pkgconfig.generate(
    name: 'tempest-driver',
    description: 'The tempest command as a library, for adding back ends',
    requires: ['tempest', 'fmt', 'md4c', 'pugixml'],
    libraries: ['-L${libdir}', '-ltempest-driver', '-pthread', '-ldl'],
  )
endif

cmake_folder = get_option('libdir') / 'cmake/tempest'
cmake_values = {'version': meson.project_version()}
foreach folder : ['includedir', 'bindir']
  cmake_values += {
    folder: run_command(
      python,
      '-c', 'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
      get_option('prefix') / get_option(folder),
      get_option('prefix') / cmake_folder,
      check: true,
    ).stdout().strip(),
  }
endforeach
foreach name : ['tempestConfig.cmake', 'tempestConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, configuration: cmake_values, install_dir: cmake_folder)
endforeach
