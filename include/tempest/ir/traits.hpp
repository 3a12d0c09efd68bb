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
  /// A local that gives an optional parameter its default, and is one variable with it in the target.
  reuses_parameter,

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
    "reuses_parameter",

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
