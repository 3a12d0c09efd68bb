// Finds how many items a loop adds to a ListBuilder, so that a target can make room for them at once.
#pragma once

#include <tempest/ir/shapes.hpp>

namespace tempest {

/// Whether the node is this operation, with a read of `builder` as its first operand.
inline bool is_applied_to(store const& ir, ref node, op id, symbol builder) {
  if (!is_operation(ir, node, id)) return false;
  ref const subject = ir[ir.as<operation>(node).operands].front();
  return is_read_of(ir, ir.is<upcast>(subject) ? ir.as<upcast>(subject).value : subject, builder);
}

namespace detail {

/// What a loop counts up to, if it starts at zero. Otherwise none.
inline ref limit_from_zero(store const& ir, ref step) {
  if (ir.is<for_range>(step)) {
    for_range const range = ir.as<for_range>(step);
    return is_int32_literal(ir, range.from, 0) ? range.limit : ref::none;
  }
  if (!ir.is<for_>(step)) return ref::none;
  for_ const loop = ir.as<for_>(step);
  if (!ir.is<let>(loop.start) || !is_operation(ir, loop.condition, op::int32_lt)) return ref::none;
  auto const [counter, from] = ir.as<let>(loop.start);
  ref const limit = ir[ir.as<operation>(loop.condition).operands].back();
  return is_int32_literal(ir, from, 0) && !is_read_of(ir, limit, counter) ? limit : ref::none;
}

}  // namespace detail

/// The read of a local that says how often the statement adds to the builder, or none. It is only a guess: the loop may
/// fail or return, or add more.
inline ref count_of_additions(store const& ir, ref loop, symbol builder) {
  ref const limit = detail::limit_from_zero(ir, loop);
  if (!ir.is<get>(limit) || !is_local_value(ir[ir.as<get>(limit).variable].role)) return ref::none;
  ref const body = body_of_loop(ir, loop);
  if (count_jumps<break_, continue_>(ir, body, first_symbol(ir, loop)) != 0) return ref::none;
  bool adds = false;
  ir.for_children(body, [&](ref part) { adds = adds || is_applied_to(ir, part, op::list_builder_add, builder); });
  return adds ? limit : ref::none;
}

}  // namespace tempest
