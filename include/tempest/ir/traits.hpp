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

  // From `ownership`.
  borrowed,         ///< A parameter or local that refers to a value which something else owns.
  confined,         ///< A builder, cell, closure or generator that only operations and calls use, where it is held.
  unshared,         ///< A local that holds a new string, and only lends it.
  contested,        ///< A local that is an operand while a later operand may assign it.
  unread,           ///< A parameter or local that nothing reads.
  changed,          ///< A parameter or local that is assigned, or a confined local that an operation changes.
  quiet,            ///< A function that cannot free or replace a value that its caller has lent it.
  makes_generator,  ///< A function that only makes a safe generator, which a caller may then confine.
  one_thread,       ///< A class whose objects stay on the thread that makes them.
  no_identity,      ///< A class whose objects nothing compares by identity.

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

  // From `host_protocols`.
  hashed,  ///< A field that is equal in any two objects that `==` finds equal, and that every target can hash.
  shown,   ///< A class that has a debug form, or a field or getter that this lists.

  // From `guards`. The first three are of a parameter, or of a field whose setter the printer writes.
  checked,          ///< Host code may give it a null or a wrong number, so the code tests it.
  items_checked,    ///< The same for what it holds, as a list or a map.
  copied,           ///< A List or Map that is kept, so one that host code could still change is copied.
  result_copied,    ///< A callable or field whose List or Map host code gets a copy of.
  trusts_own,       ///< A guarded callable that Temper code calls too, so it looks into no list of the runtime's own.
  unguarded,        ///< The twin of a guarded callable, for Temper code. It is no part of the API.
  bypassed,         ///< A guarded constructor whose library makes objects without its guards.
  bypassed_by_all,  ///< One that other libraries bypass too.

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
  own_8,
  own_9,
  own_10,
  own_11,
  own_12,
  own_13,
  own_14,
  own_15,
};

// clang-format off
inline constexpr std::string_view trait_names[] = {
    "exposed",
    "hot",
    "has_hot_loops",

    "borrowed", "confined", "unshared", "contested", "unread", "changed", "quiet", "makes_generator", "one_thread",
    "no_identity",
    "reuses_parameter",
    "has_null_twin",
    "read", "assigned", "captured", "assigned_next",
    "beyond_loop", "beyond_switch", "beyond_block",
    "hashed", "shown",
    "checked", "items_checked", "copied", "result_copied", "trusts_own", "unguarded", "bypassed", "bypassed_by_all",

    "own_0", "own_1", "own_2", "own_3", "own_4", "own_5", "own_6", "own_7",
    "own_8", "own_9", "own_10", "own_11", "own_12", "own_13", "own_14", "own_15",
};
// clang-format on

static_assert(std::size(trait_names) == index_of(trait::own_15) + 1);

class trait_set {
 public:
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(trait wanted) const { return (bits_ & bit_of(wanted)) != 0; }
  constexpr void insert(trait added) { bits_ |= bit_of(added); }
  constexpr void erase(trait dropped) { bits_ &= ~bit_of(dropped); }
  constexpr bool operator==(trait_set const&) const = default;

 private:
  static_assert(std::size(trait_names) <= 64);

  static constexpr std::uint64_t bit_of(trait one) { return std::uint64_t{1} << index_of(one); }

  std::uint64_t bits_ = 0;
};

}  // namespace tempest
