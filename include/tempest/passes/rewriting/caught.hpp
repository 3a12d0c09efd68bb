// For passes that move a handler's code away from where its error is caught, or that reach it without a throw.
#pragma once

#include <utility>
#include <vector>

#include <tempest/ir/errors.hpp>
#include <tempest/ir/factory.hpp>

namespace tempest {

/// The `caught` that belongs to this handler, or none. After `thrown_errors` there is at most one.
inline ref find_caught(store const& ir, ref handler) {
  ref found = ref::none;
  if (ir.may_have(op_group::catching)) for_caught(ir, handler, [&found](ref caught) { found = caught; });
  return found;
}

/// The handler with `value` in the place of its own `caught`.
inline ref replace_caught(store& ir, ref handler, ref value) {
  if (!search::for_optional_operations().may_match(ir, handler)) return handler;
  if (is_operation(ir, handler, op::caught)) return value;
  bool is_first = true;
  return map_children(ir, handler, [&](ref part) {
    bool const is_inner_handler = !std::exchange(is_first, false) && ir.is<or_else, try_>(handler);
    return is_inner_handler ? part : replace_caught(ir, part, value);
  });
}

inline bool is_error_helper(store const& ir, symbol function) {
  bool const is_named_so = ir.name_of(function) == "causedBy" || ir.name_of(function) == "thrownAt";
  return is_named_so && ir[function].owner == find_std_module(ir, errors_module_path);
}

/// Whether a constructor does nothing but make its object.
inline bool only_stores(store const& ir, symbol constructor) {
  ref const only = sole_part(ir, ir.definition_of(constructor).body);
  return ir.is<construct>(only) && is_harmless(ir.effects_of(ir.as<construct>(only).values));
}

/// A statement that does what must still be done of making an error that nothing will look at.
inline ref unseen_error(node_factory& make, ref error) {
  store const& ir = make.ir;
  error = unconverted(ir, error);
  // What `thrown_errors` calls only changes the error, which may already be seen elsewhere unless it is new.
  ref made = error;
  while (ir.is<call>(made) && is_error_helper(ir, ir.as<call>(made).callee)) {
    made = unconverted(ir, ir[ir.as<call>(made).arguments].front());
  }
  if (!ir.is<new_>(made) || !only_stores(ir, ir.as<new_>(made).constructor)) return make.statements({error});
  std::vector<ref> steps;
  for (ref const argument : ir[ir.as<new_>(made).arguments]) {
    if (!is_harmless(ir.effects_of(argument))) steps.push_back(argument);
  }
  return make.statements(steps);
}

}  // namespace tempest
