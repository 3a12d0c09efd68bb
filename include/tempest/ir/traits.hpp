// What passes have decided about a symbol, for printers to spell. Flags come from the source, and traits from passes:
// the validator refuses a trait in a source program, as nothing has shown that it holds.
#pragma once

#include <cstdint>
#include <string_view>

#include <tempest/support/word.hpp>

namespace tempest {

/// Each is one bit of a symbol's `trait_set`. Add its name to `trait_names`, in the same place.
enum class trait : std::uint8_t {
  /// Host code can reach it: an export, or a type that an export's signature shows.
  exposed,
  /// A function that probably runs often, so that all of its body is worth text for speed.
  hot,
  /// A function or a module whose loops and closures are worth text for speed.
  has_hot_loops,
  /// A local that gives an optional parameter its default, and is one variable with it in the target.
  reuses_parameter,
  /// A type parameter that has a second one beside it, for its nullable type. See ir/optionals.hpp.
  has_null_twin,

  // From `local_uses`.
  read,           ///< A local, parameter, receiver or local function that something reads or calls.
  assigned,       ///< A variable of any role that an `assign` sets.
  captured,       ///< A local that a closure uses and does not declare.
  assigned_next,  ///< A local without a value, which any target can see is assigned before it is read.

  // From `naming`, for a loop's label: what stands between the loop and one of the jumps to it.
  beyond_loop,    ///< Another loop.
  beyond_switch,  ///< A `switch_`, where the jump is a `break_`.
  beyond_block,   ///< A `labelled`, or a handler of more than one call or operation.

  // A back end's own passes mean by these what they like, and give them names of their own:
  //
  //     inline constexpr trait frozen = trait::own_0;
  own_0,
  own_1,
  own_2,
  own_3,
  own_4,
  own_5,
  own_6,
  own_7,
};

// clang-format off
inline constexpr std::string_view trait_names[] = {
    "exposed",
    "hot",
    "has_hot_loops",
    "reuses_parameter",
    "has_null_twin",
    "read", "assigned", "captured", "assigned_next",
    "beyond_loop", "beyond_switch", "beyond_block",

    "own_0", "own_1", "own_2", "own_3", "own_4", "own_5", "own_6", "own_7",
};
// clang-format on

static_assert(std::size(trait_names) == index_of(trait::own_7) + 1);

class trait_set {
 public:
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(trait wanted) const { return (bits_ >> index_of(wanted) & 1U) != 0; }
  constexpr void insert(trait added) { bits_ |= word{1} << index_of(added); }
  constexpr void erase(trait dropped) { bits_ &= ~(word{1} << index_of(dropped)); }
  constexpr bool operator==(trait_set const&) const = default;

 private:
  static_assert(std::size(trait_names) <= 32);

  word bits_ = 0;
};

}  // namespace tempest
