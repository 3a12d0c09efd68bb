// C++'s names, types and conversions.
#pragma once

#include <tempest/backends/cpp/print/translator.hpp>

namespace tempest::cpp {

// Names.

inline void translator::write_namespace(symbol library) {
  put(scope.is_namespace_hidden(library) ? "::" : "", ir.spelling(library), "::");
}

inline void translator::write_own_name(symbol id) {
  if (ir[id].role == role::getter) return put(getter_spelling(ir, names, id));
  if (ir[id].role == role::setter) return put(setter_spelling(ir, names, id));
  put(ir.spelling(id));
}

/// What must stand before the name of a member of a type or a module.
inline void translator::write_owner(symbol id, bool is_hidden) {
  symbol const owner = ir[id].owner;
  mentions_testing = mentions_testing || owner == testing_module;
  if (ir[owner].role != role::module) return put(owner, is_generic(ir, owner) ? "<>::" : "::");
  if (is_hidden || ir[owner].owner != scope.library()) write_namespace(ir[owner].owner);
}

inline void translator::reference(symbol id) {
  if (present(ir[id].owner) && ir[id].role != role::type_parameter) write_owner(id, scope.is_hidden(id));
  if (ir[id].role == role::function && id != frame_.function && !is_generic(ir, frame_.function)) called.insert(id);
  put(ir.spelling(id));
}

inline void translator::write_storage_name(symbol variable) {
  put(has_accessor(ir, variable) ? derived_spelling(ir, names, value_name, variable) : ir.spelling(variable));
}

inline void translator::write_storage(symbol variable) {
  if (!has_accessor(ir, variable)) return reference(variable);
  write_owner(variable, present(scope.nominal()));
  write_storage_name(variable);
}

// Types.

inline void translator::write_type_arguments(types arguments) {
  auto const items = ir[arguments];
  for (type const& item : items) put(&item == items.data() ? "<" : ", ", item);
  if (!items.empty()) put('>');
}

inline void translator::write_struct(type nominal) {
  put(ir[nominal].declared);
  write_type_arguments(ir[nominal].arguments);
}

inline void translator::write_parameter_type(type of, bool is_dispatched) {
  if (is_scalar(ir, of)) return put(of);
  bool const may_be_scalar = ir[of].kind == type_kind::parameter || is_written_in_line(ir, ir[of].declared);
  if (is_dispatched && may_be_scalar) return put("core::Arg<", of, '>');
  put("const ", of, '&');
}

inline void translator::write_signature_type(type function) {
  auto const parameters = ir.types.arguments(function);
  put(ir[function].result, '(');
  for (type const& parameter : parameters) {
    if (&parameter != parameters.data()) put(", ");
    write_parameter_type(parameter, true);
  }
  put(')');
}

inline void translator::write_core_type(type of) {
  type_kind const kind = ir[of].kind;
  std::string_view const own_spelling = core_type_spelling(kind);
  uses_net = uses_net || kind == type_kind::http_reply;
  if (contains(bytes_kinds, kind)) import_for_host(bytes_include);
  if (is_runtime_class(kind)) put("std::shared_ptr<");
  if (own_spelling.empty()) put("core::", about(kind).name);
  put(own_spelling);
  write_type_arguments(ir[of].arguments);
  if (is_runtime_class(kind)) put('>');
}

inline void translator::write_type(type of) {
  switch (ir[of].kind) {
    case type_kind::parameter: return put(ir[of].declared);
    case type_kind::function:
      put("std::function<");
      write_signature_type(of);
      return put('>');
    case type_kind::nominal:
      if (inline_type(of)) return;
      if (!is_object(ir, of)) return write_struct(of);
      put("std::shared_ptr<");
      write_struct(of);
      return put('>');
    case type_kind::nullable: {
      type const inner = ir.types.argument(of);
      if (is_pointer(ir, inner)) return put(inner);
      return put(ir[inner].kind == type_kind::parameter ? "core::Nullable<" : "core::NullableParam<", inner, '>');
    }
    default: return write_core_type(of);
  }
}

// Conversions.

/// `T(value)`, for the type of `conversion`.
inline void translator::write_converted(ref value, ref conversion) {
  put(ir.type_of(conversion), '(');
  write_fitted(value);
  put(')');
}

inline void translator::write(upcast node, ref at, prec needed) {
  type const to = ir.type_of(at);
  if (has_one_form(ir, ir.type_of(node.value), to)) return expression(node.value, needed);
  if (converts_itself(ir, at)) return put(to, '(', node.value, ')');
  if (ir[ir.types.non_null(to)].kind == type_kind::parameter) return put("core::widen<", to, ">(", node.value, ')');
  put("core::to_any(", node.value, ')');
}

inline void translator::write_cast_subject(ref value) {
  if (is_pointer(ir, ir.type_of(value)) && !is_collection(ir, ir.type_of(value))) return put('(', value, ')');
  put("(core::to_any(", value, "))");
}

inline void translator::write(downcast node, ref at, prec needed) {
  if (recasts_collection(ir, at)) return put("core::narrow<", ir.type_of(at), ">(", node.value, ')');
  if (has_one_form(ir, ir.type_of(node.value), ir.type_of(at))) return expression(node.value, needed);
  put("core::as<", ir.type_of(at), '>');
  write_cast_subject(node.value);
}

inline void translator::write(some node, ref at, prec needed) {
  if (is_pointer(ir, ir.type_of(at))) return expression(node.value, needed);
  write_converted(node.value, at);
}

inline void translator::write(non_null node, ref at, prec needed) {
  type const of = ir.type_of(at);
  if (is_pointer(ir, of)) return expression(node.value, needed);
  if (ir[of].kind == type_kind::parameter) return put("core::non_null<", of, ">(", node.value, ')');
  auto const guard = bracket(prec::unary, needed);
  put('*', bound{node.value, prec::unary});
}

// Tests.

inline void translator::write_type_test(is_type node, bool wanted, prec needed) {
  type_test const test = test_for(ir[node.target].kind);
  if (has_one_form(ir, ir.type_of(node.value), node.target)) {
    auto const guard = bracket(test.level, needed);
    return fill(wanted ? test.holds : test.fails, node.value);
  }
  auto const guard = bracket(wanted ? prec::primary : prec::unary, needed);
  put(wanted ? "" : "!", test.of_any_value, '<', node.target, '>');
  write_cast_subject(node.value);
}

inline void translator::write_null_test(ref value, bool wanted, prec needed) {
  if (ir[ir.type_of(value)].kind == type_kind::parameter) {
    auto const guard = bracket(wanted ? prec::primary : prec::unary, needed);
    return put(wanted ? "core::is_null(" : "!core::is_null(", value, ')');
  }
  auto const guard = bracket(prec::comparison, needed);
  put(bound{value, prec::unary}, wanted ? " == nullptr" : " != nullptr");
}

}  // namespace tempest::cpp
