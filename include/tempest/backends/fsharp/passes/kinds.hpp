// What F#'s own passes leave for its printer.
#pragma once

#include <tempest/ir/traits.hpp>

namespace tempest::fsharp {

/// A local without a value, which the next statement mentions only to assign it as each of its ways ends.
inline constexpr trait starts_with_next = trait::own_0;
/// Such a local that a later statement assigns too.
inline constexpr trait is_reassigned = trait::own_1;

}  // namespace tempest::fsharp
