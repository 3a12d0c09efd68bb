// The node kind and the traits that C's own passes leave for its printers.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::c {

/// A declaration that other files can use, and so its library's header declares.
inline constexpr trait linked = trait::own_0;
/// A sealed interface or a sum. The native passes have the traits between.
inline constexpr trait has_cases = trait::own_4;

/// A comparison of integers, Booleans or enums whose two operands are written alike.
struct self_comparison {
  static constexpr std::string_view tag = "self_comparison";
  static constexpr word extension = 29;  // The native kinds have those from 16 to 28.
  op id;
  list operands;

  static ref meaning(store& ir, ref node) {
    auto const [asked, compared] = ir.as<self_comparison>(node);
    return ir.add(operation{asked, compared}, ir.type_of(node), ir.position_of(node));
  }
};

}  // namespace tempest::c
