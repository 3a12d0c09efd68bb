// Calls of core's functions and members, each of which is an operation or a few.
#pragma once

#include <limits>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline type checker::core_signature(core_member const& row) {
  word const key = index_of(row.owner) << 8U | index_of(row.how), code = index_of(row.id);
  if (type const known = core_signatures_.at(key, code); present(known)) return known;
  type base = signatures_.generic(ir, row.id);
  if (row.how == recipe::on_indices)
    base = substitute(ir, base, store::op_parameters, std::array{type::string_index_option});
  auto const operands = ir.types.arguments(base);
  std::vector<type> parameters(operands.begin(), operands.end());
  type result = ir[base].result;
  switch (row.how) {
    case recipe::identity: result = parameters[0]; break;
    case recipe::by_one: parameters.pop_back(); break;
    case recipe::from_start: parameters.erase(parameters.begin() + 2); break;
    case recipe::then_builder: result = ir.types.core(type_kind::list_builder, ir[result].arguments); break;
    case recipe::for_each: {
      parameters[0] = generic_form(row.owner);
      type const item = row.owner == type_kind::string ? type::int32 : ir.types.argument(parameters[0]);
      parameters.push_back(ir.types.function(ir.types.sequence({item}), result = type::void_));
      break;
    }
    default: break;
  }
  for (type& each : std::span(parameters).last(optional_count(row.how))) each = ir.types.nullable(each);
  return core_signatures_(key, code) = ir.types.function(ir.types.sequence(parameters), result, ir[base].bubbles != 0);
}

inline callee checker::core_callee(core_member const& row, ref receiver) {
  type const signature = core_signature(row);
  if (present(receiver) && kind_of(ir.type_of(receiver)) == type_kind::parameter) {
    receiver = convert(receiver, view_as(ir, ir.type_of(receiver), row.owner));
  }
  callee made{callee::kind::core,
              symbol::none,
              &row,
              receiver,
              present(receiver),
              signature,
              count_of(ir.types.arguments(signature)) - optional_count(row.how)};
  for (symbol const each : store::op_parameters) {
    if (ir[signature].is_open != 0 && mentions(signature, ir[each].type))
      made.generics.push_back(each), made.unknowns.push_back({});
  }
  return made;
}

/// The value of an optional argument.
inline ref checker::with_default(ref given, ref fallback) {
  if (ir.is<null_literal>(given)) return fallback;
  if (ir.is<some>(given)) return ir.as<some>(given).value;
  return ends(given) ? given : make(coalesce{given, fallback}, ir.type_of(fallback));
}

inline ref checker::emit_core(core_member const& row, refs& values, type result) {
  op code = row.id;
  op const shorter{index_of(code) - 1};
  sequence before;
  if (std::ranges::any_of(values, [this](ref each) { return ends(each); }))
    return strict(make(operation{code, ir.sequence(values)}, result));
  switch (row.how) {
    case recipe::identity: return values[0];
    case recipe::for_each: return emit_for_each(values[0], values[1]);
    case recipe::by_one:
      values.push_back(result == type::int32 ? make.int32(1) : result == type::int64 ? make.int64(1) : make.float64(1));
      break;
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
      values[3] =
          with_default(values[3], make(upcast{make(list_literal{}, result)}, ir.types.non_null(ir.type_of(values[3]))));
      break;
    case recipe::radix:
    case recipe::print_radix:
      values[1] = with_default(values[1], make.int32(10));
      if (row.how == recipe::print_radix && ir.is<int32_literal>(values[1]) &&
          ir.as<int32_literal>(values[1]).value == 10)
        code = shorter, values.pop_back();
      break;
    case recipe::append:
      if (ir.is<null_literal>(values[2])) {
        code = shorter, values.pop_back();
        break;
      }
      if (!ir.is<some>(values[2])) values[0] = hold(before, values[0], "builder");
      values[2] = with_default(values[2], make.apply(op::list_length, {values[0]}, type::int32));
      break;
    default: break;
  }
  // An operation takes any list or map for a Listed or Mapped operand.
  auto const patterns = ir.types.arguments(signatures_.generic(ir, code));
  for (word index = 0; index < values.size(); ++index) {
    bool const is_view = kind_of(patterns[index]) == type_kind::listed || kind_of(patterns[index]) == type_kind::mapped;
    if (!is_view || !ir.is<upcast>(values[index])) continue;
    if (ref const inner = ir.as<upcast>(values[index]).value; is_core(kind_of(ir.type_of(inner))))
      values[index] = inner;
  }
  if (code == op::console_log && ir.is<operation>(values[0]) && ir.as<operation>(values[0]).id == op::console_named) {
    ref const console_name = ir[ir.as<operation>(values[0]).operands][0];
    if (ir.is<string_literal>(console_name) && !present(ir.as<string_literal>(console_name).value))
      code = op::log, values = {values[1]};
  }
  if (row.how != recipe::then_builder) return finish(before, make(operation{code, ir.sequence(values)}, result));
  ref const items = make(operation{code, ir.sequence(values)}, ir.types.core(type_kind::list, ir[result].arguments));
  return make.apply(op::list_to_builder, {items}, result);
}

