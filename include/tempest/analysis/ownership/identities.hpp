// Which classes have objects whose identity something may observe.
#pragma once

#include <algorithm>

#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest {

/// Only `any_eq` and host code compare objects. An object gets to either as its class or an interface above that,
/// unless it is first made an AnyValue or given to generic code. Give it every node.
class identities {
 public:
  identities(store const& ir, exposure const& exposed) : ir_(ir), exposed_(exposed) {
    for (word index = 1; index < ir.types.size(); ++index) {
      if (ir[type{index}].kind == type_kind::nominal) observe(ir[type{index}].arguments);
    }
  }

  void note(ref node) {
    if (ir_.is<call>(node)) return observe(ir_.as<call>(node).type_arguments);
    if (ir_.is<call_method>(node)) return observe(ir_.as<call_method>(node).type_arguments);
    bool const erases = ir_.is<upcast>(node) && ir_.types.non_null(ir_.type_of(node)) == type::any;
    if (erases || is_operation(ir_, node, op::any_eq))
      ir_.for_children(node, [&](ref operand) { observe(ir_.type_of(operand)); });
  }

  bool is_observed(symbol class_symbol) const {
    return std::ranges::any_of(ancestry(ir_, ir_[class_symbol].type), [&](type above) {
      return exposed_.has(ir_[above].declared) || observed_.contains(ir_[above].declared);
    });
  }

 private:
  void observe(type of) {
    for_new_types(ir_, of, seen_, [&](type_shape const& shape) {
      if (shape.kind == type_kind::nominal) observed_.insert(shape.declared);
    });
  }

  void observe(types arguments) {
    for (type const each : ir_[arguments]) observe(each);
  }

  store const& ir_;
  exposure const& exposed_;
  id_marks<type> seen_;
  id_marks<symbol> observed_;
};

}  // namespace tempest
