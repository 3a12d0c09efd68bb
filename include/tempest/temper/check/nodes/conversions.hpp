// Makes the nodes that convert a value from one type to another.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <tempest/ir/remaking.hpp>
#include <tempest/ir/validation/operation_rules.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_conversions {
  reporter& reporter_;
  subtyping& subtyping_;
  blocks& blocks_;
};

class conversions : checker_part, needs_of_conversions {
 public:
  conversions(program_tables& tables, needs_of_conversions const& needs)
      : checker_part(tables), needs_of_conversions(needs) {}

  /// Converts the value, or reports that it does not fit.
  ref coerce(ref value, type to, span where) {
    type const from = ir.type_of(value);
    if (from == to || from == type::never) return value;
    if (to == type::void_) return blocks_.as_statement(value);
    if (from == type::void_)
      return blocks_.run_before(
          value, reporter_.fail("VoidValue", where, formatted("this gives no value, but {} is needed", shown(to))));
    if (ref const raw = without_narrowing(value); ir.type_of(raw) == to) return raw;
    if (subtyping_.mentions(from, type::invalid) || subtyping_.mentions(to, type::invalid))
      return blocks_.run_before(value, reporter_.fail_quietly());
    if (subtyping_.fits(from, to)) return convert(value, to);
    if (ref const raw = without_narrowing(value); subtyping_.fits(ir.type_of(raw), to)) return convert(raw, to);
    reporter_.report("TypeMismatch", where, formatted("expected {}, but this is {}", shown(to), shown(from)),
                     help_for_mismatch(from, to));
    return make(ill_typed{settle(value), reporter_.last_message()}, to);
  }

  /// Converts a value that is known to fit.
  ref convert(ref value, type to) {
    type const from = ir.type_of(value);
    if (from == to || from == type::never) return value;
    if (to == type::void_) return blocks_.as_statement(value);
    if (from == type::invalid || to == type::invalid) return blocks_.run_before(value, reporter_.fail_quietly());
    if (from == type::void_) return blocks_.run_before(value, make.apply(op::empty, {}, to));
    if (subtyping_.is_loose(from) || ir.is<block>(value)) return convert_loose(value, to);
    if (ref const raw = without_narrowing(value); ir.type_of(raw) == to) return raw;
    if (ir.types.non_null(to) == type::any && tempest::detail::validation::has_no_class(ir, from))
      return refuse_as_any(value);
    if (is_subtype(ir, from, to)) return make(upcast{value}, to);
    if (subtyping_.differ_only_in_errors(from, to)) return remade_as(ir, value, to);
    if (ir.types.is_nullable(to)) {
      auto const convert_present = [&](ref inner) { return convert(inner, ir.types.argument(to)); };
      return ir.types.is_nullable(from) ? map_unless_null(value, convert_present)
                                        : blocks_.cut_short(make(some{convert_present(value)}, to));
    }
    if (kind_of(to) == type_kind::function) return convert_function(value, to);
    type const item = ir.types.argument(from), wider = ir.types.argument(to);
    type const widened = ir.types.core(type_kind::list, {wider});
    if (ir.is<list_literal>(value)) return convert(convert_loose(value, widened), to);
    ref const widen = blocks_.make_closure(ir.types.function(ir.types.sequence({item}), wider),
                                           [&](refs const& given) { return convert(given[0], wider); });
    return convert(blocks_.apply(op::list_map, {value, widen}, widened), to);
  }

  /// Gives a loose value AnyValue for whatever its type lacks.
  ref settle(ref value) {
    return subtyping_.is_loose(ir.type_of(value)) ? convert(value, subtyping_.settle(ir.type_of(value))) : value;
  }

  /// Converts a value that is known to be of type `to`, which is not nullable.
  ref narrow(ref value, type to) {
    type const from = ir.types.non_null(ir.type_of(value));
    if (from != ir.type_of(value)) value = make(non_null{value}, from);
    if (from == to) return value;
    if (is_subtype(ir, from, to)) return make(upcast{value}, to);
    if (kind_of(from) != type_kind::parameter) return make(downcast{value}, to);
    auto const bounds = ancestry(ir, from);
    auto const bound = std::ranges::find_if(bounds, [&](type each) { return is_subtype(ir, to, each); });
    return make(downcast{make(upcast{value}, bound == bounds.end() ? type::any : *bound)}, to);
  }

  /// A narrowed read as its variable's own type. Any other value is itself.
  ref without_narrowing(ref value) const {
    ref inner = value;
    if (ir.is<downcast>(inner)) inner = ir.as<downcast>(inner).value;
    if (inner != value && ir.is<upcast>(inner)) inner = ir.as<upcast>(inner).value;
    if (ir.is<non_null>(inner)) inner = ir.as<non_null>(inner).value;
    return ir.is<get>(inner) ? inner : value;
  }

  /// For a value of a nullable type: null if it is null, else `use(ref)` of it.
  ref map_unless_null(ref value, auto use) {
    sequence code;
    value = blocks_.hold(code, settle(value), "subject");
    ref const used = use(narrow(value, ir.types.non_null(ir.type_of(value))));
    return blocks_.finish(code, skip_if_null(value, used));
  }

