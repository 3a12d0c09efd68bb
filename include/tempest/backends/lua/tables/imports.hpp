// What Lua files and their annotations call other modules.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/lua/tables/naming.hpp>
#include <tempest/emit/import_scope.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::lua {

inline constexpr import_rules importing{.naming = &naming};

/// The name that suits the local which holds a module: the last part of its path.
inline std::string module_spelling(store const& ir, symbol module) {
  auto const path = path_of(ir, module);
  std::string const last =
      to_identifier(path.empty() ? ir.name_of(ir[module].owner) : path.back(), letter_case::as_written);
  return is_listed(naming.reserved.local, last) ? last + '_' : last;
}

/// `my_lib.a.b.`, which annotations put before the types of the module `a/b`.
inline std::string annotation_prefix(store const& ir, symbol module) {
  std::string prefix = to_identifier(ir.name_of(ir[module].owner), letter_case::as_written) + '.';
  for (auto const segment : path_of(ir, module)) prefix += to_identifier(segment, letter_case::as_written) + '.';
  return prefix;
}

}  // namespace tempest::lua
