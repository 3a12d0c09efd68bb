// Shapes of code that a target may have a shorter and faster form for.
#pragma once

#include <tempest/ir/shapes.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Whether it reads a mutable Float64 local. A native compiler keeps one in memory, throughout the loop that sums it,
/// if it must outlast a call, as the item of a growing vector must.
inline bool is_running_total(store const& ir, ref node) {
  return ir.optimise && ir.is<get>(node) && ir.type_of(node) == type::float64 && ir.has(node, effects::reads_var);
}

}  // namespace tempest
