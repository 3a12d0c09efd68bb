// Java's names, types, casts and type tests.
#pragma once

#include <tempest/backends/java/print/translator.hpp>

namespace tempest::java {

namespace detail {

/// The class that holds a value of a core type, boxed if it is primitive.
constexpr std::string_view class_of(type_kind kind) {
  switch (kind) {
    case type_kind::void_:
    case type_kind::never: return "Void";
    case type_kind::boolean: return "Boolean";
    case type_kind::int32:
    case type_kind::string_index:
    case type_kind::no_string_index:
    case type_kind::string_index_option: return "Integer";
    case type_kind::int64: return "Long";
    case type_kind::float64: return "Double";
    case type_kind::empty: return "Optional";
    case type_kind::bit_vector: return "BitSet";
    case type_kind::date: return "LocalDate";
    case type_kind::list:
    case type_kind::listed:
    case type_kind::list_builder: return "List";
    case type_kind::map:
    case type_kind::mapped:
    case type_kind::map_builder:
    case type_kind::pair: return "Map";
    case type_kind::queue: return "Deque";
    case type_kind::promise:
    case type_kind::promise_builder: return "CompletableFuture";
    case type_kind::none:
    case type_kind::invalid:
    case type_kind::any: return "Object";
    default: return about(kind).name;
  }
}

struct primitive_names {
  std::string_view keyword, cell, zero;
};

constexpr primitive_names names_of(char letter) {
  switch (letter) {
    case 'I': return {"int", ".OfInt", "0"};
    case 'L': return {"long", ".OfLong", "0L"};
    case 'D': return {"double", ".OfDouble", "0.0"};
    case 'Z': return {"boolean", ".OfBoolean", "false"};
    default: return {"void", "", "null"};
  }
}

}  // namespace detail

/// How the names end of the runtime's members that keep a value of this type unboxed. Empty if there are none.
inline std::string_view translator::unboxed_suffix(type of) const {
  constexpr std::size_t prefix = std::string_view(".Of").size();
  return ir.optimise && is_primitive(of) ? detail::names_of(letter_of(of)).cell.substr(prefix) : "";
}

/// The same for a generator, which gains nothing for a Boolean.
inline std::string_view translator::yield_suffix(type of) const {
  return of == type::boolean ? "" : unboxed_suffix(of);
}

inline void translator::write_class(class_name wanted) {
  if (!file.admits(wanted)) put(wanted.package, '.');
  put(wanted.simple);
}

inline void translator::use(std::string_view name) {
  if (name.front() == '<' || name.front() == '{') return witness(name.substr(1, name.size() - 2), name.front() == '{');
  write_class(file.known(name));
}

inline void translator::witness(std::string_view letters, bool is_constructor) {
  std::array<type, 3> arguments{};
  for (std::size_t at = 0; at < letters.size(); ++at) arguments[at] = op_type_argument(operation_, letters[at]);
  auto const given = std::span<type const>(arguments).first(letters.size());
  if (typed_ != operation_ || holds_function(given)) return type_list(given);
  if (is_constructor) put("<>");
}

inline void translator::storage_name(symbol variable) {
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
    return put(owner, '.', members.name_of(id, role::getter), "()");
  }
  class_name const holder = is_static && kind == role::function
                                ? file.of_type(owner)
                                : file.holder(ir.enclosing(id, role::module), part_of(ir, id));
  // A lambda of the top level may use a variable that is declared, or assigned, only further on.
  bool const may_be_early = kind == role::variable && frame_.within_top_level && !frame_.initialises;
  bool const is_hidden = frame_.within_generator && is_listed(generator_methods, ir.spelling(id));
  if (holder != current || may_be_early || is_hidden) write_class(holder), put('.');
  if (kind == role::variable) return storage_name(id);
  put(members.name_of(id, kind));
}

inline void translator::type_list(std::span<type const> items) {
  for (type const& item : items) {
    put(&item == items.data() ? "<" : ", ");
    write_type(item, general_slot);
  }
  if (!items.empty()) put('>');
}

inline bool translator::holds_function(std::span<type const> items) const {
  return std::any_of(items.begin(), items.end(), [&](type item) { return is_function(item); });
}

