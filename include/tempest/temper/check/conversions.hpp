// Which types fit which, their joins, and the nodes that convert between them.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline bool checker::mentions(type of, type part) const {
  if (of == part) return true;
  if (of <= type::http_reply) return false;
  return mentions(ir[of].result, part) ||
         std::ranges::any_of(ir.types.arguments(of), [&](type each) { return mentions(each, part); });
}

inline bool checker::is_loose(type of) const {
  while (kind_of(of) == type_kind::nullable || kind_of(of) == type_kind::list) {
    of = ir.types.argument(of);
    if (of == type::never) return true;
  }
  return false;
}

inline type checker::settled(type of) {
  return of == type::never ? type::any
         : !is_loose(of)   ? of
                           : ir.types.core(kind_of(of), {settled(ir.types.argument(of))});
}

inline ref checker::settled(ref value) {
  return is_loose(ir.type_of(value)) ? convert(value, settled(ir.type_of(value))) : value;
}

/// `ancestry`, remembered.
inline std::span<type const> checker::lineage(type of) {
  if (resolving_headers_) return unfinished_lineage_ = ancestry(ir, of);
  std::vector<type>& known = lineages_[of];
  if (known.empty()) known = ancestry(ir, of);
  return known;
}

inline bool checker::fits(type from, type to) {
  if (from == to || from == type::never || from == type::invalid || to == type::invalid) return true;
  if (from == type::void_ || to == type::void_ || to == type::never) return false;
  if (to == type::any) return true;
  if (ir.types.is_nullable(to)) return fits(ir.types.non_null(from), ir.types.argument(to));
  if (kind_of(from) == type_kind::function && kind_of(to) == type_kind::function) {
    auto const given = ir.types.arguments(to), taken = ir.types.arguments(from);
    type const result = ir[from].result == type::void_ && ir[to].result == type::empty ? type::empty : ir[from].result;
    return ir[from].bubbles <= ir[to].bubbles && (ir[to].result == type::void_ || fits(result, ir[to].result)) &&
           std::ranges::equal(given, taken, [this](type one, type other) { return fits(one, other); });
  }
  bool const to_list = kind_of(to) == type_kind::list || kind_of(to) == type_kind::listed;
  if (to_list && is_core(kind_of(from))) {
    type const items = view_as(ir, from, kind_of(to));
    return present(items) && fits(ir.types.argument(items), ir.types.argument(to));
  }
  if (lies_deep(ir, ir[from].declared)) return view_as(ir, from, kind_of(to), ir[to].declared) == to;
  auto const above = lineage(from);
  return std::ranges::find(above, to) != above.end();
}

/// The least type that both fit, which is AnyValue if no other is.
inline type checker::join(type left, type right) {
  if (left == right || right == type::never) return left;
  if (left == type::never) return right;
  if (ir.types.is_nullable(left) || ir.types.is_nullable(right)) {
    return ir.types.nullable(join(ir.types.non_null(left), ir.types.non_null(right)));
  }
  if (kind_of(left) == type_kind::list && kind_of(right) == type_kind::list) {
    return ir.types.core(type_kind::list, {join(ir.types.argument(left), ir.types.argument(right))});
  }
  if (fits(left, right)) return right;
  if (fits(right, left)) return left;
  type_list common;
  for (type const above : ancestry(ir, left)) {
    if (!is_loose(above) && !mentions(above, type::never) && fits(right, above)) common.push_back(above);
  }
  for (type const least : common) {
    if (std::ranges::all_of(common, [&](type other) { return fits(least, other); })) return least;
  }
  return type::any;
}

inline ref checker::coerce(ref value, type to, span where) {
  type const from = ir.type_of(value);
  if (from == to || from == type::never) return value;
  if (to == type::void_) return as_statement(value);
  if (from == type::void_)
    return after(value, fail("VoidValue", where, "this gives no value, but " + shown(to) + " is needed"));
  if (ref const raw = unnarrowed(value); ir.type_of(raw) == to) return raw;
  if (mentions(from, type::invalid) || mentions(to, type::invalid)) return after(value, failed());
  if (fits(from, to)) return convert(value, to);
  if (ref const raw = unnarrowed(value); fits(ir.type_of(raw), to)) return convert(raw, to);
  std::string help;
  if (ir.types.is_nullable(from) && from != null_type() && fits(ir.types.argument(from), to)) {
    help = "it may be null: test a `let` of it with `!= null`, or use `??`";
  } else if (from >= type::int32 && from <= type::float64 && to >= type::int32 && to <= type::float64) {
    help = "numbers never convert by themselves; write `1`, `1i64` or `1.0`, or call `to" + type_text(ir, to) + "()`";
  } else if (to == type::boolean) {
    help = "only a Boolean is true or false; write a test, such as `n != 0` or `x != null`";
  } else if (to == type::string && from >= type::int32 && from <= type::float64) {
    help = "write `\"${n}\"`, or call `toString()`";
  }
  report("TypeMismatch", where, "expected " + shown(to) + ", but this is " + shown(from), std::move(help));
  return make(ill_typed{settled(value), last_message_}, to);
}

