// F#'s types, and mentions of declarations.
#pragma once

#include <utility>

#include <tempest/backends/fsharp/print/translator.hpp>

namespace tempest::fsharp {

inline void translator::write_type(type of) {
  brackets const guard(out, ir[of].kind == type_kind::function || form_of(ir, of) == data_form::tuple);
  write_bare_type(of);
}

inline void translator::write_bare_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (shape.kind == type_kind::cell) return put(inner.front(), " ref");
  if (is_core(shape.kind)) return write_generic(core_spelling(shape.kind), inner);
  if (shape.kind == type_kind::parameter) return put('\'', ir.spelling(shape.declared));
  if (shape.kind == type_kind::nullable) return put(inner.front(), is_twin(ir, of) ? "OrNull" : " option");
  if (shape.kind == type_kind::function) {
    for (type const parameter : inner) put(parameter, " -> ");
    return put(inner.empty() ? "unit -> " : "", shape.result);
  }
  if (form_of(ir, of) == data_form::tuple) {
    return write_joined(inner, " * ", [&](type item) { put(item); });
  }
  if (inline_type(of)) return;
  symbol const nominal = type_holding(ir, shape.declared);
  write_type_name(nominal);
  write_type_arguments(nominal, shape.arguments);
}

inline void translator::write_type_name(symbol nominal) {
  file.write_qualifier(out, ir[nominal].owner);
  put(ir.spelling(nominal));
}

inline void translator::write_annotated(symbol variable) {
  put(variable, ": ");
  write_bare_type(ir[variable].type);
}

inline void translator::write_type_parameters(symbol generic) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  for (symbol const& parameter : parameters) {
    put(&parameter == parameters.data() ? "<" : ", ", ir[parameter].type);
    if (has_null_twin(ir, parameter)) put(", ", ir.types.nullable(ir[parameter].type));
  }
  std::string_view joint = " when ";
  for (symbol const parameter : parameters) {
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) {
      if (is_constraint(ir, bound)) put(std::exchange(joint, " and "), ir[parameter].type, " :> ", bound);
    }
  }
  if (!parameters.empty()) put('>');
}

/// Where a module's or type's variable is kept.
inline void translator::write_slot(symbol variable) {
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
    if (ir.enclosing(id, role::module) == file.module()) return write_slot(id);
    if (!is_static && declared.is(flags::mutable_)) {
      file.write_qualifier(out, declared.owner);
      return write_slot(id);
    }
  }
  if (is_static) {
    write_type_name(declared.owner);
    put('.');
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
  first_declared_[member] = found;
  return found;
}

}  // namespace tempest::fsharp
