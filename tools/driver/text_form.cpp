// The unit of the IR's text form.
#include <utility>

#include <tempest/ir/text_writer.hpp>
#include <tempest/pipeline/read_program.hpp>

#include "units.hpp"

namespace tempest::driver {

store read_text_form(std::string_view path, std::string text) {
  return read_program<functional>(path, std::move(text), compile_std).release();
}

std::string write_text_form(store const& ir) { return to_text(ir); }

}  // namespace tempest::driver
