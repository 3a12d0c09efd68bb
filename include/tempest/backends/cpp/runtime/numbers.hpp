// Integers that wrap, and floats in a total order.
#ifndef TEMPER_CORE_NUMBERS_HPP
#define TEMPER_CORE_NUMBERS_HPP

#include <cmath>
#include <limits>
#include <type_traits>

#include "failures.hpp"

namespace temper {
namespace core {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

namespace detail {

constexpr int64_t max_safe_integer = (int64_t{1} << 53) - 1;

template <class Int>
constexpr std::make_unsigned_t<Int> bits(Int value) {
  return static_cast<std::make_unsigned_t<Int>>(value);
}

template <class Int>
constexpr int32_t shift_count(int32_t count) {
  return count & std::numeric_limits<Int>::digits;
}

}  // namespace detail

template <class Int>
constexpr Int add(Int left, Int right) {
  return static_cast<Int>(detail::bits(left) + detail::bits(right));
}
template <class Int>
constexpr Int sub(Int left, Int right) {
  return static_cast<Int>(detail::bits(left) - detail::bits(right));
}
template <class Int>
constexpr Int mul(Int left, Int right) {
  return static_cast<Int>(detail::bits(left) * detail::bits(right));
}
template <class Int>
constexpr Int neg(Int value) {
  return sub(Int{0}, value);
}
template <class Int>
constexpr Int shl(Int value, int32_t count) {
  return static_cast<Int>(detail::bits(value) << detail::shift_count<Int>(count));
}
template <class Int>
constexpr Int shr(Int value, int32_t count) {
  return value >> detail::shift_count<Int>(count);
}
template <class Int>
constexpr Int ushr(Int value, int32_t count) {
  return static_cast<Int>(detail::bits(value) >> detail::shift_count<Int>(count));
}

template <class Int>
Int div(Int left, Int right) {
  if (right == 0) bubble();
  return right == -1 ? neg(left) : left / right;
}

template <class Int>
Int rem(Int left, Int right) {
  if (right == 0) bubble();
  return right == -1 ? 0 : left % right;
}

template <class Int>
constexpr int32_t compare(Int left, Int right) {
  return left < right ? -1 : right < left ? 1 : 0;
}
template <class Int>
constexpr Int min(Int left, Int right) {
  return right < left ? right : left;
}
template <class Int>
constexpr Int max(Int left, Int right) {
  return left < right ? right : left;
}

inline double div(double left, double right) {
  if (right == 0) bubble();
  return left / right;
}

inline double rem(double left, double right) {
  if (right == 0) bubble();
  return std::fmod(left, right);
}

/// -0.0 is below 0.0, and NaN is equal to itself and above infinity.
inline int32_t compare(double left, double right) {
  if (left < right) return -1;
  if (left > right) return 1;
  return left == right ? compare(std::signbit(right), std::signbit(left))
                       : compare(std::isnan(left), std::isnan(right));
}

inline double min(double left, double right) {
  return std::isnan(right) || (!std::isnan(left) && compare(right, left) < 0) ? right : left;
}

inline double max(double left, double right) { return compare(left, right) < 0 ? right : left; }
inline double sign(double value) { return value > 0 ? 1.0 : value < 0 ? -1.0 : value; }

/// Ties go upward.
inline double round(double value) {
  double const below = std::floor(value);
  return std::copysign(value - below >= 0.5 ? below + 1 : below, value);
}

inline bool is_near(double left, double right, double relative, double absolute) {
  if (compare(left, right) == 0) return true;
  if (!std::isfinite(left) || !std::isfinite(right)) return false;
  return std::fabs(left - right) <= max(relative * max(std::fabs(left), std::fabs(right)), absolute);
}

inline int32_t to_int32(int64_t value) {
  if (value != static_cast<int32_t>(value)) bubble();
  return static_cast<int32_t>(value);
}

inline int32_t to_int32(double value) {
  if (!(value > -2147483649.0 && value < 2147483648.0)) bubble();
  return static_cast<int32_t>(value);
}

inline int64_t to_int64(double value) {
  if (!(std::fabs(value) <= static_cast<double>(detail::max_safe_integer))) bubble();
  return static_cast<int64_t>(value);
}

inline double to_float64(int64_t value) {
  if (value < -detail::max_safe_integer || value > detail::max_safe_integer) bubble();
  return static_cast<double>(value);
}

/// NaN gives 0.
template <class Int>
Int saturate(double value) {
  using Limits = std::numeric_limits<Int>;
  if (std::isnan(value)) return 0;
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  return value <= static_cast<double>(Limits::min()) ? Limits::min() : static_cast<Int>(value);
}

/// The integers from `first` that are below `limit`, for a range-for.
struct Range {
  int32_t first, limit;

  Range begin() const { return *this; }
  Range end() const { return *this; }
  bool operator!=(Range /*end*/) const { return first < limit; }
  void operator++() { ++first; }
  int32_t operator*() const { return first; }
};

inline Range range(int32_t first, int32_t limit) { return {first, limit}; }

}  // namespace core
}  // namespace temper

#endif
