// Makes one `isinstance` of two tests of the same place.
//
//     shape is Dot || shape is Line;        shape != null && shape is Dot;
//  => is_instance(shape, Dot, Line);        is_instance(shape, Dot);
#pragma once

#include <optional>
#include <vector>

#include <tempest/analysis/narrowings.hpp>
#include <tempest/backends/python/passes/kinds.hpp>

namespace tempest::python::detail {

/// Nothing unless the node tests for one or more cases of a sum, or error types.
inline std::optional<is_instance> as_case_test(store& ir, ref node) {
  if (!ir.is<is_type, is_instance>(node)) return {};
  type const first = ir.is<is_type>(node) ? ir.as<is_type>(node).target : ir[ir.as<is_instance>(node).classes].front();
  if (!present(sum_of(ir, ir[first].declared)) && !ir[ir[first].declared].is(flags::error)) return {};
  if (ir.is<is_instance>(node)) return ir.as<is_instance>(node);
  return is_instance{ir.as<is_type>(node).value, ir.types.sequence(std::span(&first, 1))};
}

/// Takes an `and_` or an `or_`, and gives it back if it is not two such tests.
inline ref with_one_instance_test(node_factory& make, ref junction) {
  store& ir = make.ir;
  ref const left = field<"left", and_, or_>(ir, junction), right = field<"right", and_, or_>(ir, junction);
  if (ir.is<and_>(junction)) {
    ref const denied = is_operation(ir, left, op::boolean_not) ? ir[ir.as<operation>(left).operands][0] : ref::none;
    if (!tests_null_and_type(ir, denied, right)) return junction;
    type const target = ir.as<is_type>(right).target;
    return make(is_instance{ir.as<is_null>(denied).value, ir.types.sequence(std::span(&target, 1))}, type::boolean);
  }
  std::optional<is_instance> const first = as_case_test(ir, left), second = as_case_test(ir, right);
  if (!first || !second || !is_same_place(ir, first->value, second->value)) return junction;
  std::vector<type> classes(ir[first->classes].begin(), ir[first->classes].end());
  classes.insert(classes.end(), ir[second->classes].begin(), ir[second->classes].end());
  return make(is_instance{first->value, ir.types.sequence(classes)}, type::boolean);
}

}  // namespace tempest::python::detail
