// Checks an expression of any form, and the simplest forms: names, literals and lists.
#pragma once

#include <limits>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline ref checker::expression(id source, type want) {
  temporarily const place(make.at, at(source).where.begin);
  bool const is_trailing_block = at(source).kind == form::lambda && at(source).flagged;
  temporarily const deeper(depth_, depth_ + (is_trailing_block ? 0 : 1));
  // The parser's limit leaves out the declarations whose types are being inferred on the way here.
  if (depth_ > max_nesting + max_nesting / 4) {
    return fail("NestingTooDeep", at(source).where,
                "this is nested too deeply, counting the variables whose types depend on it",
                "give the variables on the way here their types");
  }
  ref const value = dispatch(source, want);
  if (is_too_large(ir.type_of(value), at(source).where)) return failed();
  return ir.type_of(value) == type::invalid ? after(value, failed()) : value;
}

inline ref checker::dispatch(id source, type want) {
  phrase const& whole = at(source);
  type const hint = want == type::void_ ? type::none : want;
  switch (whole.kind) {
    case form::name: return value_of(lookup(whole.text(0)), whole.text(0), whole.where, hint);
    case form::this_: return read_this(whole.where);
    case form::int32: return make.int32(static_cast<std::int32_t>(whole.fields[0]));
    case form::int64: return make.int64(static_cast<std::int64_t>(whole.bits()));
    case form::float64: return make.float64(std::bit_cast<double>(whole.bits()));
    case form::string: return string_expression(whole, hint);
    case form::regex: return regex_literal(std::array{std::string(ir[whole.text(0)])}, {}, whole.where);
    case form::list: {
      type const wanted = ir.types.non_null(hint);
      bool const has_item = kind_of(wanted) == type_kind::list || kind_of(wanted) == type_kind::listed;
      return list_of(at(whole.list(0)), has_item ? ir.types.argument(wanted) : type::none, false);
    }
    case form::object: return object_literal(whole, hint);
    case form::new_: return new_expression(whole, hint);
    case form::lambda: return function_literal(source, hint);
    case form::prefix:
      if (whole.sign != tok::increment && whole.sign != tok::decrement) return prefix_operator(whole);
      [[fallthrough]];
    case form::postfix:
    case form::assign: return assignment(whole, want);
    case form::binary: return whole.sign == tok::orelse ? recovery(whole, want) : operator_chain(source, hint).value;
    case form::is: return condition(source).value;
    case form::as: return cast(whole);
    case form::member:
      if (meaning const found = denotation(source); found.is != sense::none)
        return value_of(found, whole.text(1), whole.where, hint);
      return member_access(whole, hint);
    case form::instantiate:
      if (meaning const found = denotation(whole.child(0)); is_function(found)) {
        return callee_value(callee_of(found.declared()), {whole.where, ir[found.declared()].name, whole.list(1), hint});
      }
      [[fallthrough]];
    case form::nullable_type:
    case form::function_type:
      if (meaning const found = denotation(source); is_type(found))
        return value_of(found, name::none, whole.where, hint);
      if (ref const inner = expression(whole.child(0), type::none); ends(inner)) return inner;
      return fail("NotGeneric", whole.where,
                  whole.kind == form::instantiate ? "this takes no type arguments" : "only a type takes `?`",
                  whole.kind == form::instantiate ? "to compare, write `a < b`, with spaces"
                                                  : "there is no `?:`; `if` is an expression");
    case form::call: return call_expression(whole, hint);
    case form::index: {
      ref const object = operand(whole.child(0));
      argument_list arguments = arguments_of(whole.list(1));
      return call_member(object, arguments, {whole.where, named("get"), list_id::none, hint});
    }
    case form::block: return block_expression(source, want);
    case form::if_: return if_expression(whole, want);
    case form::when: return when_expression(whole, want);
    case form::while_:
    case form::do_while:
    case form::for_:
    case form::for_of: return loop(source, name::none);
    case form::labelled: return loop(whole.child(1), whole.text(0));
    case form::break_:
    case form::continue_: return jump(whole);
    case form::return_: return return_expression(whole);
    case form::yield:
    case form::await: return pause(whole);
    default: return failed();
  }
}

/// An expression that must have a value.
inline ref checker::operand(id source, type want) {
  ref const value = expression(source, want);
  if (ir.type_of(value) != type::void_) return value;
  bool const lacks_else = at(source).kind == form::if_ || at(source).kind == form::when;
  return after(value, fail("VoidValue", at(source).where, "this gives no value",
                           lacks_else ? "every branch needs a value, and there must be an `else`" : ""));
}

inline ref checker::checked(id source, type to) {
  ref const value = to == type::void_ ? expression(source, to) : operand(source, to);
  temporarily const place(make.at, at(source).where.begin);
  return coerce(value, to, at(source).where);
}

