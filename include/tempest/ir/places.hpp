// Whether operands name the same place, whether an assignment updates its place, and whether order can show.
#pragma once

#include <cstdint>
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

/// How much of a read counts when it is compared with the place that is assigned.
enum class place_match : std::uint8_t {
  exact,  ///< A variable, or a field of a variable, without conversions.
  loose,  ///< As `is_same_place` has it, for a target that does not write conversions.
};

/// Whether `read` gives what the `assign` or `set_field` is about to replace.
inline bool reads_assigned_place(store const& ir, ref assignment, ref read, place_match match) {
  if (match == place_match::loose) read = unconverted(ir, read);
  if (ir.is<assign>(assignment)) return is_read_of(ir, read, ir.as<assign>(assignment).variable);
  set_field const place = ir.as<set_field>(assignment);
  if (!ir.is<get_field>(read) || ir.as<get_field>(read).field != place.field) return false;
  ref const object = ir.as<get_field>(read).object;
  bool const may_match = match == place_match::loose || (ir.is<get>(object) && ir.is<get>(place.object));
  return may_match && is_same_place(ir, place.object, object);
}

/// Whether an `assign` or `set_field` stores an operation whose first operand is the place's old value.
inline bool is_update(store const& ir, ref assignment, place_match match) {
  ref const value = field<"value", assign, set_field>(ir, assignment);
  if (!ir.is<operation>(value)) return false;
  auto const operands = ir[ir.as<operation>(value).operands];
  return !operands.empty() && reads_assigned_place(ir, assignment, operands.front(), match);
}

/// Whether two operands may be evaluated in either order.
inline bool can_swap(store const& ir, std::span<ref const> pair) {
  return ir.effects_of(pair[0]) == effects::none || ir.effects_of(pair[1]) == effects::none ||
         is_harmless(ir.effects_of(pair[0]) | ir.effects_of(pair[1]));
}

}  // namespace tempest
