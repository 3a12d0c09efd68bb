// Which nodes are themselves the source of a bubble, for targets whose failures are values.
#pragma once

#include <tempest/ir/errors.hpp>

namespace tempest {

/// Whether it is a call or an operation that may bubble, whatever its operands do.
inline bool is_fallible(store const& ir, ref node) {
  if (!ir.has(node, effects::bubbles)) return false;
  if (ir.is<operation>(node)) return any(about(ir.as<operation>(node).id).does, effects::bubbles);
  if (ir.is<call, new_>(node)) return ir[ir[first_symbol(ir, node)].type].bubbles != 0;
  if (ir.is<call_method>(node)) return ir[ir[ir.as<call_method>(node).member].type].bubbles != 0;
  return ir.is<call_value>(node) && ir[ir.type_of(ir.as<call_value>(node).callee)].bubbles != 0;
}

/// Whether it is fallible and its operands cannot bubble, so that testing its one result handles every failure.
inline bool is_lone_attempt(store const& ir, ref node) {
  bool is_lone = is_fallible(ir, node);
  if (is_lone) ir.for_children(node, [&](ref operand) { is_lone = is_lone && !ir.has(operand, effects::bubbles); });
  return is_lone;
}

/// Whether a target without exceptions writes it as a labelled block, from which a bare jump may not go.
inline bool is_jump_barrier(store const& ir, ref node) {
  if (!ir.is<or_else, try_>(node)) return ir.is<labelled>(node);
  return !is_lone_attempt(ir, field<"body", or_else, try_>(ir, node));
}

/// The operation whose value is all that a `try_` assigns or returns, if nothing else there can bubble and the handler
/// does not look at the error; else none.
inline ref attempted_operation(store const& ir, try_ node) {
  ref const only = sole_part(ir, node.body);
  ref value = ir.is<assign>(only)    ? ir.as<assign>(only).value
              : ir.is<return_>(only) ? ir.as<return_>(only).value
                                     : ref::none;
  while (ir.is<some, upcast>(value)) value = converted_value(ir, value);
  return ir.is<operation>(value) && is_lone_attempt(ir, value) && !looks_at_error(ir, node.handler) ? value : ref::none;
}

}  // namespace tempest
