// Keeps the order of a store's operands in a target that evaluates the value before the place, as Python does.
//
//     next().total = read();
//  => let target = next(); target.total = read();
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/passes/lower/hoist/order.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Whether it sets a field, property, cell, list item or map entry, to its last child.
inline bool is_store(store const& ir, ref node) {
  if (ir.is<call_method>(node)) return ir[ir.as<call_method>(node).member].role == role::setter;
  return ir.is<set_field>(node) || is_operation(ir, node, op::cell_set) ||
         is_operation(ir, node, op::list_builder_set) || is_operation(ir, node, op::map_builder_set);
}

namespace detail {

/// Tells which operands of a store would notice if its value were evaluated before them.
class store_order {
 public:
  explicit store_order(store const& ir) : ir_(ir), value_(ir, closures_) {}

  /// Takes the whole body of a declaration, before any question about its stores.
  void scan(ref body) { closures_.scan(ir_, body); }

  /// The store's operands, up to the last that must run before its value.
  std::vector<ref> early_operands(ref node) {
    std::vector<ref> operands;
    ir_.for_children(node, [&](ref operand) { operands.push_back(operand); });
    value_.clear();
    value_.add(operands.back());
    operands.pop_back();
    while (!operands.empty() && !value_.conflict_with(operands.back())) operands.pop_back();
    return operands;
  }

 private:
  store const& ir_;
  closure_marks closures_;
  overtakers value_;
};

}  // namespace detail

/// In a store, the value may be evaluated before the other operands.
struct stores_in_any_order : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "value_first");
    detail::store_order order(ir);
    for_declarations(ir, [&](symbol owner) {
      ref const body = ir.definition_of(owner).body;
      order.scan(body);
      walk(ir, body, search::for_effects(effects::writes | effects::closes), [&](ref node) {
        if (!is_store(ir, node)) return;
        std::vector<ref> const early = order.early_operands(node);
        if (!early.empty() && !reads_frame(ir, early.back())) report(node, "must evaluate its place before its value");
      });
    });
  }

 private:
  /// `spill` may since have moved a constant into the field of a frame, which only looks as if it could change.
  static bool reads_frame(store const& ir, ref operand) {
    bool found = false;
    walk(ir, operand, search::for_effects(effects::reads), [&](ref part) {
      found = found || (ir.is<get_field>(part) && ir[ir.as<get_field>(part).field].is(flags::synthetic));
    });
    return found;
  }
};

struct value_first : pass {
  static constexpr std::string_view tag = "value_first";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<stores_in_any_order>;

  static void run(lowering<value_first>& make) {
    store& ir = make.ir;
    detail::store_order order(ir);
    rewrite_bodies(ir, search::for_effects(effects::writes | effects::closes), [&](symbol /*owner*/, ref body) {
      order.scan(body);
      return rewrite(ir, body, search::for_effects(effects::statement | effects::closes),
                     [&](ref node) { return ir.is<block>(node) ? lower_block(make, order, node) : node; });
    });
  }

 private:
  static ref lower_block(factory& make, detail::store_order& order, ref node) {
    store& ir = make.ir;
    auto const before = detail::statements_of(ir, node);
    if (std::ranges::none_of(before, [&](ref item) { return is_store(ir, item); })) return node;
    std::vector<ref> statements;
    for (ref item : before) {
      if (is_store(ir, item)) item = name_operands(make, item, order.early_operands(item).size(), statements);
      statements.push_back(item);
    }
    return statements.size() == before.size() ? node : make.rebuild(node, block{ir.sequence(statements)});
  }

  /// Gives the store with its first `count` operands read from constants, and appends their `let`s to `statements`.
  static ref name_operands(factory& make, ref node, std::size_t count, std::vector<ref>& statements) {
    store& ir = make.ir;
    make.at = ir.position_of(node);
    std::size_t index = 0;
    return map_children(ir, node, [&](ref operand) {
      if (index++ >= count || ir.effects_of(operand) == effects::none) return operand;
      symbol const place = make.fresh(index == 1 ? "target" : "key", ir.type_of(operand));
      statements.push_back(make.bind(place, operand));
      return make.read(place);
    });
  }
};

}  // namespace tempest
