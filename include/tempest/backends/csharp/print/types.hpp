// C#'s types, and mentions of declarations.
#pragma once

#include <tempest/backends/csharp/print/translator.hpp>

namespace tempest::csharp {

namespace detail {

constexpr std::string_view core_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "void";
    case type_kind::int64: return "long";
    case type_kind::float64: return "double";
    case type_kind::any: return "object?";
    case type_kind::empty: return "`Tuple`<object?>";
    case type_kind::list_builder: return "`IList`";
    case type_kind::map_builder: return "`IDictionary`";
    case type_kind::generator:
    case type_kind::safe_generator: return "`IEnumerable`";
    case type_kind::cell: return "`Cell`";
    default: return dotnet::core_spelling(kind).empty() ? "object" : dotnet::core_spelling(kind);
  }
}

}  // namespace detail

inline void translator::type_list(std::string_view head, std::span<type const> items, type last) {
  fill(head);
  for (type const& item : items) put(&item == items.data() ? "<" : ", ", item);
  if (present(last)) put(items.empty() ? "<" : ", ", last);
  if (!items.empty() || present(last)) put('>');
}

inline void translator::write_type(type of) {
  type_shape const& shape = ir[of];
  auto const inner = ir[shape.arguments];
  if (is_core(shape.kind)) return type_list(detail::core_spelling(shape.kind), inner);
  if (shape.kind == type_kind::parameter) return put(ir.spelling(shape.declared));
  if (shape.kind == type_kind::nominal) {
    file.write_class(out, ir[shape.declared].owner, ir.spelling(shape.declared), !inner.empty(), false);
    return write_type_arguments(shape.declared, shape.arguments);
  }
  if (shape.kind == type_kind::function) {
    if (inner.size() > dotnet::longest_wide_func) {
      ir.problems.error("Unsupported", {ir[present(current_function) ? current_function : scope].at},
                        "in C#, a function value may have at most 32 parameters", "gather them in a class");
    }
    bool const is_wide = inner.size() > dotnet::longest_func;
    if (shape.result == type::void_) return type_list(is_wide ? "`WideAction`" : "`Action`", inner);
    return type_list(is_wide ? "`WideFunc`" : "`Func`", inner, shape.result);
  }
  holding const form = nulls.of(of);
  if (form == holding::optional) return type_list("`Optional`", inner);
  put(inner.front(), form == holding::twin ? "OrNull" : inner.front() == type::any ? "" : "?");
}

inline void translator::write_type(type of, collection_form form) {
  std::string_view const head = ir[of].kind == type_kind::listed   ? form.listed
                                : ir[of].kind == type_kind::mapped ? form.mapped
                                                                   : "";
  if (head.empty()) return write_type(of);
  head == "[]" ? put(ir.types.argument(of), head) : type_list(head, ir.types.arguments(of));
}

inline void translator::builder_class(type of) {
  type_list(ir[of].kind == type_kind::list_builder ? "`ListBuilder`" : "`MapBuilder`", ir.types.arguments(of));
}

inline void translator::write_type_arguments(symbol generic, types arguments) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  auto const all = ir[arguments];
  for (std::size_t index = 0; index < all.size(); ++index) {
    put(index == 0 ? "<" : ", ", all[index]);
    if (has_null_twin(ir, parameters[index])) put(", ", ir.types.nullable(all[index]));
  }
  if (!all.empty()) put('>');
}

inline bool translator::is_type_parameter(name spelled) const {
  return std::any_of(type_parameters_.begin(), type_parameters_.end(),
                     [&](symbol parameter) { return ir.spelled(parameter) == spelled; });
}

inline void translator::open_type_parameters(symbol generic) {
  auto const parameters = ir[ir.definition_of(generic).type_parameters];
  for (symbol const& parameter : parameters) {
    auto const is_taken = [&](name spelled) {
      return spelled == ir.spelled(generic) || is_type_parameter(spelled) ||
             (is_nominal(ir[generic].role) && file.is_member(ir[spelled]));
    };
    while (is_taken(ir.spelled(parameter)))
      ir.respell(parameter, ir.names.intern('T' + std::string(ir.spelling(parameter))));
    type_parameters_.push_back(parameter);
  }
}

inline void translator::close_type_parameters(symbol generic) {
  type_parameters_.resize(type_parameters_.size() - ir[ir.definition_of(generic).type_parameters].size());
}

/// C# takes no sealed class or struct as a bound.
inline bool translator::is_constraint(type bound) const {
  type_kind const kind = ir[bound].kind;
  if (kind == type_kind::nominal) return ir[ir[bound].declared].role == role::interface;
  return kind == type_kind::list || kind == type_kind::map || kind == type_kind::generator ||
         kind == type_kind::safe_generator;
}

inline void translator::constraints(symbol generic) {
  for (symbol const parameter : ir[ir.definition_of(generic).type_parameters]) {
    bool is_first = true;
    auto const next = [&] {
      std::exchange(is_first, false) ? put(" where ", ir.spelling(parameter), " : ") : put(", ");
    };
    if (!ir.attribute_of(parameter, "key").empty()) next(), put("notnull");
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) {
      if (is_constraint(bound)) next(), put(bound);
    }
  }
}

inline void translator::module_class(symbol module, module_part of) {
  file.write_class(out, module, file.class_of(module, of), false, true);
}

inline void translator::storage_name(symbol variable) {
  symbol const owner = ir[variable].owner;
  if (is_nominal(ir[owner].role)) put(ir.spelling(owner), '_');
  put(ir.spelling(variable));
}

inline void translator::assigned(symbol variable) {
  symbol const owner = ir[variable].owner;
  if (!is_nominal(ir[owner].role) || ir[owner].is(flags::connected)) return put(variable);
  module_part const home = part_of(ir, variable);
  if (scope != ir[owner].owner || part != home) module_class(ir[owner].owner, home), put('.');
  storage_name(variable);
}

inline void translator::reference(symbol id) {
  declaration const& declared = ir[id];
  if (declared.role == role::receiver) return put(is_default_body ? "self" : "this");
  if (declared.role != role::function && declared.role != role::variable) return put(ir.spelling(id));
  symbol const owner = declared.owner;
  module_part const home = part_of(ir, id);
  if (ir[owner].role == role::module) {
    if (owner != scope || home != part || is_type_parameter(ir.spelled(id))) module_class(owner, home), put('.');
  } else if (declared.role == role::variable && home != part_of(ir, owner)) {
    return assigned(id);
  } else if (owner != scope || present(ir[ir[owner].type].arguments) || !file.is_in_sight(ir.spelled(id))) {
    file.write_class(out, ir[owner].owner, ir.spelling(owner), present(ir[ir[owner].type].arguments), true);
    put('.');
  }
  put(ir.spelling(id));
}

}  // namespace tempest::csharp
