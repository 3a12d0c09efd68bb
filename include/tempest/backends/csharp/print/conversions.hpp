// C#'s conversions, and its tests of nulls and types.
#pragma once

#include <tempest/backends/csharp/print/translator.hpp>

namespace tempest::csharp {

template <class Value>
void translator::write_into_optional(type wrapped, Value const& value) {
  if (!present(wrapped)) return value(prec::lowest);
  holding const form = holding_of(ir, wrapped);
  if (form == holding::value) {
    write_generic("`Optional`.ToOptional", {&wrapped, 1});
  } else if (form == holding::parameter || is_host_type(ir, wrapped)) {
    fill("`Optional`.Convert<");
    put(ir.types.nullable(wrapped), ", ");
    write_generic("`Optional`", {&wrapped, 1});
    put('>');
  } else {
    write_generic("new `Optional`", {&wrapped, 1});
  }
  put('(');
  value(prec::lowest);
  put(')');
}

template <class Value>
void translator::write_out_of_optional(type wrapped, prec needed, Value const& value) {
  if (!present(wrapped)) return value(needed);
  holding const form = holding_of(ir, wrapped);
  if (form == holding::parameter || is_host_type(ir, wrapped)) {
    write_generic("`Optional`.Convert<`Optional`", {&wrapped, 1});
    put(", ", ir.types.nullable(wrapped), ">(");
    value(prec::lowest);
    return put(')');
  }
  file.uses_runtime = true;
  value(prec::primary);
  put(form == holding::value ? ".ToNullable()" : form == holding::twin ? ".OrDefault!" : ".OrDefault");
}

/// Whether C# makes this `upcast` or `some` by itself.
inline bool translator::is_silent(ref conversion) const {
  type const from = ir.type_of(converted_value(ir, conversion)), to = ir.type_of(conversion);
  if (is_generic_null(holding_of(ir, from)) || is_generic_null(holding_of(ir, to))) return false;
  if (ir.is<some>(conversion)) return true;
  if (holding_of(ir, from) == holding::parameter) return is_constraint(ir, to);
  return ir.types.non_null(to) == type::any || view_of(ir[ir.types.non_null(from)].kind).empty();
}

inline void translator::write_exactly(ref node, prec needed) {
  bool is_loose = ir.is<lambda, function_ref, null_literal>(node);
  if (ir.is<upcast, some>(node) && is_silent(node)) {
    ref const value = converted_value(ir, node);
    type_kind const from = ir[ir.type_of(value)].kind;
    bool const is_same = is_core(from) && about(from).supertype == ir[ir.type_of(node)].kind;
    if (is_same) return write_exactly(value, needed);
    is_loose = true;
  }
  if (is_loose) return write_cast(ir.type_of(node), node, false, needed);
  expression(node, needed);
}

inline void translator::write_cast(type to, ref value, bool through_object, prec needed) {
  auto const guard = bracket(prec::unary, needed);
  bool const may_be_null = through_object && holding_of(ir, ir.type_of(value)) != holding::reference;
  put('(', to, through_object && ir.type_of(value) != type::any ? ")(object)" : ")");
  put(bound{value, prec::number}, may_be_null ? "!" : "");
}

/// The same value or null, between types that only the runtime can relate.
inline void translator::write_reheld(ref value, type to) {
  type const from = ir.type_of(value);
  if (ir.types.non_null(to) == type::any) {
    fill("`Optional`.Box");
  } else {
    write_generic("`Optional`.Convert", {&from, 1}, to);
  }
  put('(');
  write_exactly(value, prec::lowest);
  put(')');
}

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == '\0' || letter == 'f') return expression(node, needed);
  if (letter == 'l') {
    ref const held = ir.is<upcast>(node) ? ir.as<upcast>(node).value : node;
    symbol const place = ir.is<get_field>(held) ? ir.as<get_field>(held).field : variable_read_by(ir, held);
    if (ir[place].is(concrete)) return expression(held, needed);
  }
  std::string_view const view = letter == 'l' ? view_of(ir[ir.type_of(node)].kind) : "";
  write_exactly(node, view.empty() ? needed : prec::primary);
  put(view);
}

inline void translator::write(null_literal /*node*/, ref at, prec /*needed*/) {
  put(null_spelling(holding_of(ir, ir.type_of(at))));
}

inline void translator::write(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (is_silent(at) && ir.types.non_null(to) == type::any) return write_exactly(node.value, needed);
  if (is_silent(at)) return expression(node.value, needed);
  std::string_view const view = view_of(ir[ir.types.non_null(from)].kind);
  if (view.empty()) return write_reheld(node.value, to);
  file.uses_runtime = true;
  auto const guard = bracket(ir.types.is_nullable(from) ? prec::unary : prec::primary, needed);
  receiver(node.value);
  put(ir.types.is_nullable(from) ? "?" : "", view);
}

