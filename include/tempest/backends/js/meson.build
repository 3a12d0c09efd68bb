embedded_headers += custom_target(output: 'runtime_files.hpp', install_dir: header_folder / 'backends/js', kwargs: embed)
embedded_headers += custom_target(output: 'typings_files.hpp', install_dir: header_folder / 'backends/js', kwargs: embed)
