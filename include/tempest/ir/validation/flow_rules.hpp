// The rules for `is_as`, `succeeds` and `evident`.
#pragma once

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

/// Each makes a claim that only a pass can have shown.
inline bool may_hold_flow_kind(context& check, ref node) {
  return check.stage != program_stage::source ||
         check.report("OnlyForPasses", "only a pass may make `{}`", {check.ir.kind_of(node).tag});
}

/// For a test whose value is there and whose variable is declared.
inline bool check_binding_test(context& check, ref test) {
  store const& ir = check.ir;
  symbol const variable = field<"variable", is_as, succeeds>(ir, test);
  type const held = ir[variable].type, given = ir.type_of(field<"value", is_as, succeeds>(ir, test));
  if (ir[variable].is(flags::mutable_)) {
    return check.report("Misplaced", "a test binds `{}`, so it cannot be mutable", {variable});
  }
  bool const fits = held == given || (ir.is<is_as>(test) && check.is_below(held, ir.types.non_null(given)));
  return fits || check.report("TypeMismatch", "this test cannot bind a `{}` as a `{}`", {given, held});
}

}  // namespace tempest::detail::validation