/// A literal that does not return becomes the loop's body, unless it uses a local that may have no value.
inline ref checker::emit_for_each(ref items, ref function) {
  if (ir.is<lambda>(function) && !captures_unset_local(function)) {
    auto const [parameters, body] = ir.as<lambda>(function);
    if (symbol const item = ir[parameters][0]; !ir.has(body, effects::returns) && !ir[item].is(flags::mutable_)) {
      ir[item].role = role::local;
      return make(for_each{symbol::none, item, items, body}, type::void_);
    }
  }
  sequence code;
  if (ir.effects_of(function) != effects::none) items = hold(code, items, "items");
  function = hold(code, function, "action");
  symbol const item = make.fresh("item", ir.types.argument(ir.type_of(function)));
  ref const step = make(call_value{function, ir.sequence({make.read(item)})}, type::void_);
  return finish(code, make(for_each{symbol::none, item, items, make.statements({step})}, type::void_));
}

inline ref checker::call_builtin(builtin which, argument_list& arguments, call_site const& site) {
  std::string_view const text = builtin_names[index_of(which)];
  if (auto const* row = std::ranges::find(core_functions, text, &core_member::name); row != std::end(core_functions)) {
    callee target = core_callee(*row);
    return invoke(target, arguments, site);
  }
  if (which == builtin::assert_) return assertion(arguments, site.where);
  if (which == builtin::test || which == builtin::import) {
    return fail("NotTopLevel", site.where,
                ticked(text) + " is only allowed as a statement at the top level" +
                    (which == builtin::import ? ", or as the value of a `let`" : ""));
  }
  bool const fails = which == builtin::bubble || which == builtin::panic;
  if (!fails && which != builtin::ignore && which != builtin::do_pure)
    return abandon(fail("NotCallable", site.where, ticked(text) + " cannot be called"), arguments);
  if (arguments.size() != (fails ? 0 : 1)) {
    return abandon(fail("ArgumentCount", site.where,
                        ticked(text) + " takes " + counted(fails ? 0 : 1, "argument") + ", not " +
                            std::to_string(arguments.size())),
                   arguments);
  }
  if (which == builtin::bubble) return guard(make(bubble{}, type::never), site.where);
  if (which == builtin::panic) return make(panic{}, type::never);
  if (which == builtin::ignore) return as_statement(expression(arguments[0].source, type::none));
  ref const function = operand(arguments[0].source, ir.types.function(types::none, site.want));
  if (ir.is<lambda>(function) && !present(ir.as<lambda>(function).parameters) &&
      ir.is<block>(ir.as<lambda>(function).body)) {
    auto const body = ir[ir.as<block>(ir.as<lambda>(function).body).statements];
    if (body.size() == 1 && ir.is<return_>(body[0]) && ir[ir.type_of(function)].bubbles == 0) {
      if (ref const value = ir.as<return_>(body[0]).value; present(value) && !ir.has(value, effects::returns))
        return value;
    }
  }
  argument_list none;
  return call_function_value(function, none, {site.where});
}

}  // namespace tempest::temper::detail
