# Every build compiles the fuzzers. Only one that tests/fuzz/run.py has set up can link them.
foreach reader : ['temper', 'text_form']
  objects = static_library(f'fuzz-@reader@', f'@reader@.cpp', dependencies: driver_dep)
  executable(reader, link_whole: objects, dependencies: driver_dep, link_args: '-fsanitize=fuzzer', build_by_default: false)
endforeach
