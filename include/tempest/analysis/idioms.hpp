// Shapes of code that a target may have a shorter and faster form for.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// A loop that takes a generator's values until it is done, and needs nothing else of its results.
struct drain {
  ref generator;
  symbol result;
  std::span<ref const> body;  ///< In which each read of `result` is the operand of a `value_result_value`.
};

/// Takes a loop in statement form, and knows these two:
///
///     while (true) { let r = g.next(); if (r is ValueResult) { body } else { break; } }
///     while (true) { let r = g.next(); if (r is DoneResult) { break; } body }
inline std::optional<drain> as_drain(store const& ir, while_ loop) {
  if (!ir.optimise) return {};
  auto const steps_of = [&](ref body) {
    return ir.is<block>(body) ? ir[ir.as<block>(body).statements] : std::span<ref const>();
  };
  auto const steps = steps_of(loop.body);
  if (!ir.is<boolean_literal>(loop.condition) || ir.as<boolean_literal>(loop.condition).value == truth::no) return {};
  if (steps.size() < 2 || !ir.is<let>(steps[0]) || !ir.is<if_>(steps[1])) return {};
  auto const [result, step] = ir.as<let>(steps[0]);
  if (!is_operation(ir, step, op::generator_next) && !is_operation(ir, step, op::generator_next_safe)) return {};
  ref const generator = ir[ir.as<operation>(step).operands].front();
  if (ir.effects_of(generator) != effects::none || ir[result].is(flags::mutable_)) return {};

  auto [test, if_value, if_done] = ir.as<if_>(steps[1]);
  if (is_operation(ir, test, op::boolean_not)) {
    test = ir[ir.as<operation>(test).operands].front();
    std::swap(if_value, if_done);
  }
  if (!ir.is<is_type>(test) || !is_read_of(ir, ir.as<is_type>(test).value, result)) return {};
  type_kind const tested = ir[ir.as<is_type>(test).target].kind;
  if (tested != type_kind::value_result && tested != type_kind::done_result) return {};
  if (tested == type_kind::done_result) std::swap(if_value, if_done);
  auto const leaving = steps_of(if_done);
  if (leaving.size() != 1 || !ir.is<break_>(leaving[0]) || ir.as<break_>(leaving[0]).label != loop.label) return {};
  if (present(if_value) && (steps.size() != 2 || !ir.is<block>(if_value))) return {};

  drain const found{generator, result, present(if_value) ? steps_of(if_value) : steps.subspan(2)};
  int other_reads = 0;
  for (ref const statement : found.body) {
    if (ir.has(statement, effects::closes)) return {};
    walk(ir, statement, search::everything(), [&](ref node) {
      other_reads += is_read_of(ir, node, result) ? 1 : 0;
      if (!is_operation(ir, node, op::value_result_value)) return;
      other_reads -= is_read_of(ir, unconverted(ir, ir[ir.as<operation>(node).operands].front()), result) ? 1 : 0;
    });
  }
  return other_reads == 0 ? std::optional(found) : std::nullopt;
}

/// Whether it reads a mutable Float64 local. A native compiler keeps one in memory, throughout the loop that sums it,
/// if it must outlast a call, as the item of a growing vector must.
inline bool is_running_total(store const& ir, ref node) {
  return ir.optimise && ir.is<get>(node) && ir.type_of(node) == type::float64 && ir.has(node, effects::reads_var);
}

/// A comparison function that only orders its parameters by a key.
struct sort_key {
  symbol parameter;
  ref key;  ///< The parameter, or a chain of its fields: an Int32, Int64 or String.
  bool descends;
  bool subtracts;  ///< If so, it disagrees with the keys' order where their difference overflows.
};

/// Takes a lambda's parameters and the expression that it returns, as in `(a, b) => b.score - a.score`.
inline std::optional<sort_key> as_sort_key(store const& ir, std::span<symbol const> parameters, ref result) {
  if (!ir.optimise || parameters.size() != 2 || !ir.is<operation>(result)) return {};
  if (ref const loose = wrapped_value(ir, result); ir.is<operation>(loose)) result = loose;
  op const id = general_op(ir.as<operation>(result).id);
  list const operands = ir.as<operation>(result).operands;
  if (id != op::int32_sub && id != op::int32_compare && id != op::int64_compare && id != op::string_compare) return {};
  ref left = ir[operands][0], right = ir[operands][1];
  while (ir.is<get_field>(left) && ir.is<get_field>(right)) {
    if (ir.as<get_field>(left).field != ir.as<get_field>(right).field) return {};
    left = ir.as<get_field>(left).object;
    right = ir.as<get_field>(right).object;
  }
  bool const descends = is_read_of(ir, left, parameters[1]);
  if (descends) std::swap(left, right);
  if (!is_read_of(ir, left, parameters[0]) || !is_read_of(ir, right, parameters[1])) return {};
  return sort_key{parameters[0], ir[operands][descends ? 1 : 0], descends, id == op::int32_sub};
}

}  // namespace tempest
