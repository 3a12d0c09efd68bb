embedded_headers += custom_target(output: 'runtime_files.hpp', install_dir: header_folder / 'backends/go', kwargs: embed)
