embedded_headers += custom_target(output: 'code_files.hpp', install_dir: header_folder / 'ir/supplied', kwargs: embed)
