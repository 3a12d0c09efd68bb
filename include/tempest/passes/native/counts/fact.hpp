// The fact that `counts` establishes.
#pragma once

#include <tempest/passes/native/values.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

/// Each reference that is taken is released, except by a panic.
///
/// The verifier finds the places where a count is plainly lost or missing: a store that does not release what was
/// there, a call whose result is dropped, and a borrowed parameter that is returned. It does not follow locals along
/// paths.
struct counted : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "counts");
    walk_program(ir, search::for_effects(effects::statement), [&](ref node) {
      if (overwrites_reference(ir, node)) report(node, "does not release what it replaces");
      if (ir.is<return_>(node) && reads_borrowed(ir, ir.as<return_>(node).value))
        report(node, "gives what it has borrowed");
      if (!ir.is<block>(node)) return;
      for (ref const step : statements_of(ir, node)) {
        bool const is_call = tempest::detail::is_call(ir, step) || ir.is<direct_call>(step);
        if (is_call && is_counted(ir, ir.type_of(step))) report(step, "gives a reference that nothing releases");
      }
    });
  }

 private:
  static bool overwrites_reference(store const& ir, ref node) {
    if (ir.is<set_field>(node)) return is_counted(ir, ir[ir.as<set_field>(node).field].type);
    if (!ir.is<assign>(node)) return false;
    declaration const& variable = ir[ir.as<assign>(node).variable];
    return variable.role == role::variable && is_counted(ir, variable.type);
  }

  static bool reads_borrowed(store const& ir, ref value) {
    return ir.is<get>(value) && ir[ir.as<get>(value).variable].role == role::parameter &&
           is_counted(ir, ir.type_of(value));
  }
};

}  // namespace tempest::native
