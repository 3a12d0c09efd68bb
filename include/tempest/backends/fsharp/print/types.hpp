// F#'s types, and mentions of declarations.
#pragma once

#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/backends/fsharp/print/translator.hpp>

namespace tempest::fsharp {

constexpr std::string_view core_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "unit";
    case type_kind::int64: return "int64";
    case type_kind::float64: return "float";
    case type_kind::empty: return "`Tuple`<obj>";
    case type_kind::list_builder: return "`ListBuilder`";
    case type_kind::map_builder: return "`MapBuilder`";
    case type_kind::generator:
    case type_kind::safe_generator: return "seq";
    default: return dotnet::core_spelling(kind).empty() ? "obj" : dotnet::core_spelling(kind);
  }
}

inline void translator::type_list(std::string_view head, std::span<type const> items) {
  fill(head);
  for (type const& item : items) put(&item == items.data() ? "<" : ", "), annotation(item);
  if (!items.empty()) put('>');
}

inline void translator::write_type(type of) {
  brackets const guard(out, ir[of].kind == type_kind::function || form_of(ir, of) == data_form::tuple);
  annotation(of);
}

inline void translator::annotation(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (shape.kind == type_kind::cell) return put(inner.front(), " ref");
  if (is_core(shape.kind)) return type_list(core_spelling(shape.kind), inner);
  if (shape.kind == type_kind::parameter) return put('\'', ir.spelling(shape.declared));
  if (shape.kind == type_kind::nullable) return put(inner.front(), is_twin(ir, of) ? "OrNull" : " option");
  if (shape.kind == type_kind::function) {
    for (type const parameter : inner) put(parameter, " -> ");
    return put(inner.empty() ? "unit -> " : "", shape.result);
  }
  if (form_of(ir, of) == data_form::tuple) {
    for (type const& item : inner) put(&item == inner.data() ? "" : " * ", item);
    return;
  }
  symbol const nominal = type_holding(ir, shape.declared);
  type_name(nominal);
  type_arguments(nominal, shape.arguments);
}

inline void translator::type_name(symbol nominal) {
  file.write_qualifier(out, ir[nominal].owner);
  put(ir.spelling(nominal));
}

inline void translator::type_arguments(symbol generic, types arguments) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  auto const all = ir[arguments];
  for (std::size_t index = 0; index < all.size(); ++index) {
    put(index == 0 ? "<" : ", "), annotation(all[index]);
    if (has_null_twin(ir, parameters[index])) put(", ", ir.types.nullable(all[index]));
  }
  if (!all.empty()) put('>');
}

/// F# takes no sealed type as a bound.
inline bool translator::is_constraint(type bound) const {
  return ir[bound].kind == type_kind::nominal && ir[ir[bound].declared].role == role::interface &&
         form_of(ir, bound) == data_form::object;
}

inline void translator::type_parameters(symbol generic) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "<" : ", ", ir[parameter].type);
    if (has_null_twin(ir, parameter)) put(", ", ir.types.nullable(ir[parameter].type));
  }
  std::string_view joint = " when ";
  for (symbol const parameter : parameters) {
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) {
      if (is_constraint(bound)) put(std::exchange(joint, " and "), ir[parameter].type, " :> ", bound);
    }
  }
  if (!parameters.empty()) put('>');
}

inline void translator::slot(symbol variable) {
  symbol const owner = ir[variable].owner;
  storage const kept = storages.at(variable);
  if (is_nominal(ir[owner].role)) return put(ir.spelling(owner), '\'', ir.spelling(variable));
  bool const has_copy = kept == storage::boxed || (kept == storage::ahead && !ir[variable].is(flags::mutable_));
  put(ir.spelling(variable), has_copy ? "'" : "");
}

inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role != role::function && declared.role != role::variable && declared.role != role::test) {
    return put(ir.spelling(id));
  }
  bool const is_static = is_nominal(ir[declared.owner].role);
  if (declared.role == role::variable && !ir[declared.owner].is(flags::connected)) {
    if (ir.enclosing(id, role::module) == file.module()) return slot(id);
    if (!is_static && declared.is(flags::mutable_)) return file.write_qualifier(out, declared.owner), slot(id);
  }
  if (is_static) {
    type_name(declared.owner), put('.');
  } else if (present(helpers.at(id))) {
    put(ir.spelling(helpers.at(id)), "'Functions.");
  } else {
    file.write_qualifier(out, declared.owner);
  }
  put(ir.spelling(id));
}

inline symbol translator::first_declared(symbol member) {
  if (ir[ir[member].owner].role != role::interface) return member;
  if (present(first_declared_.at(member))) return first_declared_.at(member);
  if (lies_deep(ir, ir[member].owner) && chains_.count_named(ir[member].name) == 1) return member;
  symbol found = member;
  for (type const above : ancestry(ir, ir[ir[member].owner].type)) {
    symbol const same = members_.find_like(ir[above].declared, member);
    if (!present(same) || same == member) continue;
    found = first_declared(same);
    break;
  }
  return first_declared_[member] = found;
}

}  // namespace tempest::fsharp
