// The unit of the IR's text form.
#include "failure.hpp"
#include "units.hpp"

namespace tempest::driver {

store read_text_form(std::string_view /*path*/, std::string /*text*/) {
  throw failure("this build has no text form", unavailable);
}

std::string write_text_form(store const& /*ir*/) { throw failure("this build has no text form", unavailable); }

}  // namespace tempest::driver
