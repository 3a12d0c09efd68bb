// Whether operands name the same place, and whether their order can show.
#pragma once

#include <span>

#include <tempest/ir/shapes.hpp>

namespace tempest {

/// Whether the two are one variable, or the same field of one.
inline bool is_same_place(store const& ir, ref left, ref right) {
  left = unconverted(ir, left);
  right = unconverted(ir, right);
  if (ir.is<get>(left)) return is_read_of(ir, right, ir.as<get>(left).variable);
  if (!ir.is<get_field>(left) || !ir.is<get_field>(right)) return false;
  auto const first = ir.as<get_field>(left), second = ir.as<get_field>(right);
  return first.field == second.field && is_same_place(ir, first.object, second.object);
}

/// Whether two operands may be evaluated in either order.
inline bool can_swap(store const& ir, std::span<ref const> pair) {
  return ir.effects_of(pair[0]) == effects::none || ir.effects_of(pair[1]) == effects::none ||
         is_harmless(ir.effects_of(pair[0]) | ir.effects_of(pair[1]));
}

}  // namespace tempest
