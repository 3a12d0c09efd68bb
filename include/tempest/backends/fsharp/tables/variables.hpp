// Questions about the variables of modules, and the statics of types.
#pragma once

#include <tempest/ir/module_parts.hpp>

namespace tempest::fsharp {

/// The variable whose `let` this step of a top level is, or none.
inline symbol variable_set_by(store const& ir, ref step) {
  symbol const declared = ir.is<let>(step) ? ir.as<let>(step).variable : symbol::none;
  return ir[declared].role == role::variable ? declared : symbol::none;
}

/// Whether a static variable, which its module stores, is also a property of its type.
inline bool has_property(store const& ir, symbol variable) {
  return !ir[variable].is(flags::private_) && part_of(ir, variable) == module_part::product;
}

}  // namespace tempest::fsharp
