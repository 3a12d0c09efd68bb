// The libFuzzer target for the `.tmpl` reader.
#include "exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(char const* data, std::size_t size) {
  tempest::fuzz::exercise(tempest::driver::read_text_form("main.tmpl", {data, size}));
  return 0;
}
