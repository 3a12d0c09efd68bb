// Where the files of a native package go.
//
//     my-lib/include/my-lib/my-lib.h   my-lib/src/my-lib.c   my-lib/src/host/...   my-lib/main.c   my-lib/tests.c
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <tempest/ir/store.hpp>
#include <tempest/support/format.hpp>

namespace tempest::c {

/// The folder of a package that holds its own copy of the runtime and std.
inline constexpr std::string_view bundle_folder = "bundled";

/// Within `include`.
inline std::string header_path(store const& ir, symbol library) {
  return fmt::format("{0}/{0}.h", ir.name_of(library));
}

inline std::string source_path(store const& ir, symbol library, std::string_view extension) {
  return fmt::format("src/{}{}", ir.name_of(library), extension);
}

inline std::string host_path(store const& ir, symbol module, std::string_view file) {
  return fmt::format("src/host/{}{}", format_if_any("{}/", ir.name_of(module)), file);
}

inline std::string includes_for(store const& ir, std::span<symbol const> libraries) {
  return join_spelled(libraries, "",
                      [&](symbol library) { return fmt::format("#include \"{}\"\n", header_path(ir, library)); });
}

}  // namespace tempest::c
