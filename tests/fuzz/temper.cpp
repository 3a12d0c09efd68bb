// The libFuzzer target for the Temper front end.
#include "exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(char const* data, std::size_t size) {
  using namespace tempest;
  driver::compile_request request;
  temper::source_library& library = request.libraries.emplace_back();
  library.root = "fuzzed";
  temper::source_file& file = library.modules.emplace_back().files.emplace_back();
  file.path = "main.temper";
  file.text.assign(data, size);
  fuzz::exercise(driver::compile_temper(std::move(request)));
  return 0;
}
