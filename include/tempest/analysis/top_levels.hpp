// Whether it could matter when a module's top level runs, for a target that runs it only once a variable is read.
#pragma once

#include <algorithm>

#include <tempest/ir/module_parts.hpp>

namespace tempest {

/// Whether the product's top level may do more than set its own variables. std's never does.
inline bool has_visible_effects(store const& ir, symbol module) {
  ref const body = ir.definition_of(module).body;
  if (!ir.is<block>(body) || ir.name_of(ir[module].owner) == "std") return false;
  return std::ranges::any_of(ir[ir.as<block>(body).statements], [&](ref step) {
    ref const code = ir.is<let>(step) ? ir.as<let>(step).value : step;
    return part_of(ir, step) == module_part::product &&
           ir.has(code, effects::writes | effects::calls | effects::panics | effects::bubbles);
  });
}

}  // namespace tempest
