// Checks `is` and `as`, and whether some tests cover a sealed type.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// The type that `written` names, if a value of type `source` may be tested for it; else Invalid.
inline type checker::cast_target(type source, id written, span where) {
  type const from = ir.types.non_null(source);
  // What the source's type says of a generic target's arguments.
  auto const implied_by = [&](meaning head) {
    auto const parameters = parameters_of(head);
    type const generic = generic_form(head);
    type_list arguments(parameters.size());
    for (type const above : ancestry(ir, from)) {
      type const seen = view_as(ir, generic, kind_of(above), ir[above].declared);
      if (present(seen)) infer(ir, seen, above, parameters, arguments);
    }
    return std::ranges::find(arguments, type::none) == arguments.end() ? substitute(ir, generic, parameters, arguments)
                                                                       : type::none;
  };
  meaning const bare = at(written).kind == form::name ? denotation(written, false) : meaning();
  type target = is_type(bare) && !parameters_of(bare).empty() ? implied_by(type_named(written)) : type::none;
  if (!present(target)) target = value_annotation(written);
  type const to = ir.types.non_null(target);
  if (mentions(to, type::invalid) || mentions(from, type::invalid)) return type::invalid;
  if (fits(from, to)) return target;

  auto const bounds = ancestry(ir, from);
  bool const is_open = from == type::any || (kind_of(from) == type_kind::parameter && bounds.size() == 1);
  auto const is_above = [&](type bound) { return is_subtype(ir, to, bound); };
  bool const is_related =
      is_open || (kind_of(from) == type_kind::parameter ? std::ranges::any_of(bounds, is_above) : is_above(from));
  type_kind const kind = kind_of(to);
  bool const is_sealed_core = kind == type_kind::string_index || kind == type_kind::no_string_index ||
                              kind == type_kind::value_result || kind == type_kind::done_result;
  symbol_facts const& known = facts(ir[to].declared);
  bool const is_connected =
      ir[ir[to].declared].is(flags::connected) && !known.allows_downcast && !ir[ir[from].declared].is(flags::sealed);
  std::string reason;
  if (!is_related) {
    reason = "neither is a subtype of the other";
  } else if (kind == type_kind::nominal ? known.refuses_downcast || is_connected : !is_sealed_core || is_open) {
    reason = "not every target can recognise that type while running";
  } else if (present(ir[to].arguments) && implied_by(head_of(to)) != to) {
    reason = "type arguments are not known while running";
  } else {
    return target;
  }
  report("BadCast", where, "a " + shown(source) + " cannot be tested for " + shown(target) + ": " + reason);
  return type::invalid;
}

/// Whether a repeatable value is of type `target`. Absent if it always is.
inline ref checker::instance_test(ref value, type target) {
  type const source = ir.type_of(value), from = ir.types.non_null(source), to = ir.types.non_null(target);
  ref const absent = from != source ? make(is_null{value}, type::boolean) : ref::none;
  if (fits(from, to)) return present(absent) && to == target ? make.negate(absent) : ref::none;
  ref const cast_down = narrow(value, to);
  ref const test = make(tempest::is_type{ir.as<downcast>(cast_down).value, to}, type::boolean);
  if (to != target) {
    bool const may_be_null = present(absent) || from == type::any || kind_of(from) == type_kind::parameter;
    return may_be_null ? make(or_{make(is_null{value}, type::boolean), test}, type::boolean) : test;
  }
  return present(absent) ? make(and_{make.negate(absent), test}, type::boolean) : test;
}

inline outcome checker::type_test(ref value, id written, span where) {
  if (ends(value)) return {value};
  value = settled(unnarrowed(value));
  type const source = ir.type_of(value), target = cast_target(source, written, where);
  if (target == type::invalid) return {after(value, failed())};
  outcome result{ref::none, {}, {}, narrowable(value), target};
  bool const was_nullable = ir.types.is_nullable(source), admits_null = ir.types.is_nullable(target);
  if (present(result.tested)) {
    if (was_nullable)
      (admits_null ? result.no : result.yes)
          .push_back({result.tested, finding::kind::narrowed, ir.types.argument(source)});
    if (!admits_null && !fits(ir.types.non_null(source), target))
      result.yes.push_back({result.tested, finding::kind::narrowed, target});
  }
  sequence code;
  bool const reads_twice = (was_nullable || admits_null) && !fits(ir.types.non_null(source), ir.types.non_null(target));
  if (reads_twice && !is_repeatable(value)) value = hold(code, value, "subject");
  ref const test = instance_test(value, target);
  result.value = finish(code, present(test) ? test : after(value, make.boolean(true)));
  return result;
}

inline ref checker::cast(phrase const& whole) {
  ref value = operand(whole.child(0));
  if (ends(value)) return value;
  type const narrowed = ir.type_of(value);
  type const target = cast_target(ir.type_of(unnarrowed(value)), whole.child(1), whole.where),
             to = ir.types.non_null(target);
  if (target == type::invalid) return after(value, failed());
  if (fits(narrowed, target)) return convert(value, target);
  value = settled(unnarrowed(value));
  type const source = ir.type_of(value);
  ref const failure = guard(make(bubble{}, type::never), whole.where);
  if (fits(ir.types.non_null(source), to))
    return convert(make(coalesce{value, failure}, ir.types.non_null(source)), target);
  sequence code;
  if (!is_repeatable(value)) value = hold(code, value, "subject");
  ref result = convert(narrow(value, to), target);
  if (to != target &&
      (ir.types.is_nullable(source) || source == type::any || kind_of(source) == type_kind::parameter)) {
    result = make(if_{make(is_null{value}, type::boolean), make.null(target), result}, target);
  }
  return finish(code, make(if_{instance_test(value, target), result, failure}, target));
}

/// Whether every value of type `subject` passes one of the tests.
inline bool checker::covers(type subject, std::span<type const> tested) {
  auto const admits_null = [this](type each) { return ir.types.is_nullable(each); };
  if (ir.types.is_nullable(subject) && std::ranges::none_of(tested, admits_null)) return false;
  std::unordered_set<std::uint64_t> heads;
  auto const key = [](meaning head) { return key_of(head.is, name{head.id}); };
  for (type const each : tested) heads.insert(key(head_of(ir.types.non_null(each))));
  for (std::vector<meaning> open{head_of(ir.types.non_null(subject))}; !open.empty();) {
    meaning const head = open.back();
    open.pop_back();
    if (std::ranges::any_of(ancestry(ir, generic_form(head)),
                            [&](type above) { return heads.contains(key(head_of(above))); }))
      continue;
    if (head == type_kind::string_index_option) {
      open.insert(open.end(), {type_kind::string_index, type_kind::no_string_index});
    } else if (head == type_kind::generator_result) {
      open.insert(open.end(), {type_kind::value_result, type_kind::done_result});
    } else if (ir[head.declared()].is(flags::sealed)) {
      open.insert(open.end(), subtypes_[head.declared()].begin(), subtypes_[head.declared()].end());
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace tempest::temper::detail
