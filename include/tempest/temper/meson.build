embedded_headers += custom_target(output: 'std_files.hpp', install_dir: header_folder / 'temper', kwargs: embed)
