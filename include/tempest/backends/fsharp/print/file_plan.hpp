// What the printer is told about the order of one file. It is plain data, which package/order.hpp works out.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <tempest/ir/ids.hpp>

namespace tempest::fsharp {

/// Where a variable's value is kept.
enum class storage : std::uint8_t {
  in_place,  ///< In the `let` that computes it.
  ahead,     ///< In a slot, since its `let` needs code that mentions it.
  boxed,     ///< In a slot of type `obj`, since its type needs such code too.
};

/// Declarations that need each other, or else one stanza or slot.
struct group {
  std::vector<symbol> slots, types, functions;
  std::span<ref const> stanza;  ///< Steps of the top level that share no local with any others.
  bool is_recursive = false, has_host_file = false;
};

}  // namespace tempest::fsharp
