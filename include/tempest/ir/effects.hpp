// What running a node may do.
#pragma once

#include <tempest/support/word.hpp>

namespace tempest {

/// A set of effects. Each node carries those of its whole subtree, less what a lambda or handler inside shuts in.
enum class effects : word {
  none = 0,
  statement = 1U << 0U,  ///< Holds a form that most languages allow only as a statement.
  reads = 1U << 1U,      ///< Reads mutable state: a `var` field or module variable, a builder, a cell.
  writes = 1U << 2U,     ///< Changes such state, or the world.
  reads_var = 1U << 3U,  ///< Reads a mutable local.
  assigns = 1U << 4U,    ///< Assigns a local.
  calls = 1U << 5U,      ///< Runs code out of sight, which may also read and assign the locals that closures capture.
  bubbles = 1U << 6U,
  panics = 1U << 7U,
  jumps = 1U << 8U,    ///< Holds a `labelled`, `break_` or `continue_`, even a jump that stays within it.
  returns = 1U << 9U,  ///< Holds a `return_`.
  pauses = 1U << 10U,  ///< Holds a `yield` or `await`.
  closes = 1U << 11U,  ///< Holds a `lambda`.
  all = (1U << 12U) - 1,
  unknown = reads | writes | calls | panics,  ///< Of a call.
};

constexpr effects operator|(effects left, effects right) { return effects{index_of(left) | index_of(right)}; }
constexpr effects operator&(effects left, effects right) { return effects{index_of(left) & index_of(right)}; }
constexpr effects operator-(effects left, effects right) { return effects{index_of(left) & ~index_of(right)}; }

/// Whether the two sets share an effect.
constexpr bool any(effects found, effects wanted) { return (found & wanted) != effects::none; }

/// Whether skipping a node with these effects would change nothing.
constexpr bool is_harmless(effects found) {
  return found - (effects::statement | effects::reads | effects::reads_var | effects::closes) == effects::none;
}

}  // namespace tempest
