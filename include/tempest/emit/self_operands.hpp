// Whether the method of a type's `==` or `<=>` can compare two objects of that type, as a host's own operators do.
#pragma once

#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest {

/// What the plan's `equality` or `ordering` takes, but for null.
inline type compared_type(store const& ir, class_plan const& plan, symbol method) {
  return ir.types.non_null(ir.types.argument(signature_in(ir, plan, method)));
}

/// `method` may be none.
inline bool compares_with_itself(store const& ir, class_plan const& plan, symbol method) {
  if (!present(method) || present(ir.definition_of(method).type_parameters)) return false;
  type const wanted = compared_type(ir, plan, method);
  if (wanted == type::any || wanted == plan.self) return true;
  return ir[wanted].kind == type_kind::nominal &&
         view_as(ir, plan.self, type_kind::nominal, ir[wanted].declared) == wanted;
}

}  // namespace tempest
