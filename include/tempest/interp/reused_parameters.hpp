// Checks the claim of `trait::reuses_parameter`: once its `let` has run, the parameter is not read again.
#pragma once

#include <tempest/ir/parameter_defaults.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::interp::detail {

/// Makes a fault of each read of a parameter that follows, in the text, the `let` that reuses it.
inline void guard_reused_parameters(store& ir) {
  bool has_claims = false;
  for (word index = 0; index < ir.symbol_count(); ++index) has_claims |= ir[symbol{index}].is(trait::reuses_parameter);
  if (!has_claims) return;
  id_marks<symbol> reused;
  name const message = ir.names.intern("a pass reused a parameter that is read again");
  rewrite_bodies(ir, search::everything(), [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, search::everything(), [&](ref node) {
      if (ir.is<let>(node)) {
        if (auto const given = reused_parameter(ir, ir.as<let>(node))) reused.insert(given->parameter);
      }
      bool const is_stale = ir.is<get>(node) && reused.contains(ir.as<get>(node).variable);
      return is_stale ? ir.add(error{message}, ir.type_of(node), ir.position_of(node)) : node;
    });
  });
}

}  // namespace tempest::interp::detail
