// Turns a loop that only adds a constant to a builder into one operation, for targets that can do that at once.
//
//     for (i in 0..count) { items.add(0); }
//  => list_builder_fill(items, 0, count);
//
// A profile that names this pass needs a row for `op::list_builder_fill`.
#pragma once

#include <tempest/analysis/ranges.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// Whether a loop that counts by one from `from` starts at zero and only adds a constant to a builder.
inline bool only_fills(store const& ir, ref from, ref body) {
  ref const step = sole_part(ir, body);
  if (!is_int32_literal(ir, from, 0) || !is_operation(ir, step, op::list_builder_add)) return false;
  auto const operands = ir[ir.as<operation>(step).operands];
  return ir.is<get>(operands[0]) && is_constant(ir, operands[1]);
}

/// How many items a `for_range` adds, if it only fills. Otherwise none.
inline ref count_of_filling(store const& ir, for_range loop) {
  bool const is_plain = !ir.has(loop.limit, effects::calls | effects::assigns);
  return is_plain && only_fills(ir, loop.from, loop.body) ? loop.limit : ref::none;
}

/// The same for `for (var i = 0; i <= last; i += 1)`. No list has room for a count that would overflow.
inline ref count_of_filling(node_factory& make, for_ loop) {
  store const& ir = make.ir;
  if (!ir.is<let>(loop.start) || ir[loop.steps].size() != 1) return ref::none;
  if (!is_operation(ir, loop.condition, op::int32_le)) return ref::none;
  auto const [counter, from] = ir.as<let>(loop.start);
  auto const sides = ir[ir.as<operation>(loop.condition).operands];
  bool const counts = is_increment(ir, ir[loop.steps].front(), counter) && is_read_of(ir, sides[0], counter);
  bool const has_fixed_end = ir.is<get>(sides[1]) && !is_read_of(ir, sides[1], counter);
  if (!counts || !has_fixed_end || !only_fills(ir, from, loop.body)) return ref::none;
  return make.apply(op::int32_add_exact, {sides[1], make.int32(1)}, type::int32);
}

}  // namespace detail

struct fill_loops : pass {
  static constexpr std::string_view tag = "fill_loops";
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<fill_loops>& make) {
    store& ir = make.ir;
    auto const replace_loop = [&](ref node) {
      if (!ir.is<for_range, for_>(node)) return node;
      make.at = ir.position_of(node);
      ref const count = ir.is<for_>(node) ? detail::count_of_filling(make, ir.as<for_>(node))
                                          : detail::count_of_filling(ir, ir.as<for_range>(node));
      if (!present(count)) return node;
      auto const added = ir[ir.as<operation>(sole_part(ir, body_of_loop(ir, node))).operands];
      return make.apply(op::list_builder_fill, {added[0], added[1], count}, type::void_);
    };
    search const loops = search::for_kinds<for_range, for_>();
    rewrite_bodies(ir, loops, [&](symbol /*owner*/, ref body) { return rewrite(ir, body, loops, replace_loop); });
  }
};

}  // namespace tempest
