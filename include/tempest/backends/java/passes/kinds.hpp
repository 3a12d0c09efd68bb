// What Java's own passes leave for its printer.
#pragma once

#include <tempest/ir/shapes.hpp>

namespace tempest::java {

/// A local of the type ValueResult that holds only the value. An `is_as` declares it, of a generator's next result.
inline constexpr trait holds_yielded_value = trait::own_0;
/// A cell that is a plain field of the generator which its block returns.
inline constexpr trait is_generator_field = trait::own_1;

/// The lambda of a statement that returns a new generator, or none.
inline ref step_of(store const& ir, ref statement) {
  ref const made = ir.is<return_>(statement) ? ir.as<return_>(statement).value : ref::none;
  if (!is_operation(ir, made, op::generator_new) && !is_operation(ir, made, op::safe_generator_new)) return ref::none;
  ref const step = ir[ir.as<operation>(made).operands].front();
  return ir.is<lambda>(step) ? step : ref::none;
}

}  // namespace tempest::java
