// How tightly an expression binds.
#pragma once

#include <cstdint>

namespace tempest {

/// One order serves every target. Languages disagree on where bitwise operators stand, so here they bind less tightly
/// than a comparison and take only unary operands, which brackets them as a careful author would.
enum class prec : std::uint8_t {
  lowest,  ///< An argument, or the right side of an assignment.
  lambda,
  conditional,
  coalesce,
  or_,
  and_,
  word_not,  ///< Python's `not`.
  bitwise,
  comparison,
  concat,  ///< Lua's `..`.
  additive,
  multiplicative,
  cast,  ///< Rust's `as`.
  unary,
  number,  ///< A number, which needs brackets before `.`, and a power.
  primary,
};

constexpr prec above(prec level) { return static_cast<prec>(static_cast<int>(level) + 1); }

}  // namespace tempest
