// lowered FILE: prints a `.tmpl` program after the shared lowering of every optional form, as for a target that has
// none.
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include <driver/shared_passes.hpp>
#include <driver/units.hpp>

int main(int count, char** arguments) try {
  using namespace tempest;
  if (count != 2) throw std::invalid_argument("usage: lowered FILE");
  std::stringstream text;
  text << std::ifstream(arguments[1]).rdbuf();
  auto const source = program<functional>::adopt(driver::read_text_form(arguments[1], text.str()));
  auto const lowered = mp::mp_rename<optional_passes, pipeline>::run(source);
  if (lowered.problems().has_errors()) throw std::runtime_error(render(lowered.problems(), lowered.ir().sources));
  std::cout << driver::write_text_form(lowered.ir());
} catch (std::exception const& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
