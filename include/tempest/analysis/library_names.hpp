// What a library declares and what it can see. A translator that asks only these writes a library in one way, whichever
// others are built with it.
#pragma once

#include <unordered_set>
#include <vector>

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// The library itself, and then those that it imports, directly or not.
inline std::vector<symbol> libraries_seen_by(store const& ir, symbol library) {
  std::vector<symbol> seen{library};
  std::unordered_set<symbol> known{library};
  for (std::size_t next = 0; next < seen.size(); ++next) {
    for (symbol const module : ir.definition_of(seen[next]).members) {
      for (symbol const imported : ir.definition_of(module).imports) {
        if (known.insert(ir[imported].owner).second) seen.push_back(ir[imported].owner);
      }
    }
  }
  return seen;
}

/// Calls `visit(symbol)` for each local, label and lambda's parameter in the body of `owner`.
template <class Visit>
void for_bound_symbols(store const& ir, symbol owner, Visit&& visit) {
  walk(ir, ir.definition_of(owner).body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
    if (ir.kind_of(node).binds) for_symbols(ir, node, visit);
  });
}

/// Calls `visit(symbol)` for each declaration in a library or module, and each of their type parameters, parameters and
/// locals. It may visit one twice.
template <class Visit>
void for_named_symbols(store const& ir, symbol root, Visit&& visit) {
  auto const visit_with_parameters = [&](symbol id) {
    visit(id);
    if (!has_definition(ir[id].role)) return;
    for (symbol const parameter : ir[ir.definition_of(id).type_parameters]) visit(parameter);
    for (symbol const parameter : ir[ir.definition_of(id).parameters]) visit(parameter);
  };
  for_declarations(ir, root, [&](symbol id) {
    visit_with_parameters(id);
    for_bound_symbols(ir, id, visit_with_parameters);
  });
}

}  // namespace tempest
