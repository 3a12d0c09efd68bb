// Finds output files that would overwrite each other, on a file system that ignores case.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>

#include <tempest/emit/backend.hpp>
#include <tempest/support/format.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// Where the library is declared whose package holds a file, if one does.
inline position place_of_file(translation const& result, store const& ir, std::string_view path) {
  auto const holder = std::ranges::find(result.packages, path.substr(0, path.find('/')), &tooling::package::folder);
  if (holder == result.packages.end()) return position::none;
  auto const library = std::ranges::find_if(ir.libraries, [&](symbol id) { return ir.name_of(id) == holder->name; });
  return library == ir.libraries.end() ? position::none : ir[*library].at;
}

inline void report_file_clashes(translation const& result, store const& ir, diagnostics& problems) {
  std::unordered_map<std::string, std::string_view> seen;
  for (output_file const& file : result.files) {
    auto const [first, is_new] = seen.try_emplace(fold_case(file.path), file.path);
    if (is_new) continue;
    std::string const other = first->second == file.path ? "" : fmt::format(" and `{}`", first->second);
    problems.error("FileClash", {place_of_file(result, ir, file.path)},
                   fmt::format("two files would be written as `{}`{}", file.path, other),
                   "rename one of the libraries, modules or types that they come from");
  }
}

}  // namespace tempest
