// The fact that `counting` establishes.
#pragma once

#include <tempest/analysis/captures.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Each `for_` that counts up by one to a fixed limit is a `for_range`, unless the program is `unoptimised`.
///
/// The verifier looks at the loops whose limit is a literal or a constant, as those need no knowledge of ranges.
struct counted_loops : milestone {
  static void verify(store& ir) {
    if (!ir.optimise) return;
    breach_reporter const report(ir, "counting");
    captures found(ir);
    symbol_map<word> assignments;
    for_declarations(ir, [&](symbol owner) {
      ref const body = ir.definition_of(owner).body;
      if (!search::for_kinds<for_>().may_match(ir, body)) return;
      found.analyse(body);
      walk(ir, body, search::for_effects(effects::assigns | effects::closes), [&](ref node) {
        if (ir.is<assign>(node)) ++assignments[ir.as<assign>(node).variable];
      });
      walk(ir, body, search::for_kinds<for_>(), [&](ref node) {
        symbol const counter = ir.is<for_>(node) ? plain_counter_of(ir, ir.as<for_>(node)) : symbol::none;
        if (present(counter) && assignments.at(counter) == 1 && !found.is_captured(counter))
          report(node, "only counts");
      });
    });
  }

 private:
  /// The `i` of `for (var i = start; i < constant; i = i + 1)`, or none if the loop has another head.
  static symbol plain_counter_of(store const& ir, for_ loop) {
    if (!present(loop.start) || ir[loop.steps].size() != 1 || !ir.is<assign>(ir[loop.steps].front()))
      return symbol::none;
    let const start = ir.as<let>(loop.start);
    assign const step = ir.as<assign>(ir[loop.steps].front());
    ref const limit = right_operand(ir, loop.condition, op::int32_lt, start.variable);
    ref const stride = right_operand(ir, step.value, op::int32_add, start.variable);
    bool const is_fixed = is_atom(ir, limit) && ir.effects_of(limit) == effects::none;
    bool const adds_one = ir.is<int32_literal>(stride) && ir.as<int32_literal>(stride).value == 1;
    return present(start.value) && step.variable == start.variable && is_fixed && adds_one ? start.variable
                                                                                           : symbol::none;
  }

  /// None unless the node is this operation, and its left operand reads `counter`.
  static ref right_operand(store const& ir, ref node, op id, symbol counter) {
    if (!is_operation(ir, node, id)) return ref::none;
    auto const operands = ir[ir.as<operation>(node).operands];
    return is_read_of(ir, operands.front(), counter) ? operands.back() : ref::none;
  }
};

}  // namespace tempest