inline void translator::function_type(functional_interface const& form, type of) {
  auto const parameters = ir.types.arguments(of);
  if (parameters.size() > max_function_arity) {
    ir.problems.error("Unsupported", {ir[frame_.function].at},
                      "in Java a function value takes at most " + std::to_string(max_function_arity) + " parameters");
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

inline void translator::raw_type(type of) {
  type_shape const& shape = ir[of];
  if (!is_core(shape.kind)) return put(shape.declared);
  use(detail::class_of(shape.kind));
  if (shape.kind == type_kind::pair) put(".Entry");
}

inline void translator::write_type(type of, type slot) {
  if (of == type::void_ || (is_primitive(of) && is_primitive(slot)))
    return put(detail::names_of(letter_of(of)).keyword);
  of = ir.types.non_null(of);
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::function) return function_type(interface_for(ir, slot, of), of);
  raw_type(of);
  if (of == type::empty) return fill("<? super `Object`>");
  if (shape.kind == type_kind::cell && is_primitive(ir.types.argument(of))) {
    return put(detail::names_of(letter_of(ir.types.argument(of))).cell);
  }
  write_type_arguments(shape.arguments);
}

inline void translator::annotated_type(type of, type slot) {
  if (ir.types.is_nullable(of)) fill("@`Nullable` ");
  write_type(of, slot);
}

inline void translator::type_parameters(symbol generic) {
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

/// Whether a type and its supertype are one type in Java.
inline bool translator::has_one_form(type left, type right) const {
  type_kind const below = ir[ir.types.non_null(left)].kind, above = ir[ir.types.non_null(right)].kind;
  return is_core(below) && is_core(above) && detail::class_of(below) == detail::class_of(above);
}

/// Java refuses a test or a cast that the operand's own type settles, so it must not see past an `upcast`.
inline void translator::cast_subject(ref value) {
  ref inner = value;
  while (ir.is<non_null, some>(inner)) inner = converted_value(ir, inner);
  if (!ir.is<upcast, if_>(inner) && !is_primitive(ir.type_of(value))) return expression(value, prec::number);
  fill("`Core`.");
  type const seen = ir.type_of(value);
  type_list({&seen, 1});
  put("as(");
  fitted(value, general_slot);
  put(')');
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
  cast_subject(node.value);
  put(" instanceof ");
  if (wanted == type_kind::map_builder) return use("HashMap");
  wanted == type_kind::function ? use(interface_for(ir, general_slot, node.target).name) : raw_type(node.target);
}

inline void translator::write(is_as node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::comparison, needed);
  put(node.value, " instanceof ");
  write_type(ir[node.variable].type, general_slot);
  put(' ', node.variable);
}

inline void translator::write(upcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (has_one_form(from, to)) {
    if (typed_ == at) typed_ = node.value;
    return expression(node.value, needed);
  }
  if (is_function(from)) {
    fill("`Core`.");
    type_list({&from, 1});
    put("as(");
    fitted(node.value, general_slot);
    return put(')');
  }
  // Unless they are objects, the sides of a conditional are promoted to one kind of number.
  if (typed_ == at || !is_primitive(ir.types.non_null(from))) return expression(node.value, needed);
  auto const guard = bracket(prec::unary, needed);
  fill("(`Object`) ");
  expression(node.value, prec::number);
}

inline void translator::write(downcast node, ref at, prec needed) {
  type const from = ir.type_of(node.value), to = ir.type_of(at);
  if (has_one_form(to, from)) return expression(node.value, needed);
  if (!is_checked_cast(ir, from, to)) {
    fill("`Core`.");
    type_list({&to, 1});
    return put("cast(", node.value, ')');
  }
  auto const guard = bracket(prec::unary, needed);
  put('(');
  write_type(to, general_slot);
  put(") ");
  cast_subject(node.value);
}

/// A primitive side of a conditional would unbox the other, which may be null.
inline void translator::write(some node, ref at, prec needed) {
  type const held = ir.type_of(node.value);
  if (typed_ == at) {
    typed_ = node.value;
  } else if (is_primitive(held)) {
    raw_type(held);
    return put(".valueOf(", node.value, ')');
  }
  expression(node.value, needed);
}

}  // namespace tempest::java
