// Runs a `for_each` over a generator, which the pass `drains` makes, as the loop that it stands for.
#pragma once

#include <tempest/ir/factory.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest::interp::detail {

inline ref as_stepping_loop(store& ir, ref node) {
  for_each const loop = ir.as<for_each>(node);
  factory make(ir);
  make.at = ir.position_of(node);
  type const held = ir.type_of(loop.sequence), item = ir[loop.variable].type;
  type const with_value = ir.types.core(type_kind::value_result, {item});
  symbol const generator = make.fresh("generator", held);
  symbol const result = make.fresh("result", ir.types.core(type_kind::generator_result, {item}));
  symbol const label = present(loop.label) ? loop.label : make.label("steps");
  op const next = ir.types.kind(held) == type_kind::generator ? op::generator_next : op::generator_next_safe;
  ref const is_done = make.negate(make(is_type{make.read(result), with_value}, type::boolean));
  ref const value = make.apply(op::value_result_value, {make(downcast{make.read(result)}, with_value)}, item);
  ref const turn =
      make.statements({make.bind(result, make.apply(next, {make.read(generator)}, ir[result].type)),
                       make.branch(is_done, make.leave(label)), make.bind(loop.variable, value), loop.body});
  return make.statements(
      {make.bind(generator, loop.sequence), make(while_{label, make.boolean(true), turn}, type::void_)});
}

inline void step_drained_generators(store& ir) {
  search const loops = search::for_kinds<for_each>();
  rewrite_bodies(ir, loops, [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, loops, [&](ref node) {
      bool const drains = ir.is<for_each>(node) && ir.types.is_generator(ir.type_of(ir.as<for_each>(node).sequence));
      return drains ? as_stepping_loop(ir, node) : node;
    });
  });
}

}  // namespace tempest::interp::detail
