// The F# modules and files that Temper's modules become.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include <tempest/backends/dotnet/package/paths.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::fsharp {

/// The module that holds the code of a path that is also a namespace. Opening the namespace opens it.
inline constexpr std::string_view inner_module = "Library";

/// Whether it is the root or has modules below it. `mark_namespaces` must have run.
inline bool is_namespace(store const& ir, symbol module) {
  return !ir.attribute_of(module, "fsharp.namespace").empty();
}

inline void mark_namespaces(store& ir) {
  for (symbol const library : ir.libraries) {
    std::unordered_set<std::string_view> parents{""};
    for (symbol const module : ir.definition_of(library).members) {
      std::string_view const path = ir.name_of(module);
      for (std::size_t end = path.find('/'); end != std::string_view::npos; end = path.find('/', end + 1)) {
        parents.insert(path.substr(0, end));
      }
    }
    for (symbol const module : ir.definition_of(library).members) {
      if (parents.contains(ir.name_of(module))) ir.add_attribute(module, "fsharp.namespace", "yes");
    }
  }
}

inline std::string module_segment(store const& /*ir*/, path_part const& part) {
  std::string const segment = dotnet::segment_name(part.text);
  return is_listed("Library Logging Program Tests", segment) ? segment + '_' : segment;
}

/// `A.B` for the module `a/b`, with this between the parts.
inline std::string path_in_library(store const& ir, symbol module, char separator) {
  std::string path;
  for (std::string_view const segment : path_of(ir, module)) (path += segment) += separator;
  if (is_namespace(ir, module)) return path += inner_module;
  path.pop_back();
  return path;
}

inline std::string module_name(store const& ir, symbol module, module_part part = module_part::product) {
  return dotnet::root_namespace(ir, ir[module].owner) + (part == module_part::tests ? ".Tests." : ".") +
         path_in_library(ir, module, '.');
}

}  // namespace tempest::fsharp
