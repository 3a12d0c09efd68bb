// Ranges of integers, and what arithmetic makes of them.
#pragma once

#include <algorithm>
#include <cmath>

#include <tempest/ir/op_families.hpp>
#include <tempest/ir/types.hpp>

namespace tempest {

/// Exact for Int32. Beyond 2^53 the ends are rounded, so a test against Int64's limits leaves a margin.
struct value_range {
  double low = -HUGE_VAL, high = HUGE_VAL;

  static constexpr value_range of(type integer) {
    return integer == type::int64 ? value_range{-0x1p63, 0x1p63} : value_range{-0x1p31, 0x1p31 - 1};
  }

  constexpr bool underflows(type integer) const { return integer == type::int64 ? low < -0x1.Fp62 : low < -0x1p31; }
  constexpr bool overflows(type integer) const { return integer == type::int64 ? high > 0x1.Fp62 : high >= 0x1p31; }
  constexpr bool fits(type integer) const { return !underflows(integer) && !overflows(integer); }
  constexpr double size() const { return std::max(-low, high); }
  constexpr bool has_zero() const { return low <= 0 && high >= 0; }
  constexpr value_range negated() const { return {-high, -low}; }
  constexpr value_range clipped_to(value_range limits) const {
    return {std::max(low, limits.low), std::min(high, limits.high)};
  }
  /// Of a value that has been wrapped to its type.
  constexpr value_range wrapped_to(type integer) const { return fits(integer) ? *this : of(integer); }
};

/// What a shift takes its count modulo, less one.
constexpr int count_mask_of(type integer) { return integer == type::int64 ? 63 : 31; }

constexpr bool is_small_count(value_range count, type integer) {
  return count.low >= 0 && count.high <= count_mask_of(integer);
}

namespace detail {

inline value_range range_of_product(value_range left, value_range right) {
  auto const [low, high] =
      std::minmax({left.low * right.low, left.low * right.high, left.high * right.low, left.high * right.high});
  return {low, high};
}

/// A sum of large ends may have been rounded either way, and what is left of it after a subtraction says little.
inline value_range range_of_sum(value_range left, value_range right) {
  double const size = std::max(left.size(), right.size()), slack = size < 0x1p52 ? 0 : size * 0x1p-40;
  bool const is_natural = left.low >= 0 && right.low >= 0;
  return {std::max(left.low + right.low - slack, is_natural ? 0 : -HUGE_VAL), left.high + right.high + slack};
}

/// Two to the power of a shift's count.
inline value_range range_of_scale(value_range count, type integer) {
  if (!is_small_count(count, integer)) return {1, std::ldexp(1.0, count_mask_of(integer))};
  return {std::ldexp(1.0, static_cast<int>(count.low)), std::ldexp(1.0, static_cast<int>(count.high))};
}

/// Of `&`, `|` or `^`.
inline value_range range_of_bits(op id, value_range left, value_range right) {
  if (id == op::int32_and && (left.low >= 0 || right.low >= 0)) {
    return {0, std::min(left.low >= 0 ? left.high : HUGE_VAL, right.low >= 0 ? right.high : HUGE_VAL)};
  }
  double const widest = std::max({left.high, right.high, -left.low - 1, -right.low - 1, 1.0});
  double const bound = std::ldexp(1.0, std::ilogb(widest) + 1);
  return {left.low >= 0 && right.low >= 0 ? 0 : -bound, bound - 1};
}

inline value_range unlimited_range(op id, type integer, value_range left, value_range right) {
  value_range const all = value_range::of(integer);
  switch (id) {
    case op::int32_add: return range_of_sum(left, right);
    case op::int32_sub: return range_of_sum(left, right.negated());
    case op::int32_mul: return range_of_product(left, right);
    case op::int32_neg: return left.negated();
    case op::int32_not: return {-left.high - 1, -left.low - 1};
    case op::int32_shl: return range_of_product(left, range_of_scale(right, integer));
    case op::int32_ushr: return {0, std::floor((all.high - all.low) / range_of_scale(right, integer).low)};
    case op::int32_shr: {
      double const scale = range_of_scale(right, integer).low;
      return {std::floor(std::min(left.low, 0.0) / scale), std::floor(std::max(left.high, 0.0) / scale)};
    }
    case op::int32_div:
    case op::int32_div_nonzero:
      if (right.low <= 0) return all;
      return {std::trunc(std::min(left.low, 0.0) / right.low), std::trunc(std::max(left.high, 0.0) / right.low)};
    case op::int32_rem:
    case op::int32_rem_nonzero: {
      double const most = std::max(right.size() - 1, 0.0);
      return {left.low >= 0 ? 0 : -most, most};
    }
    default: return range_of_bits(id, left, right);
  }
}

}  // namespace detail

/// Of what `is_integer_arithmetic`, before any wrap. An operation with one operand ignores `right`.
inline value_range range_of_result(op id, value_range left, value_range right) {
  constexpr double largest = 0x1p400;  // So that no product of two is infinite.
  value_range const found =
      detail::unlimited_range(as_int32(id), is_on_int64(id) ? type::int64 : type::int32, left, right);
  return found.size() < largest ? found : value_range{-largest, largest};
}

}  // namespace tempest
