// The types of the values that may stand for a type parameter or for AnyValue.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/shapes.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

/// It sees the whole program but not host code, and takes no account of which values go where.
class actual_types {
 public:
  explicit actual_types(store const& ir) : ir_(ir) {
    for (word index = 1; index < ir.types.size(); ++index) {
      type_shape const& shape = ir[type{index}];
      if (shape.kind == type_kind::nominal) note_arguments(shape.declared, shape.arguments);
    }
    for_declarations(ir, [&](symbol id) { note(ir.definition_of(id).body); });
  }

  /// The types that the program gives for this type parameter, or makes this AnyValue of. They may be open too.
  std::span<type const> behind(type open) const {
    auto const found = behind_.find(open);
    return found == behind_.end() ? std::span<type const>() : found->second;
  }

 private:
  void note(ref node) {
    if (!present(node)) return;
    if (is_operation(ir_, node, op::function_alias)) {
      // Its second operand is an AnyValue that no other code can get.
      auto const operands = ir_[ir_.as<operation>(node).operands];
      note(operands[0]);
      note(unconverted(ir_, operands[1]));
      return;
    }
    if (ir_.is<call>(node)) note_arguments(ir_.as<call>(node).callee, ir_.as<call>(node).type_arguments);
    if (ir_.is<partial_call>(node))
      note_arguments(ir_.as<partial_call>(node).callee, ir_.as<partial_call>(node).type_arguments);
    if (ir_.is<call_method>(node))
      note_arguments(ir_.as<call_method>(node).member, ir_.as<call_method>(node).type_arguments);
    if (ir_.is<function_ref>(node))
      note_arguments(ir_.as<function_ref>(node).function, ir_.as<function_ref>(node).type_arguments);
    if (ir_.is<upcast>(node)) {
      type const wider = ir_.types.non_null(ir_.type_of(node));
      bool const is_open = wider == type::any || ir_[wider].kind == type_kind::parameter;
      if (is_open) behind_[wider].push_back(ir_.type_of(ir_.as<upcast>(node).value));
    }
    ir_.for_children(node, [&](ref child) { note(child); });
  }

  void note_arguments(symbol generic, types arguments) {
    if (!present(arguments)) return;
    auto const parameters = ir_[ir_.definition_of(generic).type_parameters];
    for (std::size_t index = 0; index < std::min(parameters.size(), ir_[arguments].size()); ++index) {
      behind_[ir_[parameters[index]].type].push_back(ir_[arguments][index]);
    }
  }

  store const& ir_;
  std::unordered_map<type, std::vector<type>> behind_;
};

}  // namespace tempest
