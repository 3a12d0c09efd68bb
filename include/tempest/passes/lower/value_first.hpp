// Keeps the order of a store's operands in a target that evaluates the value before the place, as Python does.
//
//     next().total = read();
//  => let target = next(); target.total = read();
#pragma once

#include <vector>

#include <tempest/passes/lower/hoist/order.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// In a store, the value may be evaluated before the other operands.
struct stores_in_any_order : fact {};

/// Whether it sets a field, property, cell, list item or map entry, to its last child.
inline bool is_store(store const& ir, ref node) {
  if (ir.is<call_method>(node)) return ir[ir.as<call_method>(node).member].role == role::setter;
  return ir.is<set_field>(node) || is_operation(ir, node, op::cell_set) ||
         is_operation(ir, node, op::list_builder_set) || is_operation(ir, node, op::map_builder_set);
}

struct value_first : pass {
  static constexpr std::string_view tag = "value_first";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<stores_in_any_order>;

  static void run(lowering<value_first>& make) {
    store& ir = make.ir;
    closure_marks closures;
    detail::overtakers value(ir, closures);
    std::vector<ref> statements;
    auto const hold_place = [&](ref node) {
      std::vector<ref> operands;
      ir.for_children(node, [&](ref operand) { operands.push_back(operand); });
      value.clear();
      value.add(operands.back());
      std::size_t held = operands.size() - 1;
      while (held != 0 && !value.conflict_with(operands[held - 1])) --held;
      std::size_t index = 0;
      return map_children(ir, node, [&](ref operand) {
        if (index++ >= held || ir.effects_of(operand) == effects::none) return operand;
        symbol const place = make.fresh(index == 1 ? "target" : "key", ir.type_of(operand));
        statements.push_back(make.bind(place, operand));
        return make.read(place);
      });
    };
    search const stores = search::for_effects(effects::writes | effects::closes);
    rewrite_bodies(ir, stores, [&](symbol /*owner*/, ref body) {
      closures.scan(ir, body);
      return rewrite(ir, body, search::for_effects(effects::statement | effects::closes), [&](ref node) {
        if (!ir.is<block>(node)) return node;
        auto const before = ir[ir.as<block>(node).statements];
        statements.clear();
        for (ref const item : before) {
          make.at = ir.position_of(item);
          ref const changed = is_store(ir, item) ? hold_place(item) : item;
          statements.push_back(changed);
        }
        return statements.size() == before.size() ? node : make.rebuild(node, block{ir.sequence(statements)});
      });
    });
  }
};

}  // namespace tempest
