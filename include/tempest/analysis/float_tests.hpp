// When IEEE 754's comparisons give the answer of Float64's total order.
#pragma once

#include <array>
#include <cmath>
#include <optional>

#include <tempest/ir/store.hpp>

namespace tempest {

struct plain_float_test {
  /// Among `a == b`, `a != b`, `a < b`, `a <= b`, `!(a <= b)` and `!(a < b)`. The last two hold for NaN.
  word index;
  std::array<ref, 2> sides;  ///< The second is a literal.

  relation asked() const { return relation{index}; }
  bool is_negated() const { return asked() == relation::gt || asked() == relation::ge; }
};

/// Takes what `is_float_comparison`. Beside a number only NaN needs care, and beside zero also -0.0.
inline std::optional<plain_float_test> as_plain_float_test(store const& ir, operation node) {
  std::optional<comparison> const compared = as_comparison(node.id);
  if (!compared) return std::nullopt;
  plain_float_test test{index_of(compared->asked), {ir[node.operands][0], ir[node.operands][1]}};
  if (ir.is<float64_literal>(test.sides[0])) {
    test = {index_of(mirror_of(compared->asked)), {test.sides[1], test.sides[0]}};
  }
  if (!ir.optimise || !ir.is<float64_literal>(test.sides[1])) return std::nullopt;
  double const limit = ir.as<float64_literal>(test.sides[1]).value.get();
  bool const includes_limit = test.asked() == relation::le || test.asked() == relation::gt;
  bool const is_equality = test.asked() == relation::eq || test.asked() == relation::ne;
  bool const splits_zeros = limit == 0 && (is_equality || includes_limit == std::signbit(limit));
  if (std::isnan(limit) || splits_zeros) return std::nullopt;
  return test;
}

}  // namespace tempest
