// The operation behind each operator, for each type that has the operator built in.
#pragma once

#include <algorithm>
#include <iterator>
#include <optional>

#include <tempest/ir/factory.hpp>
#include <tempest/temper/check/core.hpp>
#include <tempest/temper/syntax/tokens.hpp>

namespace tempest::temper::detail {

struct arithmetic_row {
  tok sign;
  std::optional<op> int32, int64, float64;
};

inline constexpr arithmetic_row arithmetic_rows[] = {
    {tok::plus, op::int32_add, op::int64_add, op::float64_add},
    {tok::minus, op::int32_sub, op::int64_sub, op::float64_sub},
    {tok::times, op::int32_mul, op::int64_mul, op::float64_mul},
    {tok::divide, op::int32_div, op::int64_div, op::float64_div},
    {tok::remainder, op::int32_rem, op::int64_rem, op::float64_rem},
    {tok::power, {}, {}, op::float64_pow},
    {tok::bit_and, op::int32_and, op::int64_and, {}},
    {tok::bit_or, op::int32_or, op::int64_or, {}},
    {tok::bit_xor, op::int32_xor, op::int64_xor, {}},
    {tok::shift_left, op::int32_shl, op::int64_shl, {}},
    {tok::shift_right, op::int32_shr, op::int64_shr, {}},
    {tok::shift_zeros, op::int32_ushr, op::int64_ushr, {}},
};

/// Nothing if the operator does not apply. Both sides have one type, except that a shift's count is an Int32.
constexpr std::optional<op> arithmetic_operation(tok sign, type left, type right) {
  bool const is_shift = sign == tok::shift_left || sign == tok::shift_right || sign == tok::shift_zeros;
  arithmetic_row const* const row = std::ranges::find(arithmetic_rows, sign, &arithmetic_row::sign);
  if (row == std::end(arithmetic_rows) || right != (is_shift ? type::int32 : left)) return std::nullopt;
  if (left == type::int32) return row->int32;
  if (left == type::int64) return row->int64;
  return left == type::float64 ? row->float64 : std::nullopt;
}

/// The form of a division or remainder for a divisor that is known not to be zero.
constexpr op by_nonzero(op division) {
  switch (division) {
    case op::int32_div: return op::int32_div_nonzero;
    case op::int32_rem: return op::int32_rem_nonzero;
    case op::int64_div: return op::int64_div_nonzero;
    case op::int64_rem: return op::int64_rem_nonzero;
    case op::float64_div: return op::float64_div_nonzero;
    case op::float64_rem: return op::float64_rem_nonzero;
    default: return division;
  }
}

struct comparison_row {
  tok sign;
  op int32, int64, float64, string, index;

  /// Nothing if the type has no built-in order.
  constexpr std::optional<op> on(type of) const {
    if (of == type::int32) return int32;
    if (of == type::int64) return int64;
    if (of == type::float64) return float64;
    if (of == type::string) return string;
    if (is_index_type(of)) return index;
    return std::nullopt;
  }
};

/// `!=` is the negation of `==`.
inline constexpr comparison_row comparison_rows[] = {
    {tok::equal, op::int32_eq, op::int64_eq, op::float64_eq, op::string_eq, op::index_eq},
    {tok::less, op::int32_lt, op::int64_lt, op::float64_lt, op::string_lt, op::index_lt},
    {tok::less_equal, op::int32_le, op::int64_le, op::float64_le, op::string_le, op::index_le},
    {tok::greater, op::int32_gt, op::int64_gt, op::float64_gt, op::string_gt, op::index_gt},
    {tok::greater_equal, op::int32_ge, op::int64_ge, op::float64_ge, op::string_ge, op::index_ge},
    {tok::compare, op::int32_compare, op::int64_compare, op::float64_compare, op::string_compare, op::index_compare},
};

constexpr bool is_order_operator(tok sign) {
  return sign == tok::less || sign == tok::less_equal || sign == tok::greater || sign == tok::greater_equal ||
         sign == tok::compare;
}

/// `sign` is `==` or an operator of order.
constexpr comparison_row const& comparison_for(tok sign) {
  return *std::ranges::find(comparison_rows, sign, &comparison_row::sign);
}

/// The literal 1 of a type of numbers.
inline ref make_one(node_factory& make, type of) {
  if (of == type::float64) return make.float64(1);
  return of == type::int32 ? make.int32(1) : make.int64(1);
}

}  // namespace tempest::temper::detail
