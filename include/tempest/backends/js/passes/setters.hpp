// Marks the variables that another file assigns. An import is read-only, so each gets a function that sets it.
//
//     var count = 0;  test("starts again") { count = 0 }
//  => `count` has the trait `has_setter`, since tests have a file of their own
#pragma once

#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::js {

struct setters : pass {
  static constexpr std::string_view tag = "js_setters";
  using keeps = set<form>;

  static void run(lowering<setters>& make) {
    store& ir = make.ir;
    bool has_earlier_variables = false;
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        mark_assigned_by(ir, module, has_earlier_variables);
        for (symbol const member : ir.definition_of(module).members) {
          has_earlier_variables = has_earlier_variables || ir[member].is(flags::mutable_);
        }
      }
    }
  }

 private:
  /// A module's product can assign another file's variable only if an earlier module has a mutable one.
  static void mark_assigned_by(store& ir, symbol module, bool has_earlier_variables) {
    auto const mark = [&](ref code, module_part part) {
      if (part == module_part::tests || has_earlier_variables) mark_assigned_in(ir, code, module, part);
    };
    definition const& defined = ir.definition_of(module);
    for (symbol const member : defined.members) {
      for_declarations(ir, member, [&](symbol id) { mark(ir.definition_of(id).body, part_of(ir, member)); });
    }
    if (present(defined.body)) ir.for_children(defined.body, [&](ref step) { mark(step, part_of(ir, step)); });
  }

  static void mark_assigned_in(store& ir, ref code, symbol module, module_part part) {
    walk(ir, code, search::for_effects(effects::writes | effects::closes), [&](ref node) {
      if (!ir.is<assign>(node)) return;
      symbol const variable = ir.as<assign>(node).variable, home = ir[variable].owner;
      if (ir[home].role != role::module) return;
      if (home != module || part_of(ir, variable) != part) ir[variable].traits.insert(has_setter);
      if (ir[home].owner != ir[module].owner) ir[variable].traits.insert(has_public_setter);
    });
  }
};

}  // namespace tempest::js
