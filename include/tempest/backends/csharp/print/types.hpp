// C#'s types, and mentions of declarations.
#pragma once

#include <algorithm>
#include <utility>

#include <tempest/backends/csharp/print/translator.hpp>

namespace tempest::csharp {

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (is_core(shape.kind)) return write_generic(core_spelling(shape.kind), inner);
  if (shape.kind == type_kind::parameter) return put(ir.spelling(shape.declared));
  if (shape.kind == type_kind::nominal) {
    if (inline_type(of)) return;
    file.write_class(out, ir[shape.declared].owner, ir.spelling(shape.declared), !inner.empty(), false);
    return write_type_arguments(shape.declared, shape.arguments);
  }
  if (shape.kind == type_kind::function) {
    if (inner.size() > dotnet::longest_wide_func) {
      problems.error("Unsupported", {ir[present(current_function_) ? current_function_ : scope].at},
                     "in C#, a function value may have at most 32 parameters", "gather them in a class");
    }
    bool const is_wide = inner.size() > dotnet::longest_func;
    if (shape.result == type::void_) return write_generic(is_wide ? "`WideAction`" : "`Action`", inner);
    return write_generic(is_wide ? "`WideFunc`" : "`Func`", inner, shape.result);
  }
  holding const form = holding_of(ir, of);
  if (form == holding::optional) return write_generic("`Optional`", inner);
  if (form == holding::twin) return put(inner.front(), "OrNull");
  put(inner.front(), inner.front() == type::any ? "" : "?");
}

inline void translator::write_type(type of, collection_form form) {
  std::string_view const head = form.spelling_of(ir[of].kind);
  if (head.empty()) return write_type(of);
  if (head == "[]") return put(ir.types.argument(of), head);
  write_generic(head, ir.types.arguments(of));
}

inline void translator::write_type_of(symbol holder) {
  type const held = ir[holder].type;
  if (!ir[holder].is(concrete)) return write_type(held);
  write_generic(ir[held].kind == type_kind::list_builder ? "`ListBuilder`" : "`MapBuilder`", ir.types.arguments(held));
}

inline bool translator::is_type_parameter(name spelled) const {
  return std::any_of(type_parameters_.begin(), type_parameters_.end(),
                     [&](symbol parameter) { return ir.spelled(parameter) == spelled; });
}

inline void translator::open_type_parameters(symbol generic) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  type_parameters_.insert(type_parameters_.end(), parameters.begin(), parameters.end());
}

inline void translator::close_type_parameters(symbol generic) {
  type_parameters_.resize(type_parameters_.size() - ir[ir.definition_of(generic).type_parameters].size());
}

inline void translator::write_constraints(symbol generic) {
  for (symbol const parameter : ir[ir.definition_of(generic).type_parameters]) {
    bool is_first = true;
    auto const add = [&](auto constraint) {
      if (std::exchange(is_first, false)) return put(" where ", ir.spelling(parameter), " : ", constraint);
      put(", ", constraint);
    };
    if (!ir.attribute_of(parameter, "key").empty()) add("notnull");
    auto const limits = ir[ir.definition_of(parameter).supertypes];
    auto const is_error = [&](type limit) { return ir[ir[limit].declared].is(flags::error); };
    // A class must come before the interfaces.
    for (type const limit : limits) {
      if (is_constraint(ir, limit) && is_error(limit)) add(limit);
    }
    for (type const limit : limits) {
      if (is_constraint(ir, limit) && !is_error(limit)) add(limit);
    }
  }
}

inline void translator::write_module_class(symbol module, module_part of) {
  file.write_class(out, module, file.class_of(module, of), false, true);
}

inline void translator::write_load(symbol module) {
  fill("`Core`.Load(typeof(");
  write_module_class(module, module_part::product);
  line("));");
}

inline void translator::write_storage_name(symbol variable) {
  symbol const owner = ir[variable].owner;
  if (is_nominal(ir[owner].role)) put(ir.spelling(owner), '_');
  put(ir.spelling(variable));
}

inline void translator::assigned(symbol variable) {
  symbol const owner = ir[variable].owner;
  if (!is_nominal(ir[owner].role) || ir[owner].is(flags::connected)) return put(variable);
  module_part const home = part_of(ir, variable);
  if (scope != ir[owner].owner || part != home) {
    write_module_class(ir[owner].owner, home);
    put('.');
  }
  write_storage_name(variable);
}

inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::receiver) return put(declared.is(passed_explicitly) ? "self" : "this");
  if (declared.role != role::function && declared.role != role::variable) return put(ir.spelling(id));
  symbol const owner = declared.owner;
  module_part const home = part_of(ir, id);
  if (ir[owner].role == role::module) {
    if (owner != scope || home != part || is_type_parameter(ir.spelled(id))) {
      write_module_class(owner, home);
      put('.');
    }
  } else if (declared.role == role::variable && home != part_of(ir, owner)) {
    return assigned(id);
  } else if (owner != scope || present(ir[ir[owner].type].arguments) || !file.is_in_sight(ir.spelled(id))) {
    file.write_class(out, ir[owner].owner, ir.spelling(owner), present(ir[ir[owner].type].arguments), true);
    put('.');
  }
  put(ir.spelling(id));
}

}  // namespace tempest::csharp
