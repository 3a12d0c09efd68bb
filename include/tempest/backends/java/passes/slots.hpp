// The slot in which Java holds the value of each expression, for `representation`.
#pragma once

#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/backends/java/tables/functions.hpp>
#include <tempest/ir/signatures.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::java {

/// A slot that holds values as this one does, and mentions no class and no type parameter.
inline type erased_slot(store const& ir, type slot) {
  if (!is_function(ir, slot)) return primitive_of(slot).usual;
  type_shape const function = ir[ir.types.non_null(slot)];
  std::vector<type> parameters;
  for (type const parameter : ir[function.arguments]) parameters.push_back(primitive_of(parameter).usual);
  return ir.types.function(ir.types.sequence(parameters), primitive_of(function.result).usual);
}

/// It takes nodes that `representation` has rewritten.
class slot_finder {
 public:
  explicit slot_finder(store const& ir) : ir_(ir) {}

  /// For a local that may not be held as its own type says.
  void place(symbol local, type slot) { slots_[local] = slot; }

  type slot_of(symbol variable) const {
    return present(slots_.at(variable)) ? slots_.at(variable) : ir_[variable].type;
  }

  /// A function type whose parts are the slots of an operation's operands and result.
  type signature_of(op id) { return signatures_.generic(ir_, id); }

  type slot_of(ref node) {
    while (ir_.is<some, non_null>(node)) node = converted_value(ir_, node);
    if (ir_.is<get>(node)) return slot_of(ir_.as<get>(node).variable);
    if (ir_.is<held>(node)) return ir_.as<held>(node).slot;
    if (ir_.is<get_field>(node)) return ir_[ir_.as<get_field>(node).field].type;
    if (ir_.is<call>(node)) return ir_[ir_[ir_.as<call>(node).callee].type].result;
    if (ir_.is<call_method>(node)) return ir_[slots_of(ir_, ir_.as<call_method>(node).member)].result;
    if (ir_.is<operation>(node)) return slot_of_result(ir_.as<operation>(node), ir_.type_of(node));
    if (ir_.is<call_value>(node)) {
      ref const callee = ir_.as<call_value>(node).callee;
      return interface_for(ir_, slot_of(callee), ir_.type_of(callee)).result == 'O' ? general_slot : ir_.type_of(node);
    }
    if (!ir_.is<upcast, downcast>(node)) return ir_.type_of(node);
    ref const value = converted_value(ir_, node);
    return has_one_form(ir_, ir_.type_of(value), ir_.type_of(node)) ? slot_of(value) : general_slot;
  }

  /// For a number, a Boolean or an index.
  bool may_be_boxed(ref node) {
    if (ir_.is<if_>(node)) return may_be_boxed(ir_.as<if_>(node).then) && may_be_boxed(ir_.as<if_>(node).otherwise);
    if (ir_.is<upcast, downcast>(node) && is_primitive(ir_.type_of(converted_value(ir_, node)))) {
      return may_be_boxed(converted_value(ir_, node));
    }
    return ir_.is<non_null>(node) || !is_primitive(slot_of(node));
  }

 private:
  type slot_of_result(operation node, type result) {
    bool const has_no_box = node.id == op::cell_get ? is_primitive(result) : ir_[yielded_by(ir_, node)].is(is_unboxed);
    return has_no_box || node.id == op::function_alias ? result : ir_[signature_of(node.id)].result;
  }

  store const& ir_;
  op_signatures signatures_;
  id_map<symbol, type> slots_;
};

}  // namespace tempest::java
