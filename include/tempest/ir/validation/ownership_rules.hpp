// The forms that `ownership` leaves. Whether their claims are true is for the interpreter to find.
#pragma once

#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// Takes one of the `ownership_kinds`.
inline bool check_ownership_form(context& check, ref node) {
  store const& ir = check.ir;
  if (check.stage == program_stage::source)
    return check.report("OnlyForPasses", "only a pass may make a `{}`", {ir.kind_of(node).tag});
  if (ir.is<move_>(node) && !is_local_value(ir[ir.as<move_>(node).variable].role))
    return check.report("Misplaced", "`{}` is not a local, so it cannot be moved", {ir.as<move_>(node).variable});
  if (ir.is<capturing>(node) && !ir.is<lambda>(ir.as<capturing>(node).function))
    return check.report("Misplaced", "a `capturing` holds a `lambda`");
  return true;
}

}  // namespace tempest::detail::validation