inline void translator::write(downcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value);
  if (holding_of(ir, from) == holding::value) return expression(node.value, needed);
  if (holding_of(ir, ir.type_of(at)) == holding::parameter) return write_reheld(node.value, ir.type_of(at));
  if (holding_of(ir, from) == holding::parameter || from == type::any)
    return write_cast(ir.type_of(at), node.value, true, needed);
  auto const guard = bracket(prec::unary, needed);
  put('(', ir.type_of(at), ')');
  write_exactly(node.value, prec::number);
}

inline void translator::write(some node, ref at, prec needed) {
  if (is_silent(at)) return expression(node.value, needed);
  if (holding_of(ir, ir.type_of(at)) == holding::twin) return write_reheld(node.value, ir.type_of(at));
  put("new ", ir.type_of(at), '(', node.value, ')');
}

inline void translator::write(non_null node, ref at, prec needed) {
  if (is_host_type(ir, ir.type_of(at))) {
    auto const guard = bracket(prec::unary, needed);
    return fill("($R)$.r0!", {&node.value, 1}, at);
  }
  holding const form = holding_of(ir, ir.type_of(node.value));
  if (form == holding::twin) return write_reheld(node.value, ir.type_of(at));
  receiver(node.value);
  if (ir.type_of(at) == type::any) return;
  if (form != holding::optional && !ir.is<evident>(node.value)) put('!');
  if (form == holding::optional || form == holding::nullable_value) put(".Value");
}

inline void translator::write_null_test(ref value, bool holds, prec needed) {
  holding const form = holding_of(ir, ir.type_of(value));
  if (form == holding::optional) {
    auto const guard = bracket(holds ? prec::unary : prec::primary, needed);
    fill(holds ? "!$.r0.HasValue" : "$.r0.HasValue", value);
  } else if (form == holding::twin || form == holding::parameter || ir.is<some, upcast, null_literal>(value)) {
    auto const guard = bracket(holds ? prec::primary : prec::unary, needed);
    fill(holds ? "`Optional`.IsNull($r0)" : "!`Optional`.IsNull($r0)", value);
  } else {
    auto const guard = bracket(prec::comparison, needed);
    fill(holds ? "$<r0 is null" : "$<r0 is not null", value);
  }
}

inline void translator::write_type_test(ref test, bool holds, prec needed) {
  symbol const pattern = ir.is<is_as>(test) ? ir.as<is_as>(test).variable : symbol::none;
  is_type const node = present(pattern) ? is_type{ir.as<is_as>(test).value, ir[pattern].type} : ir.as<is_type>(test);
  type const from = ir.type_of(node.value);
  bool const always_holds = present(pattern) && from == node.target;
  if (!always_holds && try_write_case_test(node, holds, needed)) return;
  auto const guard = bracket(prec::comparison, needed);
  if (always_holds) {
    fill(holds ? "$<r0 is var " : "$<r0 is not var ", node.value);
    return put(pattern);
  }
  bool const is_open = ir[from].kind == type_kind::nominal ? is_constraint(ir, from) : from == type::any;
  fill(is_open && !ir.is<upcast>(node.value) ? "$<r0" : "`Optional`.Box($r0)", node.value);
  put(holds ? " is " : " is not ");
  if (node.target == type::any) {
    put("object");
  } else if (ir[node.target].kind == type_kind::nominal && !present(ir[node.target].arguments)) {
    // A bare name in a pattern is read as an expression, so a member or a local can hide the type.
    symbol const nominal = ir[node.target].declared;
    file.write_class(out, ir[nominal].owner, ir.spelling(nominal), false, true);
  } else {
    put(node.target);
  }
  if (present(pattern)) put(' ', pattern);
}

/// A map gives its entry, since the value itself may be null.
inline void translator::write(succeeds node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::comparison, needed);
  file.uses_runtime = true;
  write_attempt(node);
  if (is_operation(ir, node.value, op::map_get)) return put(" is (_, var ", node.variable, ')');
  put(" is { } ", node.variable);
}

inline void translator::write(coalesce node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::coalesce, needed);
  put(mark::open_chain);
  write_exactly(node.value, prec::comparison);
  put(mark::gap, "?? ", bound{node.fallback, ir.is<coalesce>(node.fallback) ? prec::coalesce : prec::comparison},
      mark::close);
}

inline void translator::write(or_bubble node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::coalesce, needed);
  put(bound{node.value, prec::comparison}, " ?? ");
  fill(lang.bubble);
}

}  // namespace tempest::csharp
