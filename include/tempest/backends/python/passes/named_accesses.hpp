// Gives hot code the temporaries that it needs to test a list's index without a call.
//
//     grid[y][x + 1]
//  => (row := grid[y])[at if 0 <= (at := x + 1) < len(row) else ...]
//
// At the top level such a name would be a module's variable. In a comprehension it would belong to the function round
// that, unknown to `naming`. So neither gets one.
#pragma once

#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/passes/lower/named_lambdas.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

struct named_accesses : pass {
  static constexpr std::string_view tag = "named_accesses";
  using needs = set<statement_form>;
  using forbids = set<named>;
  using adds = set<named_access>;
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<named_accesses>& make) {
    store& ir = make.ir;
    rewrite_bodies(ir, may_have_accesses, [&](symbol owner, ref body) {
      if (!ir[owner].is(trait::has_hot_loops)) return body;
      return rewrite_within(make, body, {ir[owner].is(trait::hot), ir[owner].role != role::module});
    });
  }

 private:
  struct setting {
    bool is_hot, is_in_function;
  };

  static constexpr search may_have_accesses = search::for_effects(effects::panics | effects::closes);

  static ref rewrite_within(lowering<named_accesses>& make, ref node, setting here) {
    store& ir = make.ir;
    if (!may_have_accesses.may_match(ir, node) || is_comprehension(ir, node)) return node;
    if (ir.is<local_function>(node)) here = {true, true};
    here.is_hot = here.is_hot || is_loop(ir, node);
    ref const changed = map_children(ir, node, [&](ref child) {
      // An item that is read and dropped stays a call, as linters take a bare subscript for a slip.
      bool const is_dropped = ir.is<block>(node) && is_form_of(ir, child, op::list_get);
      return is_dropped ? child : rewrite_within(make, child, here);
    });
    if (!here.is_hot || !here.is_in_function) return changed;
    std::vector<symbol> const names = names_for(make, node);
    if (names.empty()) return changed;
    auto const access = ir.as<operation>(changed);
    return make(named_access{ir.sequence(names), access.id, access.operands}, ir.type_of(node));
  }

  /// Empty unless the node is an access that needs some.
  static std::vector<symbol> names_for(lowering<named_accesses>& make, ref node) {
    store const& ir = make.ir;
    bool const is_access = is_form_of(ir, node, op::list_get) || is_form_of(ir, node, op::list_builder_set);
    if (!is_access || has_claim(ir, node, claims::within)) return {};
    ref const items = ir[ir.as<operation>(node).operands][0], index = ir[ir.as<operation>(node).operands][1];
    if (ir.has(index, effects::calls | effects::writes)) return {};
    if (!is_repeatable(ir, items) && !is_form_of(ir, items, op::list_get)) return {};
    make.at = ir.position_of(node);
    std::vector<symbol> names;
    if (!is_repeatable(ir, items)) names.push_back(make.fresh("row", ir.type_of(items)));
    if (!is_repeatable(ir, index)) names.push_back(make.fresh("at", type::int32));
    return names;
  }
};

}  // namespace tempest::python
