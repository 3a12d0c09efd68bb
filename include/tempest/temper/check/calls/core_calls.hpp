// Makes the calls of core's functions and members, each of which is an operation or a few.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/calls/failing_callbacks.hpp>
#include <tempest/temper/check/expressions/operator_tables.hpp>
#include <tempest/temper/check/flow/unset_variables.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>

namespace tempest::temper::detail {

struct needs_of_core_calls {
  core_library& core_;
  blocks& blocks_;
  unset_variables& unset_variables_;
  failing_callbacks& failing_callbacks_;
};

class core_calls : checker_part, needs_of_core_calls {
 public:
  core_calls(program_tables& tables, needs_of_core_calls const& needs)
      : checker_part(tables), needs_of_core_calls(needs) {}

  /// `values` are the receiver and all the arguments, with null for one that was left out.
  ref emit(core_member const& row, refs& values, type result) {
    if (std::ranges::any_of(values, [this](ref each) { return ends(each); }))
      return blocks_.cut_short(make(operation{row.id, ir.sequence(values)}, result));
    if (row.how == recipe::identity) return values[0];
    if (row.how == recipe::for_each) return emit_for_each(core_.items_of(values[0]), values[1]);
    sequence before;
    op code = complete_operands(row, values, result, before);
    drop_views(code, values);
    if (code == op::console_log && is_default_console(values[0])) {
      code = op::log;
      values = {values[1]};
    }
    auto const apply_as = [&](type of) {
      bool const callback_may_fail = passes_on_failure(row) && may_fail(ir.type_of(values.back()));
      return callback_may_fail ? failing_callbacks_.emit(code, values, of)
                               : make(operation{code, ir.sequence(values)}, of);
    };
    if (row.how != recipe::then_builder) return blocks_.finish(before, apply_as(result));
    ref const items = apply_as(ir.types.core(type_kind::list, ir[result].arguments));
    return make.apply(op::list_to_builder, {items}, result);
  }

 private:
  /// Turns the member's arguments into operands, and gives the operation that takes them.
  op complete_operands(core_member const& row, refs& values, type result, sequence& before) {
    switch (row.how) {
      case recipe::by_one: values.push_back(make_one(make, result)); break;
      case recipe::from_start: values = {values[0], values[1], make.int32(0), values[2]}; break;
      case recipe::named: values[0] = with_default(values[0], make.string("")); break;
      case recipe::from_begin:
        values[2] = with_default(values[2], make.apply(op::string_begin, {}, type::string_index));
        break;
      case recipe::tolerances:
        values[2] = with_default(values[2], make.float64(1e-9));
        values[3] = with_default(values[3], make.float64(0));
        break;
      case recipe::splice:
        values[1] = with_default(values[1], make.int32(0));
        values[2] = with_default(values[2], make.int32(std::numeric_limits<std::int32_t>::max()));
        values[3] = with_default(values[3],
                                 make(upcast{make(list_literal{}, result)}, ir.types.non_null(ir.type_of(values[3]))));
        break;
      case recipe::radix: values[1] = with_default(values[1], make.int32(10)); break;
      case recipe::print_radix:
        values[1] = with_default(values[1], make.int32(10));
        if (!ir.is<int32_literal>(values[1]) || ir.as<int32_literal>(values[1]).value != 10) break;
        values.pop_back();
        return without_last_operand(row.id);
      case recipe::append:
        if (ir.is<null_literal>(values[2])) {
          values.pop_back();
          return without_last_operand(row.id);
        }
        if (!ir.is<some>(values[2])) values[0] = blocks_.hold(before, values[0], "builder");
        values[2] = with_default(values[2], make.apply(op::list_length, {values[0]}, type::int32));
        break;
      default: break;
    }
    return row.id;
  }

  /// An operation takes any list or map for a Listed or Mapped operand, so those need no conversion.
  void drop_views(op code, refs& values) {
    auto const patterns = ir.types.arguments(core_.operation_signature(code));
    for (word index = 0; index < values.size(); ++index) {
      bool const is_view =
          kind_of(patterns[index]) == type_kind::listed || kind_of(patterns[index]) == type_kind::mapped;
      if (!is_view || !ir.is<upcast>(values[index])) continue;
      if (ref const inner = ir.as<upcast>(values[index]).value; is_core(kind_of(ir.type_of(inner))))
        values[index] = inner;
    }
  }

  bool is_default_console(ref value) const {
    if (!is_operation(ir, value, op::console_named)) return false;
    ref const console_name = ir[ir.as<operation>(value).operands][0];
    return ir.is<string_literal>(console_name) && !present(ir.as<string_literal>(console_name).value);
  }

  /// The value of an optional argument, or `fallback` where that is null.
  ref with_default(ref given, ref fallback) {
    if (ir.is<null_literal>(given)) return fallback;
    if (ir.is<some>(given)) return ir.as<some>(given).value;
    return ends(given) ? given : make(coalesce{given, fallback}, ir.type_of(fallback));
  }

  /// Makes `forEach` a loop. A literal that does not return becomes the body, unless it uses a local that may have no
  /// value.
  ref emit_for_each(ref items, ref function) {
    if (ir.is<lambda>(function) && !unset_variables_.captures_unset_local(function)) {
      auto const [parameters, body] = ir.as<lambda>(function);
      if (symbol const item = ir[parameters][0]; !ir.has(body, effects::returns) && !ir[item].is(flags::mutable_)) {
        ir[item].role = role::local;
        return make(for_each{symbol::none, item, items, body}, type::void_);
      }
    }
    sequence code;
    if (ir.effects_of(function) != effects::none) items = blocks_.hold(code, items, "items");
    function = blocks_.hold(code, function, "action");
    symbol const item = make.fresh("item", ir.types.argument(ir.type_of(function)));
    ref const step = make(call_value{function, ir.sequence({make.read(item)})}, type::void_);
    return blocks_.finish(code, make(for_each{symbol::none, item, items, make.statements({step})}, type::void_));
  }
};

}  // namespace tempest::temper::detail
