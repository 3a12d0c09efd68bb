// The names that can make a library's code qualify one of its own.
#pragma once

#include <string>
#include <vector>

#include <tempest/backends/cpp/tables/naming.hpp>
#include <tempest/emit/import_scope.hpp>

namespace tempest::cpp {

/// Argument-dependent lookup may find what the modules of an imported library declare.
inline void add_imported_names(store const& ir, symbol library, std::vector<std::string>& words) {
  for (symbol const seen : libraries_seen_by(ir, library)) {
    if (seen == library) continue;
    for (symbol const module : ir.definition_of(seen).members) {
      for (symbol const id : ir.definition_of(module).members) words.emplace_back(ir.spelling(id));
    }
  }
}

/// A type or a type parameter hides a namespace of its name.
inline void add_type_names(store const& ir, symbol library, std::vector<std::string>& words) {
  for (symbol const seen : libraries_seen_by(ir, library)) {
    for_declarations(ir, seen, [&](symbol id) {
      if (is_nominal(ir[id].role)) words.emplace_back(ir.spelling(id));
      for (symbol const parameter : ir[ir.definition_of(id).type_parameters])
        words.emplace_back(ir.spelling(parameter));
    });
  }
}

inline constexpr import_rules importing{
    .naming = &names,
    .declared = {.within = extent::library, .add_others = add_imported_names},
    .inner = {.within = extent::library, .add_others = add_type_names},
};

}  // namespace tempest::cpp
