// Java's names, types, casts and type tests.
#pragma once

#include <tempest/backends/java/print/translator.hpp>
#include <tempest/support/format.hpp>

namespace tempest::java {

inline void translator::write_class(class_name wanted) {
  if (!file.admits(wanted)) put(wanted.package, '.');
  put(wanted.simple);
}

inline void translator::use(std::string_view name) {
  if (name.front() == '<' || name.front() == '{')
    return write_witness(name.substr(1, name.size() - 2), name.front() == '{');
  write_class(file.known(name));
}

/// The type arguments, such as `TU`, of the operation being written, unless its context settles them.
inline void translator::write_witness(std::string_view letters, bool is_constructor) {
  std::array<type, 3> arguments{};
  for (std::size_t at = 0; at < letters.size(); ++at) arguments[at] = op_type_argument(operation_, letters[at]);
  auto const given = std::span<type const>(arguments).first(letters.size());
  if (typed_ != operation_ || holds_function(ir, given)) return write_type_list(given);
  if (is_constructor) put("<>");
}

inline void translator::write_storage_name(symbol variable) {
  symbol const owner = ir[variable].owner;
  if (is_nominal(ir[owner].role)) put(ir.spelling(owner), '$');
  put(ir.spelling(variable));
}

inline void translator::reference(symbol id) {
  role const kind = ir[id].role;
  if (is_nominal(kind)) return write_class(file.of_type(id));
  if (kind == role::receiver && frame_.within_generator) put(current.simple, '.');
  if (kind != role::function && kind != role::variable) return put(ir.spelling(id));
  symbol const owner = ir[id].owner;
  bool const is_static = is_nominal(ir[owner].role);
  if (is_static && kind == role::variable &&
      (ir[owner].is(flags::connected) || file.of_type(owner).package != current.package)) {
    return put(owner, '.', member_name(ir, id, role::getter), "()");
  }
  class_name const holder = file.holder_of(id);
  // A lambda of the top level may use a variable that is declared, or assigned, only further on.
  bool const may_be_early = kind == role::variable && frame_.is_nested && !present(frame_.function);
  bool const is_hidden = frame_.within_generator && is_listed(generator_methods, ir.spelling(id));
  if (holder != current || may_be_early || is_hidden) {
    write_class(holder);
    put('.');
  }
  if (kind == role::variable) return write_storage_name(id);
  put(member_name(ir, id, kind));
}

inline void translator::write_type_list(std::span<type const> items) {
  for (type const& item : items) {
    put(&item == items.data() ? "<" : ", ");
    write_type(item, general_slot);
  }
  if (!items.empty()) put('>');
}

inline void translator::write_function_type(functional_interface const& form, type of) {
  auto const parameters = ir.types.arguments(of);
  if (parameters.size() > max_function_arity) {
    problems.error("Unsupported", {ir[frame_.function].at},
                   fmt::format("in Java a function value takes at most {} parameters", max_function_arity));
  }
  if (parameters.size() > 2) {
    use("Functions");
    put('.', form.name);
    number(count_of(parameters));
  } else {
    use(form.name);
  }
  bool is_first = true;
  auto const argument = [&](type part) {
    put(std::exchange(is_first, false) ? "<" : ", ");
    write_type(part, general_slot);
  };
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    if (form.boxes(at)) argument(parameters[at]);
  }
  if (form.result == 'O') argument(ir[of].result);
  if (!is_first) put('>');
}

inline void translator::write_raw_type(type of) {
  type_shape const& shape = ir[of];
  if (inline_type(of)) return;
  if (!is_core(shape.kind)) return put(shape.declared);
  if (of == type::bytes) return put("byte[]");
  use(class_of(shape.kind));
  if (shape.kind == type_kind::pair) put(".Entry");
}

inline void translator::write_type(type of, type slot) {
  if (of == type::void_ || (is_primitive(of) && is_primitive(slot))) return put(primitive_of(of).keyword);
  if (of == slot && !narrow_keyword(of).empty()) return put(narrow_keyword(of));
  of = ir.types.non_null(of);
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::function) return write_function_type(interface_for(ir, slot, of), of);
  write_raw_type(of);
  if (of == type::empty) return fill("<? super `Object`>");
  if (shape.kind == type_kind::cell && is_primitive(ir.types.argument(of))) {
    return put(".Of", primitive_of(ir.types.argument(of)).suffix);
  }
  write_type_arguments(shape.arguments);
}

