// Which expressions `javac` may work out as it compiles, for the passes that must keep it from doing so.
#pragma once

#include <tempest/backends/java/passes/kinds.hpp>

namespace tempest::java {

inline bool may_be_constant(store const& ir, ref node) {
  if (ir.is<get>(node)) {
    declaration const& variable = ir[ir.as<get>(node).variable];
    return variable.role == role::variable && !variable.is(flags::mutable_) &&
           (is_primitive(variable.type) || variable.type == type::string);
  }
  if (!ir.is<operation, and_, or_, if_, concat, upcast, downcast>(node)) return is_constant(ir, node);
  bool all = true;
  ir.for_children(node, [&](ref part) { all = all && may_be_constant(ir, part); });
  return all;
}

/// Whether it may be an integer zero.
inline bool may_be_zero(store const& ir, ref node) {
  if (ir.is<get>(node)) return !ir[ir.as<get>(node).variable].is(is_nonzero);
  if (ir.is<int32_literal>(node)) return ir.as<int32_literal>(node).value == 0;
  return ir.is<int64_literal>(node) ? ir.as<int64_literal>(node).value.get() == 0 : ir.type_of(node) != type::float64;
}

}  // namespace tempest::java
