// The types of the values that may stand for a type parameter or for AnyValue.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/type_arguments.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

/// It sees the whole program but not host code, and takes no account of which values go where.
class actual_types {
 public:
  explicit actual_types(store const& ir) : ir_(ir) {
    for (generic_use const used : generic_uses(ir)) {
      for_bindings(ir, used, [&](symbol parameter, type argument) { behind_[ir[parameter].type].push_back(argument); });
    }
    for_declarations(ir, [&](symbol id) { note_upcasts(ir.definition_of(id).body); });
  }

  /// The types that the program gives for this type parameter, or makes this AnyValue of. They may be open too.
  std::span<type const> behind(type open) const {
    auto const found = behind_.find(open);
    return found == behind_.end() ? std::span<type const>() : found->second;
  }

 private:
  void note_upcasts(ref node) {
    if (!present(node)) return;
    if (is_operation(ir_, node, op::function_alias)) {
      // Its second operand is an AnyValue that no other code can get.
      auto const operands = ir_[ir_.as<operation>(node).operands];
      note_upcasts(operands[0]);
      note_upcasts(unconverted(ir_, operands[1]));
      return;
    }
    if (ir_.is<upcast>(node)) {
      type const wider = ir_.types.non_null(ir_.type_of(node));
      bool const is_open = wider == type::any || ir_[wider].kind == type_kind::parameter;
      if (is_open) behind_[wider].push_back(ir_.type_of(ir_.as<upcast>(node).value));
    }
    ir_.for_children(node, [&](ref child) { note_upcasts(child); });
  }

  store const& ir_;
  std::unordered_map<type, std::vector<type>> behind_;
};

}  // namespace tempest
