// The F# modules and files that Temper's modules become.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/dotnet/package/paths.hpp>
#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::fsharp {

/// The module that holds the code of a path that is also a namespace. Opening the namespace opens it.
inline constexpr std::string_view inner_module = "Library";

inline std::string module_segment(store const& /*ir*/, path_part const& part) {
  std::string const segment = dotnet::segment_name(part.text);
  return is_listed("Library Logging Program Tests", segment) ? segment + '_' : segment;
}

/// `A.B` for the module `a/b`, with this between the parts.
inline std::string path_in_library(store const& ir, symbol module, char separator) {
  std::string path;
  for (std::string_view const segment : path_of(ir, module)) (path += segment) += separator;
  if (ir[module].is(is_namespace)) return path += inner_module;
  path.pop_back();
  return path;
}

inline std::string module_name(store const& ir, symbol module, module_part part = module_part::product) {
  return dotnet::root_namespace(ir, ir[module].owner) + (part == module_part::tests ? ".Tests." : ".") +
         path_in_library(ir, module, '.');
}

}  // namespace tempest::fsharp
