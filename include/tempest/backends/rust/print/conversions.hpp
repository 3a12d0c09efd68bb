// Casts, and the conversions to and from null.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// The function that makes a `to` of a `from`, neither of which is nullable.
inline void translator::write_converter(type from, type to) {
  if (to == type::any) return fill("`AnyValue`::new");
  if (is_sum(ir, ir[to].declared)) {
    put(ir[to].declared);
    write_types("::<", ir.types.arguments(to), ">");
    return put("::new");
  }
  if (is_interface(ir, to)) return put(ir[to].declared, "::new");
  if (from == type::string_index) return use("Some");
  if (ir[from].kind == type_kind::parameter) {
    fill("`Into`::<");
    return put(to, ">::into");
  }
  if (to == type::string_index_option) {
    fill("`Option`::<usize>");
  } else {
    use(about(ir[to].kind).name);
  }
  put("::from");
}

inline void translator::write(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (from == to || from == type::never) return expression(node.value, needed);
  if (is_operation(ir, node.value, op::index_none) && to == type::string_index_option) return use("None");
  if (ir[to].kind == type_kind::generator_result && is_operation(ir, node.value, op::done_result)) {
    return fill("`GeneratorResult`::<$T>::Done", {}, node.value);
  }
  if (ir[to].kind == type_kind::generator_result && is_operation(ir, node.value, op::value_result_new)) {
    return fill("`GeneratorResult`::Value($t0)", ir[ir.as<operation>(node.value).operands]);
  }
  bool const is_case = is_record(ir, ir[from].declared) && is_sum(ir, ir[to].declared);
  if (is_case && (ir.is<new_>(node.value) || !is_unit_case(ir, ir[from].declared)))
    return write_variant(node.value, to);
  if (!ir.types.is_nullable(to)) {
    write_converter(from, to);
    return fill("$($t0$)", node.value);
  }
  write_typed(node.value, prec::primary);
  put(".map(");
  write_converter(ir.types.non_null(from), ir.types.non_null(to));
  put(')');
}

inline void translator::write(some node, ref /*at*/, prec /*needed*/) {
  type const held = ir.type_of(node.value);
  fill(held == type::any || ir[held].kind == type_kind::parameter ? "`null`::nullable($0)" : "`Some`$($0$)",
       node.value);
}

inline void translator::write(non_null node, ref /*at*/, prec /*needed*/) { fill("`null`::known($0)", node.value); }

inline void translator::write(rehold node, ref at, prec /*needed*/) {
  type const from = ir.type_of(node.value);
  type const to = ir.type_of(at);
  if (ir.is<null_literal>(node.value)) return put(to, "::default()");
  bool const is_from_twin = ir.types.is_nullable(to);
  fill(is_from_twin ? "`null`::from_twin::<" : "`null`::to_twin::<");
  put(ir.types.argument(is_from_twin ? to : from), ", ", is_from_twin ? from : to, ">(", node.value, ')');
}

inline void translator::write_non_null(ref node) {
  if (holding_of(node) == holding::value) return expression(node);
  fill("`null`::known($.p0.as_ref())", ir.as<non_null>(node).value);
}

/// For the runtime's `is` and `cast`, which take a value or a reference.
inline void translator::write_object_argument(ref node) {
  holding const held = holding_of(node);
  if (held == holding::value || held == holding::trait_self) {
    expression(node);
  } else {
    write_borrowed(node);
  }
}

inline void translator::write_downcast(ref node, prec needed) {
  ref const value = ir.as<downcast>(node).value;
  type const to = ir.type_of(node);
  if (to == ir.type_of(value) && !narrows_in_place(ir, node)) return expression(value, needed);
  if (narrows_in_place(ir, node)) {
    use("narrow");
    put("::<", to, ">(");
    write_borrowed(value, true);
    return put(')');
  }
  if (ir.type_of(value) == type::any && !is_interface(ir, to)) {
    use("from_any");
    put("::<", to, ">(");
    write_borrowed(value, true);
    return put(')');
  }
  if (is_interface(ir, to)) {
    fill("`null`::known(`cast`::<$R>(", {}, node);
    write_object_argument(value);
    return put("))");
  }
  if (to == type::string_index) return fill("`null`::known($0)", value);
  if (to == type::no_string_index) {
    if (is_harmless(ir.effects_of(value))) return use("NoStringIndex");
    return fill("{ let _ = $0; `NoStringIndex` }", value);
  }
  use(about(ir[to].kind).name);
  put("::from(", value, ')');
}

inline void translator::write_null_test(ref value, bool wants_null, prec needed) {
  if (ir.types.is_nullable(ir.type_of(value))) {
    receiver(value);
    return put(wants_null ? ".is_none()" : ".is_some()");
  }
  auto const guard = bracket(wants_null ? prec::primary : prec::unary, needed);
  fill(wants_null ? "`null`::is_null($e0)" : "!`null`::is_null($e0)", value);
}

inline void translator::write(is_null node, ref /*at*/, prec needed) { write_null_test(node.value, true, needed); }

inline void translator::write(is_type node, ref /*at*/, prec needed) { write_type_test(node, true, needed); }

inline void translator::write_type_test(is_type test, bool wanted, prec needed) {
  type const from = ir.type_of(test.value);
  type_kind const kind = ir[test.target].kind;
  if (is_sum(ir, ir[from].declared) && sum_of(ir, ir[test.target].declared) == ir[from].declared) {
    auto const guard = bracket(wanted ? prec::primary : prec::unary, needed);
    fill(wanted ? "matches!($.p0, " : "!matches!($.p0, ", test.value);
    write_variant_pattern(ir[test.target].declared);
    return put(')');
  }
  if (is_object(ir, from) && !is_interface(ir, test.target)) {
    use("view");
    put("::<", test.target, ">(");
    write_borrowed(test.value, true);
    return put(wanted ? ").is_some()" : ").is_none()");
  }
  if (from == type::string_index_option && test.target != from) {
    receiver(test.value);
    return put((kind == type_kind::string_index) == wanted ? ".is_some()" : ".is_none()");
  }
  bool const is_certain = !is_object(ir, from) && is_subtype(ir, from, test.target);
  bool const negates = wanted == (kind == type_kind::value_result && !is_certain);
  auto const guard = bracket(negates ? prec::unary : prec::primary, needed);
  if (negates) put('!');
  if (is_object(ir, from)) {
    use("is");
    put("::<", test.target, ">(");
    write_object_argument(test.value);
    return put(')');
  }
  fill(is_certain                          ? "matches!($.p0, _)"
       : kind == type_kind::safe_generator ? "$.p0.is_safe()"
       : kind == type_kind::list           ? "matches!($.p0, `Listed`::List(_))"
       : kind == type_kind::list_builder   ? "matches!($.p0, `Listed`::Builder(_))"
       : kind == type_kind::map            ? "matches!($.p0, `Mapped`::Map(_))"
       : kind == type_kind::map_builder    ? "matches!($.p0, `Mapped`::Builder(_))"
                                           : "$.p0.is_done()",
       test.value);
}

}  // namespace tempest::rust