/// The value must fit.
inline ref checker::convert(ref value, type to) {
  type const from = ir.type_of(value);
  if (from == to || from == type::never) return value;
  if (to == type::void_) return as_statement(value);
  if (from == type::invalid || to == type::invalid) return after(value, failed());
  if (from == type::void_) return after(value, make.apply(op::empty, {}, to));
  if (is_loose(from) || ir.is<block>(value)) return convert_loose(value, to);
  if (ref const raw = unnarrowed(value); ir.type_of(raw) == to) return raw;
  if (is_subtype(ir, from, to)) return make(upcast{value}, to);
  if (ir.types.is_nullable(to)) {
    auto const convert_present = [&](ref inner) { return convert(inner, ir.types.argument(to)); };
    return ir.types.is_nullable(from) ? unless_null(value, convert_present)
                                      : strict(make(some{convert_present(value)}, to));
  }
  if (kind_of(to) == type_kind::function) return convert_function(value, to);
  type const item = ir.types.argument(from), wider = ir.types.argument(to);
  type const widened = ir.types.core(type_kind::list, {wider});
  if (ir.is<list_literal>(value)) return convert(convert_loose(value, widened), to);
  ref const widen = closure(ir.types.function(ir.types.sequence({item}), wider),
                            [&](refs const& given) { return convert(given[0], wider); });
  return convert(apply(op::list_map, {value, widen}, widened), to);
}

/// Gives a type to `null`, to a list literal, or to the branches that lead to one.
inline ref checker::convert_loose(ref value, type to) {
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
  if (ir.is<case_>(value)) return ir.add(case_{ir.as<case_>(value).values, push(ir.as<case_>(value).body)}, to, place);
  if (ir.is<switch_>(value)) {
    auto const [subject, cases, otherwise] = ir.as<switch_>(value);
    return ir.add(switch_{subject, map_items(ir, cases, push), push(otherwise)}, to, place);
  }
  if (ir.is<some>(value)) return push(ir.as<some>(value).value);
  if (ir.is<null_literal>(value))
    return ir.types.is_nullable(to) ? ir.add(null_literal{}, to, place) : push(settled(value));
  if (!ir.is<list_literal>(value)) return after(value, failed());
  type const wanted = ir.types.non_null(to);
  type const item = wanted == type::any ? settled(ir.types.argument(ir.type_of(value))) : ir.types.argument(wanted);
  list const items = map_items(ir, ir.as<list_literal>(value).items, [&](ref each) { return convert(each, item); });
  ref const made = ir.add(list_literal{items}, ir.types.core(type_kind::list, {item}), place);
  return ir.types.is_nullable(to) && is_loose(to) ? make(some{made}, to) : push(made);
}

inline ref checker::convert_function(ref value, type to) {
  type_shape const& from = ir[ir.type_of(value)];
  if (ir.is<lambda>(value) && from.arguments == ir[to].arguments && from.result == ir[to].result) {
    return ir.add(ir.as<lambda>(value), to, ir.position_of(value));
  }
  sequence code;
  ref const function = hold(code, value, "function");
  ref const converted = closure(to, [&](refs values) {
    for (word index = 0; index < values.size(); ++index) {
      values[index] = convert(values[index], ir[from.arguments][index]);
    }
    list const arguments = ir.sequence(values);
    if (!ir.is<function_ref>(function)) {
      return convert(make(call_value{function, arguments}, from.result), ir[to].result);
    }
    auto const [target, type_arguments] = ir.as<function_ref>(function);
    return convert(make(call{target, arguments, type_arguments}, from.result), ir[to].result);
  });
  return finish(code, make.apply(op::function_alias, {converted, make(upcast{function}, type::any)}, to));
}

/// A narrowed read as its variable's own type. Any other value is itself.
inline ref checker::unnarrowed(ref value) const {
  ref inner = value;
  if (ir.is<downcast>(inner)) inner = ir.as<downcast>(inner).value;
  if (inner != value && ir.is<upcast>(inner)) inner = ir.as<upcast>(inner).value;
  if (ir.is<non_null>(inner)) inner = ir.as<non_null>(inner).value;
  return ir.is<get>(inner) ? inner : value;
}

/// The value is known to be of type `to`, which is not nullable.
inline ref checker::narrow(ref value, type to) {
  type const from = ir.types.non_null(ir.type_of(value));
  if (from != ir.type_of(value)) value = make(non_null{value}, from);
  if (from == to) return value;
  if (is_subtype(ir, from, to)) return make(upcast{value}, to);
  if (kind_of(from) != type_kind::parameter) return make(downcast{value}, to);
  auto const bounds = ancestry(ir, from);
  auto const bound = std::ranges::find_if(bounds, [&](type each) { return is_subtype(ir, to, each); });
  return make(downcast{make(upcast{value}, bound == bounds.end() ? type::any : *bound)}, to);
}

}  // namespace tempest::temper::detail
