// The unit of the Temper front end.
#define TEMPEST_LINKS_FMT

#include <tempest/ir/validate.hpp>
#include <tempest/temper/compile.hpp>

#include "units.hpp"

namespace tempest::driver {

store compile_temper(compile_request request) {
  temper::options const settings{.wanted = std::move(request.wanted),
                                 .no_connected = request.no_connected,
                                 .whole_std = request.whole_std,
                                 .std_library = std::move(request.std_library),
                                 .std_version = TEMPEST_VERSION};
  store ir = temper::compile(std::move(request.libraries), settings).release();
#ifndef NDEBUG
  validate(ir, mask_of(core::members{}));
#endif
  return ir;
}

std::vector<std::string> library_paths_in(temper::source_file const& config) {
  return temper::library_paths_in(config);
}

store compile_std(std::vector<std::string> const& modules) {
  store ir = temper::standard_library(modules);
  if (symbol const library = find_std(ir); present(library)) ir.add_attribute(library, "version", TEMPEST_VERSION);
  return ir;
}

}  // namespace tempest::driver
