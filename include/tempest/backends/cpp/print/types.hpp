// C++'s names, types and conversions.
#pragma once

#include <tempest/analysis/library_names.hpp>
#include <tempest/backends/cpp/print/translator.hpp>

namespace tempest::cpp {

inline translator::translator(store& nodes)
    : base(nodes, nodes.problems, language, operation_table), ir(nodes), members(nodes), ranges_(nodes) {}

inline void translator::enter_library(symbol library) {
  library_ = library;
  imported_names_.clear();
  id_marks<name> type_names;
  for (symbol const seen : libraries_seen_by(ir, library)) {
    for_declarations(ir, seen, [&](symbol id) {
      if (is_nominal(ir[id].role)) type_names.insert(ir.spelled(id));
      if (seen != library && ir[ir[id].owner].role == role::module) imported_names_.insert(ir.spelled(id));
      for (symbol const parameter : ir[ir.definition_of(id).type_parameters]) type_names.insert(ir.spelled(parameter));
    });
  }
  for (symbol const other : ir.libraries) {
    std::string const root = type_names.contains(ir.spelled(other)) ? "::" : "";
    qualifiers_[other] = ir.names.intern(root + std::string(ir.spelling(other)) + "::");
  }
}

inline void translator::enter_module(symbol module, std::span<ref const> top_level) {
  module_ = module;
  ranges_.note_constants(top_level);
  for (ref const step : top_level) {
    if (defines_constant(ir, step)) constants_.insert(first_symbol(ir, step));
  }
}

inline void translator::enter_type(symbol nominal) {
  nominal_ = nominal;
  if (!present(nominal)) return;
  auto const supertypes = ir[ir.definition_of(nominal).supertypes];
  bool const extends_last = supertypes.size() == 1 && ir[supertypes.front()].declared == last_entered_ &&
                            ir[last_entered_].owner == ir[nominal].owner;
  last_entered_ = nominal;
  if (!extends_last) hidden_.clear();
  for (type const above : extends_last ? std::vector{ir[nominal].type} : ancestry(ir, ir[nominal].type)) {
    symbol const owner = ir[above].declared;
    if (ir.enclosing(owner, role::library) != library_) hidden_.insert(ir.spelled(owner));
    for (symbol const member : ir.definition_of(owner).members) hidden_.insert(ir.spelled(member));
  }
}

inline bool translator::is_hidden_here(symbol id) const {
  if (!present(nominal_)) return false;
  std::string_view const spelling = ir.spelling(id);
  return hidden_.contains(ir.spelled(id)) || spelling.find('_') != std::string_view::npos ||
         spelling == "AnyValueBase" || spelling == "Shared";
}

/// Whether argument-dependent lookup might find another function. No name in `std` or the runtime has a capital.
inline bool translator::may_meet_namesake(call node) const {
  auto const values = ir[node.arguments];
  if (std::ranges::all_of(values, [&](ref value) { return is_scalar(ir.type_of(value)); })) return false;
  return std::ranges::none_of(ir.spelling(node.callee), ascii::is_upper) || is_generic(ir, frame_.function) ||
         imported_names_.contains(ir.spelled(node.callee)) || ascii::is_upper(ir.spelling(node.callee).front());
}

inline void translator::qualifier(symbol library) { put(ir[qualifiers_.at(library)]); }

inline void translator::own_name(symbol id) {
  role const kind = ir[id].role;
  if (kind == role::getter || kind == role::setter) {
    return put(kind == role::getter ? getter_spelling(ir, names, id) : setter_spelling(ir, names, id));
  }
  put(ir.spelling(id));
}

inline void translator::reference(symbol id) {
  symbol const owner = ir[id].owner;
  if (!present(owner) || ir[id].role == role::type_parameter) return put(ir.spelling(id));
  if (ir[owner].role != role::module) {
    put(owner, present(ir.definition_of(owner).type_parameters) ? "<>::" : "::");
  } else if (ir[owner].owner != library_ || is_hidden_here(id)) {
    qualifier(ir[owner].owner);
  }
  if (ir[id].role == role::function && id != frame_.function && !is_generic(ir, frame_.function)) called.insert(id);
  put(ir.spelling(id));
}

inline void translator::storage_name(symbol variable) {
  put(has_accessor(ir, variable) ? derived_spelling(ir, names, value_name, variable) : ir.spelling(variable));
}

inline void translator::storage(symbol variable) {
  if (!has_accessor(ir, variable)) return reference(variable);
  symbol const owner = ir[variable].owner;
  if (ir[owner].role != role::module) {
    put(owner, present(ir.definition_of(owner).type_parameters) ? "<>::" : "::");
  } else if (ir[owner].owner != library_ || present(nominal_)) {
    qualifier(ir[owner].owner);
  }
  storage_name(variable);
}

inline void translator::write_type_arguments(types arguments) {
  auto const items = ir[arguments];
  for (type const& item : items) put(&item == items.data() ? "<" : ", ", item);
  if (!items.empty()) put('>');
}

inline void translator::parameter_type(type of, bool is_dispatched) {
  if (is_scalar(of)) return put(of);
  is_dispatched&& ir[of].kind == type_kind::parameter ? put("core::Arg<", of, '>') : put("const ", of, '&');
}

inline void translator::signature_type(type function) {
  auto const parameters = ir.types.arguments(function);
  put(ir[function].result, '(');
  for (type const& parameter : parameters) {
    if (&parameter != parameters.data()) put(", ");
    parameter_type(parameter, true);
  }
  put(')');
}

inline void translator::core_type(type of) {
  type_kind const kind = ir[of].kind;
  bool const is_object = kind == type_kind::empty || kind == type_kind::console || kind == type_kind::date ||
                         (kind >= type_kind::promise && kind <= type_kind::safe_generator);
  bool const is_result = kind == type_kind::value_result || kind == type_kind::done_result;
  type_kind const named = is_result ? type_kind::generator_result : kind == type_kind::mapped ? type_kind::map : kind;
  put(is_object ? "std::shared_ptr<core::" : "core::", about(named).name);
  write_type_arguments(ir[of].arguments);
  if (is_object) put('>');
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  switch (shape.kind) {
    case type_kind::void_: return put("void");
    case type_kind::invalid: return put("core::Never");
    case type_kind::boolean: return put("bool");
    case type_kind::int64: return put("int64_t");
    case type_kind::float64: return put("double");
    case type_kind::string: return put("core::Str");
    case type_kind::http_reply: uses_net = true; return put("core::net::Reply");
    case type_kind::parameter: return put(shape.declared);
    case type_kind::function: return put("std::function<"), signature_type(of), put('>');
    case type_kind::nominal:
      put("std::shared_ptr<", shape.declared);
      write_type_arguments(shape.arguments);
      return put('>');
    case type_kind::nullable: {
      type const inner = ir.types.argument(of);
      if (is_pointer(ir, inner)) return put(inner);
      return put(ir[inner].kind == type_kind::parameter ? "core::Nullable<" : "core::NullableParam<", inner, '>');
    }
    default: return is_scalar(of) ? put("int32_t") : core_type(of);
  }
}

/// Whether C++ makes this conversion unasked. Anything but an object is boxed on its way to AnyValue.
inline bool translator::converts_itself(upcast node, ref at) const {
  type const from = ir.types.non_null(ir.type_of(node.value));
  if (ir[ir.types.non_null(ir.type_of(at))].kind == type_kind::parameter) return false;
  return ir.types.non_null(ir.type_of(at)) != type::any || from == type::any ||
         (ir[from].kind == type_kind::nominal && !ir[ir[from].declared].is(flags::connected));
}

inline void translator::write(upcast node, ref at, prec needed) {
  if (has_one_form(ir, ir.type_of(node.value), ir.type_of(at))) return expression(node.value, needed);
  if (ir[ir.types.non_null(ir.type_of(at))].kind == type_kind::parameter) {
    return put("core::widen<", ir.type_of(at), ">(", node.value, ')');
  }
  converts_itself(node, at) ? put(ir.type_of(at), '(', node.value, ')') : put("core::to_any(", node.value, ')');
}

inline void translator::cast_subject(ref value) {
  is_pointer(ir, ir.type_of(value)) ? put('(', value, ')') : put("(core::to_any(", value, "))");
}

inline void translator::write(downcast node, ref at, prec needed) {
  if (has_one_form(ir, ir.type_of(node.value), ir.type_of(at))) return expression(node.value, needed);
  put("core::as<", ir.type_of(at), '>');
  cast_subject(node.value);
}

inline void translator::type_test(is_type node, bool wanted, prec needed) {
  type_kind const target = ir[node.target].kind;
  bool const is_builder = target == type_kind::list_builder || target == type_kind::map_builder;
  bool const is_frozen = target == type_kind::list || target == type_kind::map;
  if (!has_one_form(ir, ir.type_of(node.value), node.target)) {
    auto const guard = bracket(wanted ? prec::primary : prec::unary, needed);
    put(wanted ? "core::is" : "!core::is",
        is_builder  ? "_boxed_builder<"
        : is_frozen ? "_boxed_frozen<"
                    : "<",
        node.target, '>');
    return cast_subject(node.value);
  }
  auto const either = [&](bool is_plain, std::string_view plain, std::string_view opposite, prec level) {
    spell(spell::pattern(is_plain == wanted ? plain : opposite, level), std::span(&node.value, 1), ref::none, needed);
  };
  if (target == type_kind::string_index || target == type_kind::no_string_index) {
    either(target == type_kind::no_string_index, "$<0 == core::no_index", "$<0 != core::no_index", prec::comparison);
  } else if (is_builder || is_frozen) {
    either(is_builder, "core::is_builder($0)", "!core::is_builder($0)", prec::unary);
  } else if (target == type_kind::value_result || target == type_kind::done_result) {
    either(target == type_kind::done_result, "$.0.is_done", "!$.0.is_done", prec::unary);
  } else {
    either(true, "(static_cast<void>($0), true)", "(static_cast<void>($0), false)", prec::primary);
  }
}

inline void translator::write(is_type node, ref /*at*/, prec needed) { type_test(node, true, needed); }

inline void translator::null_test(ref value, bool wanted, prec needed) {
  bool const is_open = ir[ir.type_of(value)].kind == type_kind::parameter;
  auto const guard = bracket(!is_open ? prec::comparison : wanted ? prec::primary : prec::unary, needed);
  if (is_open) return put(wanted ? "core::is_null(" : "!core::is_null(", value, ')');
  put(bound{value, prec::unary}, wanted ? " == nullptr" : " != nullptr");
}

inline void translator::write(is_null node, ref /*at*/, prec needed) { null_test(node.value, true, needed); }

inline void translator::write(some node, ref at, prec needed) {
  if (is_pointer(ir, ir.type_of(at))) return expression(node.value, needed);
  put(ir.type_of(at), '(');
  fitted(node.value);
  put(')');
}

inline void translator::write(non_null node, ref at, prec needed) {
  type const of = ir.type_of(at);
  if (is_pointer(ir, of)) return expression(node.value, needed);
  if (ir[of].kind == type_kind::parameter) return put("core::non_null<", of, ">(", node.value, ')');
  auto const guard = bracket(prec::unary, needed);
  put('*', bound{node.value, prec::unary});
}

}  // namespace tempest::cpp
