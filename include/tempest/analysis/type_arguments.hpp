// Where a program gives type arguments, and which type parameters those mention.
#pragma once

#include <tempest/ir/mentions.hpp>

namespace tempest {

/// A generic function, method, class or interface, with the arguments for its own type parameters.
struct generic_use {
  symbol generic = symbol::none;
  types arguments = types::none;
};

/// The function or method that a node calls or names, if it has one, with the type arguments that the node gives it.
inline generic_use use_in(store const& ir, ref node) {
  if (ir.is<call>(node)) return {ir.as<call>(node).callee, ir.as<call>(node).type_arguments};
  if (ir.is<call_method>(node)) return {ir.as<call_method>(node).member, ir.as<call_method>(node).type_arguments};
  if (ir.is<function_ref>(node)) return {ir.as<function_ref>(node).function, ir.as<function_ref>(node).type_arguments};
  return {};
}

/// Every use of a generic in the program's bodies and types.
inline std::vector<generic_use> generic_uses(store const& ir) {
  std::vector<generic_use> found;
  for_declarations(ir, [&](symbol owner) {
    walk(ir, ir.definition_of(owner).body, search::everything(), [&](ref node) {
      if (generic_use const used = use_in(ir, node); present(used.arguments)) found.push_back(used);
    });
  });
  for (word index = 1; index < ir.types.size(); ++index) {
    type_shape const& shape = ir[type{index}];
    if (shape.kind == type_kind::nominal && present(shape.arguments))
      found.push_back({shape.declared, shape.arguments});
  }
  return found;
}

/// Calls `visit(symbol parameter, type argument)` for each type argument of a use.
template <class Visit>
void for_bindings(store const& ir, generic_use used, Visit&& visit) {
  auto const parameters = ir[ir.definition_of(used.generic).type_parameters];
  auto const arguments = ir[used.arguments];
  for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
    visit(parameters[index], arguments[index]);
  }
}

/// Calls `visit(type)` for `whole` and each type within it, as long as that mentions a type parameter.
template <class Visit>
void for_open_types(store const& ir, type whole, Visit&& visit) {
  if (ir[whole].is_open == 0) return;
  visit(whole);
  for (type const argument : ir.types.arguments(whole)) for_open_types(ir, argument, visit);
  for_open_types(ir, ir[whole].result, visit);
}

/// Calls `visit(symbol)` for each mention of a type parameter in `whole`.
template <class Visit>
void for_type_parameters_in(store const& ir, type whole, Visit&& visit) {
  for_open_types(ir, whole, [&](type part) {
    if (ir[part].kind == type_kind::parameter) visit(ir[part].declared);
  });
}

}  // namespace tempest
