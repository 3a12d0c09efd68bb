// The nodes and traits that the passes of this folder leave for printers.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest {

/// A mutable Float64 local, which a loop may be summing. From `running_totals`.
inline constexpr trait running_total = trait::own_15;

inline bool reads_running_total(store const& ir, ref node) {
  return ir.is<get>(node) && ir[ir.as<get>(node).variable].traits.contains(running_total);
}

/// An `assign` of a module's variable whose value reads that variable. No other thread's store may come between the
/// two.
struct atomic_update {
  static constexpr word extension = 31;
  static constexpr std::string_view tag = "atomic_update";
  static constexpr effects does = effects::statement | effects::writes;
  symbol variable;
  ref value;

  static ref meaning(store& ir, ref node) {
    auto const [updated, new_value] = ir.as<atomic_update>(node);
    return ir.add(assign{updated, new_value}, type::void_, ir.position_of(node));
  }
};

}  // namespace tempest
