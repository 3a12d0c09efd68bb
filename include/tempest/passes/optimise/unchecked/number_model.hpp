// What a target's own operators do with integers, as far as `wide_integers` must know.
#pragma once

#include <cmath>
#include <cstdint>

#include <tempest/ir/op_families.hpp>

namespace tempest {

/// What the target's spelling of an operation does with a result that is too large for its type.
enum class overflow : std::uint8_t {
  wraps,    ///< It gives the right result, from operands that have been wrapped.
  absorbs,  ///< It gives the right result even from loose operands.
  widens,   ///< It gives the unbounded result, and takes loose operands.
  strays,   ///< It widens, and even a result that fits must be wrapped, as JavaScript's `-x` may give -0.
};

/// The defaults are those of a target with integers of fixed sizes.
struct number_model {
  /// Asked of each modular operation, and of `>>`. `has_fixed_count` says that a shift's count is a literal, not 0.
  overflow (*overflow_of)(op id, bool has_fixed_count) = [](op /*id*/, bool /*fixed*/) { return overflow::wraps; };
  /// Whether the target's spelling of a shift would not take its count modulo the integer's size.
  bool (*needs_masked_count)(op id) = [](op /*id*/) { return false; };
  /// A loose Int32 that may be this large is wrapped before more is done with it, and none gets over twice as large.
  double largest_term = HUGE_VAL;
  /// Whether a product that must be zero is to be replaced by that literal.
  bool folds_zero_products = false;
  /// Whether to do what `float_tests` does.
  bool tests_floats = true;
};

}  // namespace tempest
