// The checker gives a `function_alias` to every lambda that only converts another function, so that the two are equal.
// Few programs compare functions, and the rest are left without.
#pragma once

#include <tempest/analysis/compared_types.hpp>

namespace tempest::temper::detail {

/// Replaces each `function_alias` whose result is never compared by its function.
inline void drop_unseen_aliases(store& ir) {
  compared_types const compared(ir);
  if (!compared.has_aliases()) return;
  rewrite_bodies(ir, search::for_identity_tests(), [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, search::for_identity_tests(), [&](ref node) {
      bool const is_unseen = is_operation(ir, node, op::function_alias) && !compared.has_function(ir.type_of(node));
      return is_unseen ? ir[ir.as<operation>(node).operands].front() : node;
    });
  });
}

}  // namespace tempest::temper::detail
