// Module variables whose initialisers may be skipped, although they call a function.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest {

/// The key of an attribute of a module's variable. It promises that the initialiser cannot fail, has no effect that the
/// program can see, and gives the same value at any time after the module's imports have run.
inline constexpr std::string_view skippable_key = "skippable";

inline bool is_marked_skippable(store const& ir, symbol variable) {
  return !ir.attribute_of(variable, skippable_key).empty();
}

}  // namespace tempest