  /// Converts the branches to one type, or to statements, and gives that type.
  type unify(std::span<ref> branches, type want) {
    auto const is_void = [this](ref each) { return ir.type_of(each) == type::void_; };
    bool const all_end = std::ranges::all_of(branches, [this](ref each) { return ends(each); });
    if (all_end || want == type::void_ || std::ranges::any_of(branches, is_void)) {
      for (ref& each : branches) each = blocks_.as_statement(each);
      return all_end ? type::never : type::void_;
    }
    type result = want;
    if (!present(want) ||
        !std::ranges::all_of(branches, [&](ref each) { return subtyping_.fits(ir.type_of(each), want); })) {
      result = type::never;
      for (ref const each : branches) result = subtyping_.join(result, ir.type_of(each));
    }
    for (ref& each : branches) each = convert(each, result);
    return result;
  }

  /// Calls a function value, by its name if it has one.
  ref call_of(ref function, list arguments) {
    type const result = ir[ir.type_of(function)].result;
    if (!ir.is<function_ref>(function)) return make(call_value{function, arguments}, result);
    auto const [target, type_arguments] = ir.as<function_ref>(function);
    return make(call{target, arguments, type_arguments}, result);
  }

 private:
  ref refuse_as_any(ref value) {
    ref const failure =
        reporter_.fail("TypeMismatch", {ir.position_of(value)},
                       formatted("an `AnyValue` cannot hold a {}", shown(ir.types.non_null(ir.type_of(value)))),
                       "not every target could tell it from other values; put it in an object of your own class");
    return blocks_.run_before(value, failure);
  }

  ref skip_if_null(ref subject, ref used) {
    ref const absent = make(is_null{subject}, type::boolean);
    if (ir.type_of(used) == type::void_) return make.branch(make.negate(absent), blocks_.as_statement(used));
    type const result = ir.types.nullable(ir.type_of(used));
    return make(if_{absent, make.null(result), convert(used, result)}, result);
  }

  /// Gives a type to `null`, to a list literal, or to the branches that lead to one.
  ref convert_loose(ref value, type to) {
    auto const push = [&](ref child) { return convert(child, to); };
    position const place = ir.position_of(value);
    if (ir.is<block>(value))
      return ir.add(block{ir.as<block>(value).statements, push(ir.as<block>(value).value)}, to, place);
    if (ir.is<if_>(value)) {
      auto const [test, then, otherwise] = ir.as<if_>(value);
      return ir.add(if_{test, push(then), push(otherwise)}, to, place);
    }
    if (ir.is<or_else>(value))
      return ir.add(or_else{push(ir.as<or_else>(value).body), push(ir.as<or_else>(value).fallback)}, to, place);
    if (ir.is<case_>(value))
      return ir.add(case_{ir.as<case_>(value).values, push(ir.as<case_>(value).body)}, to, place);
    if (ir.is<switch_>(value)) {
      auto const [subject, cases, otherwise] = ir.as<switch_>(value);
      return ir.add(switch_{subject, map_items(ir, cases, push), push(otherwise)}, to, place);
    }
    if (ir.is<some>(value)) return push(ir.as<some>(value).value);
    if (ir.is<null_literal>(value))
      return ir.types.is_nullable(to) ? ir.add(null_literal{}, to, place) : push(settle(value));
    if (!ir.is<list_literal>(value)) return blocks_.run_before(value, reporter_.fail_quietly());
    type const wanted = ir.types.non_null(to);
    type const item =
        wanted == type::any ? subtyping_.settle(ir.types.argument(ir.type_of(value))) : ir.types.argument(wanted);
    list const items = map_items(ir, ir.as<list_literal>(value).items, [&](ref each) { return convert(each, item); });
    ref const made = ir.add(list_literal{items}, ir.types.core(type_kind::list, {item}), place);
    return ir.types.is_nullable(to) && subtyping_.is_loose(to) ? make(some{made}, to) : push(made);
  }

  ref convert_function(ref value, type to) {
    type_shape const& from = ir[ir.type_of(value)];
    if (ir.is<lambda>(value) && from.arguments == ir[to].arguments && from.result == ir[to].result) {
      return ir.add(ir.as<lambda>(value), to, ir.position_of(value));
    }
    sequence code;
    ref const function = blocks_.hold(code, value, "function");
    ref const converted = blocks_.make_closure(to, [&](refs values) {
      for (word index = 0; index < values.size(); ++index) {
        values[index] = convert(values[index], ir[from.arguments][index]);
      }
      ref const result = call_of(function, ir.sequence(values));
      return convert(from.bubbles > ir[to].bubbles ? blocks_.assume_success(result) : result, ir[to].result);
    });
    return blocks_.finish(code, make.apply(op::function_alias, {converted, make(upcast{function}, type::any)}, to));
  }

  std::string help_for_mismatch(type from, type to) {
    if (ir.types.is_nullable(from) && from != null_type() && subtyping_.fits(ir.types.argument(from), to))
      return "it may be null: test a `let` of it with `!= null`, or use `??`";
    if (is_number_type(from) && is_number_type(to))
      return formatted("numbers never convert by themselves; write `1`, `1i64` or `1.0`, or call `to{}()`",
                       type_text(ir, to));
    if (kind_of(from) == type_kind::function && kind_of(to) == type_kind::function &&
        !subtyping_.fails_within(from, to))
      return "it may fail in a way that is not allowed here: handle that within it, with `catch` or `orelse`";
    if (to == type::boolean) return "only a Boolean is true or false; write a test, such as `n != 0` or `x != null`";
    if (to == type::string && is_number_type(from)) return "write `\"${n}\"`, or call `toString()`";
    return {};
  }
};

}  // namespace tempest::temper::detail
