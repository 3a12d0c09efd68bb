// The variables that are assigned from outside their module or library, for targets where that takes a function.
#pragma once

#include <tempest/ir/traversal.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// The variables of modules, statics apart, that code beyond their own `boundary` assigns: a module or a library.
inline id_marks<symbol> variables_assigned_across(store const& ir, role boundary) {
  id_marks<symbol> found;
  symbol first_home = symbol::none;  // Of an exported mutable variable. Only what loads after it can assign one.
  for_declarations(ir, [&](symbol owner) {
    symbol const home = ir.enclosing(owner, boundary);
    if (!present(first_home) && ir[owner].is(flags::exported) && ir[owner].is(flags::mutable_)) first_home = home;
    if (!present(first_home) || home == first_home) return;
    walk(ir, ir.definition_of(owner).body, search::for_effects(effects::writes | effects::closes), [&](ref node) {
      if (!ir.is<assign>(node)) return;
      symbol const variable = ir.as<assign>(node).variable;
      if (ir[ir[variable].owner].role == role::module && ir.enclosing(variable, boundary) != home)
        found.insert(variable);
    });
  });
  return found;
}

}  // namespace tempest
