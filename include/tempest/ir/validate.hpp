// Checks that a program is well formed.
#pragma once

#include <string>

#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Reports each fault to `ir.problems`, at its node. Returns whether there was none.
inline bool validate(store& ir, kind_mask const& allowed) {
  std::size_t const before = ir.problems.error_count();
  for_declarations(ir, [&](symbol owner) {
    walk(ir, ir.definition_of(owner).body, search::everything(), [&](ref node) {
      if (allowed[ir.kind_id(node)]) return;
      ir.problems.error("WrongDialect", {ir.position_of(node)},
                        "this dialect has no `" + std::string(ir.kind_of(node).tag) + "`");
    });
  });
  return ir.problems.error_count() == before;
}

}  // namespace tempest
