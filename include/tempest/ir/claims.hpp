// The unchecked operations, and what each claims.
//
// One has the signature, the effects and the result of its general operation, so long as its claims hold. The
// interpreter checks that they do. A target may spell it more cheaply, and otherwise spells its fallback.
#pragma once

#include <array>
#include <string_view>

#include <tempest/ir/op_families.hpp>

namespace tempest {

/// A set of claims.
enum class claims : word {
  none = 0,
  /// The result fits its type without a wrap. An Int32 sum or difference may have loose sums for operands.
  exact = 1U << 0U,
  /// The result need only be right but for a multiple of 2^32, or of 2^64, as a wrap or a mask follows.
  loose = 1U << 1U,
  natural = 1U << 2U,           ///< The first operand is not negative.
  positive_divisor = 1U << 3U,  ///< The second operand is above zero.
  small_count = 1U << 4U,       ///< A shift's count needs no mask.
  unsigned_zero = 1U << 5U,     ///< No zero is multiplied by a negative number, which in floats would give -0.
  not_below = 1U << 6U,         ///< The loose operand is not below the least Int32.
  not_above = 1U << 7U,         ///< The loose operand is not above the greatest Int32.
  near = 1U << 8U,              ///< The loose operand is within 2^32 of zero, so one step of that size wraps it.
  natural_index = 1U << 9U,     ///< The index is not negative.
  within = 1U << 10U,           ///< The index is below the length.
  ieee = 1U << 11U,             ///< IEEE 754's comparison gives the answer of Float64's total order.
};

constexpr claims operator|(claims left, claims right) { return claims{index_of(left) | index_of(right)}; }

/// Whether `held` has every claim of `wanted`.
constexpr bool implies(claims held, claims wanted) { return (held | wanted) == held; }

constexpr claims claim_if(bool is_true, claims made) { return is_true ? made : claims::none; }

struct unchecked_op {
  op id;
  std::string_view name;
  op fallback;  ///< Claims less, and comes earlier.
  claims made;
};

/// In the order of `op`. Those of one general operation stand together, and a later one is preferred.
inline constexpr std::array<unchecked_op, op_count - first_unchecked_op> unchecked_ops = [] {
  using enum claims;
  return std::array<unchecked_op, op_count - first_unchecked_op>{{
      {op::int32_add_exact, "int32_add_exact", op::int32_add, exact},
      {op::int32_add_loose, "int32_add_loose", op::int32_add, loose},
      {op::int32_sub_exact, "int32_sub_exact", op::int32_sub, exact},
      {op::int32_sub_loose, "int32_sub_loose", op::int32_sub, loose},
      {op::int32_mul_exact, "int32_mul_exact", op::int32_mul, exact},
      {op::int32_mul_unsigned_zero, "int32_mul_unsigned_zero", op::int32_mul_exact, exact | unsigned_zero},
      {op::int32_mul_loose, "int32_mul_loose", op::int32_mul, loose},
      {op::int32_div_positive, "int32_div_positive", op::int32_div_nonzero, positive_divisor},
      {op::int32_div_natural, "int32_div_natural", op::int32_div_positive, positive_divisor | natural},
      {op::int32_rem_positive, "int32_rem_positive", op::int32_rem_nonzero, positive_divisor},
      {op::int32_rem_natural, "int32_rem_natural", op::int32_rem_positive, positive_divisor | natural},
      {op::int32_neg_exact, "int32_neg_exact", op::int32_neg, exact},
      {op::int32_neg_loose, "int32_neg_loose", op::int32_neg, loose},
      {op::int32_not_loose, "int32_not_loose", op::int32_not, loose},
      {op::int32_and_loose, "int32_and_loose", op::int32_and, loose},
      {op::int32_or_loose, "int32_or_loose", op::int32_or, loose},
      {op::int32_xor_loose, "int32_xor_loose", op::int32_xor, loose},
      {op::int32_shl_small, "int32_shl_small", op::int32_shl, small_count},
      {op::int32_shl_exact, "int32_shl_exact", op::int32_shl_small, small_count | exact},
      {op::int32_shl_loose, "int32_shl_loose", op::int32_shl_small, small_count | loose},
      {op::int32_shr_natural, "int32_shr_natural", op::int32_shr, natural},
      {op::int32_shr_small, "int32_shr_small", op::int32_shr, small_count},
      {op::int32_shr_natural_small, "int32_shr_natural_small", op::int32_shr_small, small_count | natural},
      {op::int32_ushr_exact, "int32_ushr_exact", op::int32_ushr, small_count | exact},
      {op::int32_ushr_loose, "int32_ushr_loose", op::int32_ushr, small_count | loose},
      {op::int64_add_exact, "int64_add_exact", op::int64_add, exact},
      {op::int64_add_loose, "int64_add_loose", op::int64_add, loose},
      {op::int64_sub_exact, "int64_sub_exact", op::int64_sub, exact},
      {op::int64_sub_loose, "int64_sub_loose", op::int64_sub, loose},
      {op::int64_mul_exact, "int64_mul_exact", op::int64_mul, exact},
      {op::int64_mul_loose, "int64_mul_loose", op::int64_mul, loose},
      {op::int64_div_positive, "int64_div_positive", op::int64_div_nonzero, positive_divisor},
      {op::int64_div_natural, "int64_div_natural", op::int64_div_positive, positive_divisor | natural},
      {op::int64_rem_positive, "int64_rem_positive", op::int64_rem_nonzero, positive_divisor},
      {op::int64_rem_natural, "int64_rem_natural", op::int64_rem_positive, positive_divisor | natural},
      {op::int64_neg_exact, "int64_neg_exact", op::int64_neg, exact},
      {op::int64_neg_loose, "int64_neg_loose", op::int64_neg, loose},
      {op::int64_not_loose, "int64_not_loose", op::int64_not, loose},
      {op::int64_and_loose, "int64_and_loose", op::int64_and, loose},
      {op::int64_or_loose, "int64_or_loose", op::int64_or, loose},
      {op::int64_xor_loose, "int64_xor_loose", op::int64_xor, loose},
      {op::int64_shl_small, "int64_shl_small", op::int64_shl, small_count},
      {op::int64_shl_exact, "int64_shl_exact", op::int64_shl_small, small_count | exact},
      {op::int64_shl_loose, "int64_shl_loose", op::int64_shl_small, small_count | loose},
      {op::int64_shr_natural, "int64_shr_natural", op::int64_shr, natural},
      {op::int64_shr_small, "int64_shr_small", op::int64_shr, small_count},
      {op::int64_shr_natural_small, "int64_shr_natural_small", op::int64_shr_small, small_count | natural},
      {op::int64_ushr_exact, "int64_ushr_exact", op::int64_ushr, small_count | exact},
      {op::int64_ushr_loose, "int64_ushr_loose", op::int64_ushr, small_count | loose},
      {op::int32_wrap_low, "int32_wrap_low", op::int32_wrap, not_above},
      {op::int32_wrap_high, "int32_wrap_high", op::int32_wrap, not_below},
      {op::int32_wrap_natural, "int32_wrap_natural", op::int32_wrap_high, not_below | natural},
      {op::int32_wrap_just_low, "int32_wrap_just_low", op::int32_wrap_low, not_above | near},
      {op::int32_wrap_just_high, "int32_wrap_just_high", op::int32_wrap_high, not_below | near},
      {op::int32_wrap_just_natural, "int32_wrap_just_natural", op::int32_wrap_just_high, not_below | near | natural},
      {op::float64_ieee_eq, "float64_ieee_eq", op::float64_eq, ieee},
      {op::float64_ieee_ne, "float64_ieee_ne", op::float64_ne, ieee},
      {op::float64_ieee_lt, "float64_ieee_lt", op::float64_lt, ieee},
      {op::float64_ieee_le, "float64_ieee_le", op::float64_le, ieee},
      {op::string_get_within, "string_get_within", op::string_get, within},
      {op::string_next_within, "string_next_within", op::string_next, within},
      {op::list_get_natural, "list_get_natural", op::list_get, natural_index},
      {op::list_get_within, "list_get_within", op::list_get_natural, natural_index | within},
      {op::list_builder_set_natural, "list_builder_set_natural", op::list_builder_set, natural_index},
      {op::list_builder_set_within, "list_builder_set_within", op::list_builder_set_natural, natural_index | within},
      {op::bit_vector_set_natural, "bit_vector_set_natural", op::bit_vector_set, natural_index},
  }};
}();

constexpr claims claims_of(op id) {
  return is_unchecked(id) ? unchecked_ops[index_of(id) - first_unchecked_op].made : claims::none;
}

constexpr bool has_claim(op id, claims wanted) { return implies(claims_of(id), wanted); }

namespace detail {

inline constexpr std::array<op, op_count> general_ops = [] {
  std::array<op, op_count> general{};
  for (word index = 0; index < op_count; ++index) {
    op id{index};
    while (is_unchecked(id)) id = unchecked_ops[index_of(id) - first_unchecked_op].fallback;
    general[index] = id;
  }
  return general;
}();

}  // namespace detail

/// The operation that does the same and claims nothing. One that claims nothing gives itself.
constexpr op general_op(op id) { return is_unchecked(id) ? detail::general_ops[index_of(id)] : id; }

namespace detail {

/// The last unchecked form of each general operation, or the operation itself.
inline constexpr std::array<op, first_unchecked_op> last_forms = [] {
  std::array<op, first_unchecked_op> last{};
  for (word index = 0; index < op_count; ++index) last[index_of(general_op(op{index}))] = op{index};
  return last;
}();

}  // namespace detail

/// The form of a general operation that makes most use of what is known, or the operation itself.
constexpr op best_form(op general, claims known) {
  op form = detail::last_forms[index_of(general)];
  for (; is_unchecked(form) && general_op(form) == general; form = op{index_of(form) - 1}) {
    if (implies(known, claims_of(form))) return form;
  }
  return general;
}

}  // namespace tempest
