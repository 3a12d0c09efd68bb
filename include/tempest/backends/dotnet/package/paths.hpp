// The namespaces and folders that libraries and modules become on .NET.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::dotnet {

inline constexpr alphabet identifier_characters{.unicode = true};

inline std::string segment_name(std::string_view text) {
  return to_identifier(text, letter_case::pascal, identifier_characters);
}

/// The namespaces and assemblies of .NET and the runtime that a library's own could be, in small letters.
inline constexpr std::string_view platform_roots = "microsoft mscorlib netstandard system temperlang windowsbase";

/// It also names the project, the assembly and the package.
inline std::string root_namespace(store const& ir, symbol library) {
  std::string_view const given = ir.attribute_of(library, "csharp.rootNamespace");
  if (given.empty()) {
    if (is_std(ir, library)) return "TemperLang.Std";
    std::string const own = segment_name(ir.name_of(library));
    return is_listed(platform_roots, fold_case(own)) ? own + '_' : own;
  }
  std::string root;
  for (std::size_t start = 0, end = 0; start <= given.size(); start = end + 1) {
    end = std::min(given.find('.', start), given.size());
    root += (start == 0 ? "" : ".") + to_identifier(given.substr(start, end - start), identifier_characters);
  }
  return root;
}

/// `A/B/` for the module `a/b`, and nothing for the root.
inline std::string folder_of(store const& ir, symbol module) {
  std::string folder;
  for (std::string_view const segment : path_of(ir, module)) (folder += segment) += '/';
  return folder;
}

}  // namespace tempest::dotnet
