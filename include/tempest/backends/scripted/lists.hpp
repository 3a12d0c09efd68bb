// What the back ends for scripting languages share about lists.
#pragma once

#include <array>
#include <optional>

#include <tempest/ir/shapes.hpp>
#include <tempest/passes/optimise/counting.hpp>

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
  if (!is_operation(ir, node, op::list_get)) return ir.is<get>(node);
  return is_rereadable(ir, node) && is_kept_list(ir, ir[ir.as<operation>(node).operands].front());
}

/// A builder, a constant, and the limit of the loop that adds it.
using filling = std::array<ref, 3>;

/// Takes the parts of a loop that counts by one, and knows one that starts at zero and only adds a constant.
inline std::optional<filling> as_filling(store const& ir, ref from, ref limit, ref body) {
  ref const step = sole_part(ir, body);
  if (!ir.optimise || !is_operation(ir, step, op::list_builder_add)) return {};
  auto const operands = ir[ir.as<operation>(step).operands];
  if (!ir.is<get>(operands[0]) || !is_constant(ir, operands[1]) || ir.has(limit, effects::calls)) return {};
  if (!ir.is<int32_literal>(from) || ir.as<int32_literal>(from).value != 0) return {};
  return filling{operands[0], operands[1], limit};
}

inline std::optional<filling> as_filling(store const& ir, for_range loop) {
  return as_filling(ir, loop.from, loop.limit, loop.body);
}

/// For `for (var i = 0; i <= last; i += 1)`. That would not end if `last` were the greatest Int32, but no list is so
/// long.
inline std::optional<filling> as_inclusive_filling(store const& ir, for_ loop) {
  if (!present(loop.start) || ir[loop.steps].size() != 1 || !is_operation(ir, loop.condition, op::int32_le)) return {};
  auto const [counter, from] = ir.as<let>(loop.start);
  auto const sides = ir[ir.as<operation>(loop.condition).operands];
  if (!tempest::detail::is_increment(ir, ir[loop.steps].front(), counter) || !is_read_of(ir, sides[0], counter))
    return {};
  if (!ir.is<get>(sides[1]) || is_read_of(ir, sides[1], counter)) return {};
  return as_filling(ir, from, sides[1], loop.body);
}

}  // namespace tempest::scripted
