// The namespaces, classes and folders that libraries and modules become.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/dotnet/package/paths.hpp>
#include <tempest/pipeline/naming_rules.hpp>

namespace tempest::csharp {

using dotnet::folder_of, dotnet::identifier_characters, dotnet::root_namespace, dotnet::segment_name;

/// The namespace, within a library's own, of its `Logging` and `Program` classes.
inline constexpr std::string_view support_namespace = "Support";

inline std::string namespace_of(store const& ir, symbol module) {
  std::string dotted = root_namespace(ir, ir[module].owner);
  for (std::string_view const segment : path_of(ir, module)) (dotted += '.') += segment;
  return dotted;
}

/// A namespace may not be spelled as one of the generated classes beside it.
inline std::string namespace_segment(store const& ir, path_part const& part) {
  std::string const above = part.parent.empty() ? root_namespace(ir, part.library) : std::string(part.parent);
  std::string const stem = above.substr(above.find_last_of("./") + 1), segment = segment_name(part.text);
  bool const is_taken = segment == stem + "Global" || segment == stem + "Tests" ||
                        (part.parent == support_namespace && is_listed("Logging Program TestProgram", segment));
  return is_taken ? segment + '_' : segment;
}

/// What comes before `Global`, `Tests` and `Connected` in the names of a module's classes.
inline std::string stem_of(store const& ir, symbol module) {
  std::string const dotted = namespace_of(ir, module);
  return dotted.substr(dotted.rfind('.') + 1);
}

}  // namespace tempest::csharp
