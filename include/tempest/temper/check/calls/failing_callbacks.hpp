// Makes the calls of core's members whose callbacks may fail. Their operations take only callbacks that cannot.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/flow/put_off_exits.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>

namespace tempest::temper::detail {

struct needs_of_failing_callbacks {
  blocks& blocks_;
  conversions& conversions_;
};

class failing_callbacks : checker_part, needs_of_failing_callbacks {
 public:
  failing_callbacks(program_tables& tables, needs_of_failing_callbacks const& needs)
      : checker_part(tables), needs_of_failing_callbacks(needs) {}

  /// Does what the operation does. Its last operand is the callback, whose first failure ends it.
  ref emit(op code, refs& operands, type result) {
    sequence steps;
    for (ref& each : operands) each = blocks_.hold(steps, each, &each == &operands.back() ? "action" : "operand");
    bool const is_loop = code == op::list_map || code == op::map_to_list_with || code == op::map_for_each;
    if (is_loop) return blocks_.finish(steps, emit_loop(steps, operands.front(), operands.back(), result));
    if (code == op::list_builder_sort) return blocks_.finish(steps, emit_sort(steps, operands));
    return blocks_.finish(steps, emit_with_failure_put_off(steps, code, operands, result));
  }

 private:
  type list_of(type item) const { return ir.types.core(type_kind::list, {item}); }

  /// Calls `action` on each item of a list or entry of a map, as they are now. Gives any list of the results.
  ref emit_loop(sequence& steps, ref collection, ref action, type result) {
    auto const inputs = ir.types.arguments(ir.type_of(action));
    bool const is_map = inputs.size() == 2;
    symbol const item = make.fresh("item", is_map ? ir.types.core(type_kind::pair, {inputs[0], inputs[1]}) : inputs[0]);
    ref const items = make.apply(is_map ? op::map_to_list : op::list_to_list, {collection}, list_of(ir[item].type));
    refs arguments{make.read(item)};
    if (is_map) {
      arguments = {make.apply(op::pair_key, {make.read(item)}, inputs[0]),
                   make.apply(op::pair_value, {make.read(item)}, inputs[1])};
    }
    ref turn = conversions_.call_of(action, ir.sequence(arguments));
    symbol results = symbol::none;
    if (result != type::void_) {
      results = make.fresh("results", ir.types.core(type_kind::list_builder, ir[result].arguments));
      blocks_.append(steps, make.bind(results, make.apply(op::list_builder_new, {}, ir[results].type)));
      turn = make.apply(op::list_builder_add, {make.read(results), turn}, type::void_);
    }
    blocks_.append(steps, make(for_each{symbol::none, item, items, make.statements({turn})}, type::void_));
    return present(results) ? make.apply(op::list_to_list, {make.read(results)}, result) : ref::none;
  }

  /// Sorts a copy, so that a failure leaves the builder as it was.
  ref emit_sort(sequence& steps, refs& operands) {
    ref const builder = operands.front();
    type const item = ir.types.argument(ir.type_of(builder));
    ref const sorted = emit_with_failure_put_off(steps, op::list_sorted, operands, list_of(item));
    auto const length_of = [this](ref items) { return make.apply(op::list_length, {items}, type::int32); };
    ref const has_changed = make.apply(op::int32_ne, {length_of(sorted), length_of(builder)}, type::boolean);
    ref const refusal = make(panic{named("list changed while sorting")}, type::never);
    blocks_.append(steps, make.branch(has_changed, make.statements({refusal})));
    blocks_.append(steps, make.apply(op::list_builder_clear, {builder}, type::void_));
    ref const listed = conversions_.convert(sorted, ir.types.core(type_kind::listed, {item}));
    return make.apply(op::list_builder_add_all, {builder, listed}, type::void_);
  }

  /// Runs the operation with a callback that gives idle answers once the real one has failed, and then fails.
  ref emit_with_failure_put_off(sequence& steps, op code, refs& operands, type result) {
    put_off_exits exits(all_tables(), blocks_, steps);
    ref const action = operands.back();
    type_shape const& signature = ir[ir.type_of(action)];
    operands.back() =
        blocks_.make_closure(ir.types.function(signature.arguments, signature.result), [&](refs const& given) {
          ref const idle = idle_answer(code, given);
          ref const fallback = blocks_.run_before(exits.choose_failure(), idle);
          ref const attempt =
              make(or_else{conversions_.call_of(action, ir.sequence(given)), fallback}, signature.result);
          return make(if_{exits.is_going_on(), attempt, idle}, signature.result);
        });
    ref const outcome = blocks_.hold(steps, make(operation{code, ir.sequence(operands)}, result), "result");
    blocks_.append(steps, exits.take_chosen());
    return outcome;
  }

  ref idle_answer(op code, refs const& given) {
    switch (code) {
      case op::list_filter: return make.boolean(false);
      case op::list_join: return make.string("");
      case op::list_sorted: return make.int32(0);
      default: return given.front();
    }
  }
};

}  // namespace tempest::temper::detail
