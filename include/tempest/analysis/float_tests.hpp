// When IEEE 754's comparisons give the answer of Float64's total order.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include <tempest/ir/store.hpp>

namespace tempest {

struct plain_float_test {
  /// Among `a == b`, `a != b`, `a < b`, `a <= b`, `!(a <= b)` and `!(a < b)`. The last two hold for NaN.
  word index;
  std::array<ref, 2> sides;  ///< The second is a literal.

  bool is_negated() const { return index >= 4; }
};

/// For an operation from `float64_eq` to `float64_ge`. Beside a number only NaN needs care, and beside zero also -0.0.
inline std::optional<plain_float_test> as_plain_float_test(store const& ir, operation node) {
  constexpr word mirrored[] = {0, 1, 4, 5, 2, 3};
  plain_float_test test{index_of(node.id) - index_of(op::float64_eq), {ir[node.operands][0], ir[node.operands][1]}};
  if (ir.is<float64_literal>(test.sides[0])) test = {mirrored[test.index], {test.sides[1], test.sides[0]}};
  if (!ir.optimise || !ir.is<float64_literal>(test.sides[1])) return std::nullopt;
  double const limit = ir.as<float64_literal>(test.sides[1]).value.get();
  bool const includes_limit = test.index == 3 || test.index == 4;
  bool const splits_zeros = limit == 0 && (test.index < 2 || includes_limit == std::signbit(limit));
  if (std::isnan(limit) || splits_zeros) return std::nullopt;
  return test;
}

}  // namespace tempest
