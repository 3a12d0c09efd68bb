// Casts, and the conversions to and from null.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// The function that makes a `to` of a `from`, neither of which is nullable.
inline void translator::converter(type from, type to) {
  if (to == type::any) return fill("`AnyValue`::new");
  if (is_sum(ir, ir[to].declared))
    return put(ir[to].declared), write_types("::<", ir.types.arguments(to), ">"), put("::new");
  if (is_interface(ir, to)) return put(ir[to].declared, "::new");
  if (from == type::string_index) return use("Some");
  if (ir[from].kind == type_kind::parameter) return fill("`Into`::<"), put(to, ">::into");
  to == type::string_index_option ? fill("`Option`::<usize>") : use(about(ir[to].kind).name);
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
  if (is_case && (ir.is<new_>(node.value) || !is_unit_case(ir[from].declared))) return variant(node.value, to);
  if (!ir.types.is_nullable(to)) return converter(from, to), fill("$($t0$)", node.value);
  typed(node.value, prec::primary);
  put(".map(");
  converter(ir.types.non_null(from), ir.types.non_null(to));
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

inline void translator::raw_non_null(ref node) {
  if (holding_of(node) == holding::value) return expression(node);
  fill("`null`::known($.p0.as_ref())", ir.as<non_null>(node).value);
}

/// For the runtime's `is` and `cast`, which take a value or a reference.
inline void translator::object_argument(ref node) {
  holding const held = holding_of(node);
  held == holding::value || held == holding::trait_self ? expression(node) : borrowed(node);
}

inline void translator::raw_downcast(ref node, prec needed) {
  ref const value = ir.as<downcast>(node).value;
  type const to = ir.type_of(node);
  if (to == ir.type_of(value) && !narrows_in_place(ir, node)) return expression(value, needed);
  if (narrows_in_place(ir, node)) return use("narrow"), put("::<", to, ">("), borrowed(value, true), put(')');
  if (ir.type_of(value) == type::any && !is_interface(ir, to)) {
    use("from_any");
    put("::<", to, ">(");
    borrowed(value, true);
    return put(')');
  }
  if (is_interface(ir, to)) return fill("`null`::known(`cast`::<$R>(", {}, node), object_argument(value), put("))");
  if (to == type::string_index) return fill("`null`::known($0)", value);
  if (to == type::no_string_index) {
    return is_harmless(ir.effects_of(value)) ? use("NoStringIndex") : fill("{ let _ = $0; `NoStringIndex` }", value);
  }
  use(about(ir[to].kind).name);
  put("::from(", value, ')');
}

inline void translator::null_test(ref value, bool wants_null, prec needed) {
  if (ir.types.is_nullable(ir.type_of(value))) return receiver(value), put(wants_null ? ".is_none()" : ".is_some()");
  auto const guard = bracket(wants_null ? prec::primary : prec::unary, needed);
  fill(wants_null ? "`null`::is_null($e0)" : "!`null`::is_null($e0)", value);
}

inline void translator::write(is_null node, ref /*at*/, prec needed) { null_test(node.value, true, needed); }

inline void translator::write(is_type node, ref /*at*/, prec needed) { type_test(node, true, needed); }

inline void translator::type_test(is_type test, bool wanted, prec needed) {
  type const from = ir.type_of(test.value);
  type_kind const kind = ir[test.target].kind;
  if (is_sum(ir, ir[from].declared) && sum_of(ir, ir[test.target].declared) == ir[from].declared) {
    auto const guard = bracket(wanted ? prec::primary : prec::unary, needed);
    fill(wanted ? "matches!($.p0, " : "!matches!($.p0, ", test.value);
    return variant_pattern(ir[test.target].declared), put(')');
  }
  if (is_object(ir, from) && !is_interface(ir, test.target)) {
    return use("view"), put("::<", test.target, ">("), borrowed(test.value, true),
           put(wanted ? ").is_some()" : ").is_none()");
  }
  if (from == type::string_index_option && test.target != from) {
    return receiver(test.value), put((kind == type_kind::string_index) == wanted ? ".is_some()" : ".is_none()");
  }
  bool const is_certain = !is_object(ir, from) && is_subtype(ir, from, test.target);
  bool const negates = wanted == (kind == type_kind::value_result && !is_certain);
  auto const guard = bracket(negates ? prec::unary : prec::primary, needed);
  if (negates) put('!');
  if (is_object(ir, from)) return use("is"), put("::<", test.target, ">("), object_argument(test.value), put(')');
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
