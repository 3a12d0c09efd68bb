// What F#'s own passes leave for its printer.
#pragma once

#include <tempest/ir/traits.hpp>

namespace tempest::fsharp {

/// A local without a value, which the next statement mentions only to assign it as each of its ways ends.
inline constexpr trait starts_with_next = trait::own_0;
/// Such a local that a later statement assigns too.
inline constexpr trait is_reassigned = trait::own_1;

/// The variable of a `succeeds`. It holds a `Nullable` of the value.
inline constexpr trait holds_nullable = trait::own_2;
/// Such a variable whose `Nullable` holds a map's entry, since the value itself may be null.
inline constexpr trait holds_entry = trait::own_3;

/// A module that is its library's root, or has modules below it.
inline constexpr trait is_namespace = trait::own_4;
/// A record or union for which F# cannot derive an order, or not even equality.
inline constexpr trait lacks_comparison = trait::own_5, lacks_equality = trait::own_6;

}  // namespace tempest::fsharp
