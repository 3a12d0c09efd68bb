// The nodes that the passes of this folder leave for printers.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest {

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
