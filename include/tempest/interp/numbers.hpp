// The operations on Booleans and numbers that have no instruction of their own.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include <tempest/interp/heap.hpp>
#include <tempest/ir/op_families.hpp>
#include <tempest/support/float_text.hpp>

namespace tempest::interp::detail {

/// What an operation gives to say that it bubbles.
inline constexpr value bubbled{0, tag::never};

inline constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

constexpr value compared(std::int64_t left, std::int64_t right) { return of_int32((left > right) - (left < right)); }

/// The divisor is not zero.
template <class Integer>
constexpr Integer quotient(Integer left, Integer right) {
  return right == -1 ? static_cast<Integer>(0 - static_cast<std::uint64_t>(left)) : left / right;
}

template <class Integer>
constexpr Integer remainder(Integer left, Integer right) {
  return right == -1 ? 0 : left % right;
}

inline value integer_text(heap& memory, std::int64_t number, std::int32_t radix) {
  if (radix < 2 || radix > 36) fail("radix " + std::to_string(radix) + " is not in 2..36");
  std::array<char, 65> digits;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  return memory.make_string(
      {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, radix).ptr});
}

template <class Integer>
Integer saturate(double number) {
  using limits = std::numeric_limits<Integer>;
  if (std::isnan(number)) return 0;
  if (number >= static_cast<double>(limits::max())) return limits::max();
  return number <= static_cast<double>(limits::min()) ? limits::min() : static_cast<Integer>(number);
}

inline double round_upward(double number) {
  double const below = std::floor(number);
  return std::copysign(number - below >= 0.5 ? below + 1 : below, number);
}

inline bool are_near(double left, double right, double relative, double absolute) {
  if (rank_of(left) == rank_of(right)) return true;
  if (!std::isfinite(left) || !std::isfinite(right)) return false;
  double const scaled = relative * std::max(std::fabs(left), std::fabs(right));
  return !std::isnan(scaled) && !std::isnan(absolute) && std::fabs(left - right) <= std::max(scaled, absolute);
}

inline value apply_to_integer(heap& memory, op id, value first, value const* rest) {
  std::int64_t const left = first.bits, right = rest[0].bits;
  switch (id) {
    case op::boolean_to_string: return memory.make_string(left != 0 ? "true" : "false");
    case op::boolean_compare:
    case op::int32_compare:
    case op::int64_compare: return compared(left, right);
    case op::int32_neg: return of_int32(0 - first.natural());
    case op::int64_neg: return of_int64(0 - first.natural());
    case op::int32_not: return of_int32(~left);
    case op::int64_not: return of_int64(~left);
    case op::int32_min: return of_int32(std::min(left, right));
    case op::int64_min: return of_int64(std::min(left, right));
    case op::int32_max: return of_int32(std::max(left, right));
    case op::int64_max: return of_int64(std::max(left, right));
    case op::int32_to_string:
    case op::int64_to_string: return integer_text(memory, left, 10);
    case op::int32_to_string_radix:
    case op::int64_to_string_radix: return integer_text(memory, left, rest[0].int32());
    case op::int32_signum: return compared(left, 0);
    case op::int64_to_int32: return left == first.int32() ? of_int32(left) : bubbled;
    case op::int64_to_float64:
      return left >= -max_safe_integer && left <= max_safe_integer ? of_float64(static_cast<double>(left)) : bubbled;
    default: fail("not an operation on integers");
  }
}

inline double float_function(op id, double left, double right) {
  switch (id) {
    case op::float64_pow: return std::pow(left, right);
    case op::float64_neg: return -left;
    case op::float64_min: return std::isnan(right) || (!std::isnan(left) && is_below(right, left)) ? right : left;
    case op::float64_max: return is_below(left, right) ? right : left;
    case op::float64_atan2: return std::atan2(left, right);
    case op::float64_abs: return std::fabs(left);
    case op::float64_acos: return std::acos(left);
    case op::float64_asin: return std::asin(left);
    case op::float64_atan: return std::atan(left);
    case op::float64_ceil: return std::ceil(left);
    case op::float64_cos: return std::cos(left);
    case op::float64_cosh: return std::cosh(left);
    case op::float64_exp: return std::exp(left);
    case op::float64_expm1: return std::expm1(left);
    case op::float64_floor: return std::floor(left);
    case op::float64_log: return std::log(left);
    case op::float64_log10: return std::log10(left);
    case op::float64_log1p: return std::log1p(left);
    case op::float64_round: return round_upward(left);
    case op::float64_sign: return left > 0 ? 1.0 : left < 0 ? -1.0 : left;
    case op::float64_sin: return std::sin(left);
    case op::float64_sinh: return std::sinh(left);
    case op::float64_tan: return std::tan(left);
    case op::float64_tanh: return std::tanh(left);
    default: fail("not an operation on floats");
  }
}

inline value apply_to_float(heap& memory, op id, value first, value const* rest) {
  double const left = first.float64(), right = rest[0].float64();
  switch (id) {
    case op::float64_rem:
    case op::float64_rem_nonzero: return right == 0 ? bubbled : of_float64(std::fmod(left, right));
    case op::float64_compare: return compared(rank_of(left), rank_of(right));
    case op::float64_near: return of_boolean(are_near(left, right, rest[1].float64(), rest[2].float64()));
    case op::float64_to_string: return memory.make_string(float_text(left));
    case op::float64_to_int32:
      return left > -2147483649.0 && left < 2147483648.0 ? of_int32(static_cast<std::int32_t>(left)) : bubbled;
    case op::float64_to_int32_unsafe: return of_int32(saturate<std::int32_t>(left));
    case op::float64_to_int64:
      return std::fabs(left) <= static_cast<double>(max_safe_integer) ? of_int64(static_cast<std::int64_t>(left))
                                                                      : bubbled;
    case op::float64_to_int64_unsafe: return of_int64(saturate<std::int64_t>(left));
    default: return of_float64(float_function(id, left, right));
  }
}

}  // namespace tempest::interp::detail
