// What the back ends for scripting languages share about lists.
#pragma once

#include <tempest/ir/shapes.hpp>

namespace tempest::scripted {

/// Whether it is short, and a second evaluation would give the same value or panic and do nothing else.
inline bool is_rereadable(store const& ir, ref node) {
  constexpr word tallest = 8;
  effects const does = ir.effects_of(node) - effects::panics;
  return is_harmless(does) && !any(does, effects::closes) && ir.height_of(node) <= tallest;
}

/// Whether it is a list in a variable or field, or an item of such a list.
inline bool is_kept_list(store const& ir, ref node) {
  node = unconverted(ir, node);
  if (ir.is<get_field>(node)) return is_kept_list(ir, ir.as<get_field>(node).object);
  if (!is_form_of(ir, node, op::list_get)) return ir.is<get>(node);
  return is_rereadable(ir, node) && is_kept_list(ir, ir[ir.as<operation>(node).operands].front());
}

}  // namespace tempest::scripted
