// The fact that `temporaries` establishes.
#pragma once

#include <tempest/ir/fallible.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest::native {

/// An owned value is stored, returned or dropped, and never an operand. A call that may fail is a statement, or the
/// whole value of a `let` or of an `assign` to a scalar local. No counted parameter is assigned, and no loop's head
/// stores a counted value.
///
/// Of the owned values, the verifier knows those that calls give.
struct named_temporaries : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "temporaries");
    walk_program(ir, search::everything(), [&](ref parent) {
      if (stores_reference(ir, parent) && ir[first_symbol(ir, parent)].role == role::parameter) {
        report(parent, "changes a parameter, which is only borrowed");
      }
      bool const borrows = tempest::detail::is_call(ir, parent) || ir.is<operation>(parent);
      ir.for_children(parent, [&](ref node) {
        bool const is_owned = tempest::detail::is_call(ir, node) && is_counted(ir, ir.type_of(node));
        if (borrows && is_owned) report(node, "gives a reference that nothing can release");
        if (is_fallible(ir, node) && !may_hold_attempt(ir, parent)) report(node, "may fail within a statement");
        if (ir.is<for_>(parent) && stores_reference(ir, node)) report(node, "stores a reference in a loop's head");
      });
    });
  }

 private:
  static bool stores_reference(store const& ir, ref node) {
    return ir.is<let, assign>(node) && is_counted(ir, ir[first_symbol(ir, node)].type);
  }

  static bool may_hold_attempt(store const& ir, ref parent) {
    if (!ir.is<assign>(parent)) return ir.is<block, let>(parent);
    declaration const& variable = ir[ir.as<assign>(parent).variable];
    return variable.role != role::variable && is_scalar(ir, variable.type);
  }
};

}  // namespace tempest::native
