// The fact that `prune` establishes.
#pragma once

#include <tempest/ir/mentions.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// The product and the tests are told apart: `test_only` marks each test and what only tests reached, and the product
/// uses nothing so marked. What nothing reached has gone, though a later pass may leave more unused.
struct pruned : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "prune");
    auto const check_node = [&](ref node) {
      auto const check_symbol = [&](symbol used) {
        if (present(ir[used].owner) && part_of(ir, used) == module_part::tests)
          report(node, "uses what only tests may");
      };
      for_mentions(ir, node, check_symbol, [&](type of) {
        if (ir[of].kind == type_kind::nominal) check_symbol(ir[of].declared);
      });
    };
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::test && !ir[id].is(flags::test_only)) report(id, "is a test, and is not `test_only`");
      ref const body = ir.definition_of(id).body;
      if (!present(body) || part_of(ir, id) == module_part::tests) return;
      ir.for_children(body, [&](ref step) {
        if (part_of(ir, step) == module_part::product) walk(ir, step, search::everything(), check_node);
      });
    });
  }
};

}  // namespace tempest