inline void translator::write_annotated_type(type of, type slot) {
  if (ir.types.is_nullable(of)) fill("@`Nullable` ");
  write_type(of, slot);
}

inline void translator::write_type_parameters(symbol generic) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "<" : ", ", parameter);
    std::string_view joint = " extends ";
    for (type const limit : ir[ir.definition_of(parameter).supertypes]) {
      if (limit == type::any) continue;
      put(std::exchange(joint, " & "));
      write_type(limit, general_slot);
    }
  }
  if (!parameters.empty()) put('>');
}

/// Gives an expression the type that it would have in `slot`, where its context would give it none or another.
inline void translator::write_with_type(ref value, type slot) {
  fill("`Core`.<");
  write_type(ir.type_of(value), slot);
  put(">as(");
  write_typed(value);
  put(')');
}

/// Java refuses a test or a cast that the operand's own type settles, so it must not see past an `upcast`.
inline void translator::write_cast_subject(ref value) {
  ref inner = value;
  while (ir.is<non_null, some>(inner)) inner = converted_value(ir, inner);
  type const seen = ir.type_of(value);
  bool const may_differ = ir.is<upcast, if_>(inner) && !is_function(ir, seen);
  if (may_differ || is_primitive(seen)) return write_with_type(value, general_slot);
  expression(value, prec::number);
}

inline void translator::write(is_type node, ref /*at*/, prec needed) {
  type_kind const wanted = ir[node.target].kind;
  if (wanted == type_kind::list) return fill("`Lists`.isList($0)", node.value);
  if (wanted == type_kind::list_builder) return fill("`Lists`.isBuilder($0)", node.value);
  if (wanted == type_kind::map) return fill("`Maps`.isMap($0)", node.value);
  auto const guard = bracket(prec::comparison, needed);
  bool const is_index = node.target == type::string_index || node.target == type::no_string_index;
  if (is_index && is_primitive(ir.type_of(node.value))) {
    return fill(node.target == type::string_index ? "$<0 >= 0" : "$<0 < 0", node.value);
  }
  write_cast_subject(node.value);
  put(" instanceof ");
  if (wanted == type_kind::map_builder) return use("HashMap");
  if (wanted == type_kind::function) return use(interface_for(ir, general_slot, node.target).name);
  write_raw_type(node.target);
}

inline void translator::write(is_as node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::comparison, needed);
  put(node.value, " instanceof ");
  write_type(ir[node.variable].type, general_slot);
  put(' ', node.variable);
}

inline void translator::write(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (has_one_form(ir, from, to)) {
    if (typed_ == at) typed_ = node.value;
    return expression(node.value, needed);
  }
  if (is_function(ir, from)) return write_with_type(node.value, general_slot);
  // Unless they are objects, the sides of a conditional are promoted to one kind of number.
  if (typed_ == at || !is_primitive(ir.types.non_null(from))) return expression(node.value, needed);
  auto const guard = bracket(prec::unary, needed);
  fill("(`Object`) ");
  expression(node.value, prec::number);
}

inline void translator::write(downcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (has_one_form(ir, to, from)) return expression(node.value, needed);
  if (!is_checked_cast(ir, from, to)) {
    fill("`Core`.");
    write_type_list({&to, 1});
    return put("cast(", node.value, ')');
  }
  auto const guard = bracket(prec::unary, needed);
  put('(');
  write_type(to, general_slot);
  put(") ");
  write_cast_subject(node.value);
}

/// A primitive side of a conditional would unbox the other, which may be null.
inline void translator::write(some node, ref at, prec needed) {
  type const inner = ir.type_of(node.value);
  if (typed_ == at) {
    typed_ = node.value;
  } else if (is_primitive(inner) || !narrow_keyword(inner).empty()) {
    write_raw_type(inner);
    return put(".valueOf(", node.value, ')');
  }
  expression(node.value, needed);
}

}  // namespace tempest::java
