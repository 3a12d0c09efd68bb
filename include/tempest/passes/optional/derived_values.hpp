// Writes out the equality, order and hash of plain values.
//
//     value_compare(a, b)      // Both are a record Point(x, y).
//  => comparePoint(a, b)       // It compares `x`, and then `y`.
#pragma once

#include <tempest/passes/optional/values/derivations.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct derived_values : pass {
  static constexpr std::string_view tag = "derived_values";
  using forbids = set<named>;
  using adds = set<for_range>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return ir.may_have(op_group::derived); }

  static void run(lowering<derived_values>& context) {
    coder make(context.ir);
    detail::derivations derived(make);
    rewrite_operations(make, op_group::derived, [&](symbol module, operation node, ref /*whole*/) {
      auto const operands = make.ir[node.operands];
      derived.module = module;
      if (node.id == op::value_hash) return derived.hash(operands[0]);
      return node.id == op::value_eq ? derived.equal(operands[0], operands[1])
                                     : derived.compare(operands[0], operands[1]);
    });
    derived.finish();
  }
};

}  // namespace tempest
