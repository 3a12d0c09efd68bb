// The F# modules and files that Temper's modules become.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/dotnet/paths.hpp>

namespace tempest::fsharp {

/// The module that holds the code of a path that is also a namespace. Opening the namespace opens it.
inline constexpr std::string_view inner_module = "Library";

inline bool is_namespace(store const& ir, symbol module) {
  std::string const below = std::string(ir.name_of(module)) + '/';
  auto const is_below = [&](symbol other) { return ir.name_of(other).starts_with(below); };
  return below.size() == 1 || std::ranges::any_of(ir.definition_of(ir[module].owner).members, is_below);
}

/// `A.B` for the module `a/b`, with this between the parts.
inline std::string path_in_library(store const& ir, symbol module, char separator) {
  std::string path;
  for (std::string_view const segment : path_of(ir, module)) {
    std::string const part = dotnet::segment_name(segment);
    (path += part) += is_listed("Library Logging Program Tests", part) ? "_" : "";
    path += separator;
  }
  if (is_namespace(ir, module)) return path += inner_module;
  path.pop_back();
  return path;
}

inline std::string module_name(store const& ir, symbol module, module_part part = module_part::product) {
  return dotnet::root_namespace(ir, ir[module].owner) + (part == module_part::tests ? ".Tests." : ".") +
         path_in_library(ir, module, '.');
}

}  // namespace tempest::fsharp
