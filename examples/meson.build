# `ninja -C build examples/NAME` builds one; `meson test -C build --suite examples` builds and runs them all.
example = {'dependencies': tempest_dep, 'build_by_default': false}

foreach folder : ['mini_ml']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