inline ref checker::value_of(meaning means, name text, span where, type want) {
  if (is_type(means)) {
    // A type as a value is opaque, so any unit value serves.
    if (ir.types.non_null(want) == type::empty) return make.apply(op::empty, {}, type::empty);
    return fail("NotAValue", where, ticked(source_text(where)) + " is a type, not a value");
  }
  switch (means.is) {
    case sense::none: return undeclared(text, where);
    case sense::member: return read_own_member(text, where, want);
    case sense::builtin: return builtin_value(builtin{means.id}, where, want);
    case sense::space:
      return fail("NotAValue", where, shown(text) + " is a namespace, not a value",
                  "name one of its exports after a `.`");
    case sense::symbol:
      if (!is_function(means)) return read_variable(means.declared(), where);
      return callee_value(callee_of(means.declared()), {where, text, list_id::none, want});
    default: return failed();
  }
}

inline ref checker::builtin_value(builtin which, span where, type want) {
  switch (which) {
    case builtin::true_: return make.boolean(true);
    case builtin::false_: return make.boolean(false);
    case builtin::null:
      return make.null(ir.types.is_nullable(want) && !mentions(want, type::none) ? want : null_type());
    case builtin::void_: return make.statements({});
    case builtin::nan: return make.float64(std::numeric_limits<double>::quiet_NaN());
    case builtin::infinity: return make.float64(std::numeric_limits<double>::infinity());
    case builtin::console: return make.apply(op::console_named, {make.string("")}, type::console);
    default: return fail("NotAValue", where, ticked(builtin_names[index_of(which)]) + " is not a value");
  }
}

inline ref checker::read_variable(symbol variable, span where) {
  symbol_facts& known = facts(variable);
  if (ir[variable].role == role::variable) {
    note_use(variable);
    if (frame_.is_top && index_of(variable) >= first_symbol_ && known.unit != 0)
      early_reads_.push_back({unit_, variable, where});
  } else if (known.level <= frame_.owner_level && ir.height_of(known.constant) == 1 &&
             !ir.is<get, function_ref>(known.constant)) {
    return known.constant;
  } else if (is_captured_by_class(variable, where)) {
    return failed();
  } else if (known.deferred && known.level == frame_.level && !flow_.is_assigned(variable)) {
    return fail("ReadBeforeAssignment", where, shown(ir[variable].name) + " may not have been assigned yet");
  }
  if (declared_type(variable, where) == type::invalid) return failed();
  known.read = true;
  captures_unset_locals_ = captures_unset_locals_ || is_unset_outer_local(variable);
  ref const value = make.read(variable);
  type const narrowed = flow_.type_of(variable);
  if (narrowed == ir[variable].type) return value;
  if (ir[variable].role == role::variable && last_narrowing_unit_ != 0)
    order_.follows(units_[unit_].leader, last_narrowing_unit_ - 1);
  return narrow(value, narrowed);
}

inline ref checker::read_this(span where) {
  if (!present(frame_.self))
    return fail("NoThis", where, "there is no `this` outside a class's or interface's instance code");
  if (frame_.building == nullptr || frame_.building->finished) return make.read(frame_.self);
  symbol const unset = unset_field();
  return fail("EarlyThis", where,
              present(unset) ? "the object cannot be used until " + shown(written_name(unset)) + " is set"
                             : "the object cannot be used until the statement that sets its last property has ended");
}

/// The variable that `value` reads, if tests of it narrow it.
inline symbol checker::narrowable(ref value) {
  value = unnarrowed(value);
  if (!ir.is<get>(value)) return symbol::none;
  symbol const variable = ir.as<get>(value).variable;
  return facts(variable).fixed && ir[ir[variable].owner].role <= role::module ? variable : symbol::none;
}

/// `element` is only a hint unless `is_exact`.
inline ref checker::list_of(std::span<id const> items, type element, bool is_exact) {
  refs values;
  for (id const item : items) {
    // The first item may say what a later one leaves open, as in `[new Pair("a", [1]), new Pair("b", [])]`.
    bool const follows_first = !present(element) && !values.empty() && at(item).kind == form::new_ && !ends(values[0]);
    values.push_back(is_exact ? checked(item, element)
                              : operand(item, follows_first ? settled(ir.type_of(values[0])) : element));
  }
  if (!present(element) || !std::ranges::all_of(values, [&](ref each) { return fits(ir.type_of(each), element); })) {
    element = type::never;
    for (ref const each : values) element = join(element, ir.type_of(each));
  }
  for (ref& each : values) each = convert(each, element);
  return strict(make(list_literal{ir.sequence(values)}, ir.types.core(type_kind::list, {element})));
}

}  // namespace tempest::temper::detail
