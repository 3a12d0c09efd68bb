// Rows that many targets spell alike. A table lists the groups that are right for it:
//
//     table_of<operators, common_rows::order, common_rows::equality>
#pragma once

#include <tempest/emit/op_table.hpp>

namespace tempest::common_rows {

// clang-format off
/// `<`, `<=`, `>` and `>=` on integers and string indices.
inline constexpr op_row order[] = {
    {op::int32_lt, spell::infix("<", prec::comparison)},
    {op::int32_le, spell::infix("<=", prec::comparison)},
    {op::int32_gt, spell::infix(">", prec::comparison)},
    {op::int32_ge, spell::infix(">=", prec::comparison)},
    {op::int64_lt, spell::infix("<", prec::comparison)},
    {op::int64_le, spell::infix("<=", prec::comparison)},
    {op::int64_gt, spell::infix(">", prec::comparison)},
    {op::int64_ge, spell::infix(">=", prec::comparison)},
    {op::index_lt, spell::infix("<", prec::comparison)},
    {op::index_le, spell::infix("<=", prec::comparison)},
    {op::index_gt, spell::infix(">", prec::comparison)},
    {op::index_ge, spell::infix(">=", prec::comparison)},
};

/// `==` and `!=` on the same.
inline constexpr op_row equality[] = {
    {op::int32_eq, spell::infix("==", prec::comparison)},
    {op::int32_ne, spell::infix("!=", prec::comparison)},
    {op::int64_eq, spell::infix("==", prec::comparison)},
    {op::int64_ne, spell::infix("!=", prec::comparison)},
    {op::index_eq, spell::infix("==", prec::comparison)},
    {op::index_ne, spell::infix("!=", prec::comparison)},
};

/// `&`, `|` and `^`.
inline constexpr op_row bitwise[] = {
    {op::int32_and, spell::infix("&", prec::bitwise)},
    {op::int32_or, spell::infix("|", prec::bitwise)},
    {op::int32_xor, spell::infix("^", prec::bitwise)},
    {op::int64_and, spell::infix("&", prec::bitwise)},
    {op::int64_or, spell::infix("|", prec::bitwise)},
    {op::int64_xor, spell::infix("^", prec::bitwise)},
};

/// For a target whose operators wrap, or that has its wraps from `wide_integers`.
inline constexpr op_row int32_arithmetic[] = {
    {op::int32_add, spell::infix("+", prec::additive)},
    {op::int32_sub, spell::infix("-", prec::additive)},
    {op::int32_mul, spell::infix("*", prec::multiplicative)},
    {op::int32_neg, spell::prefix("-")},
};

inline constexpr op_row int64_arithmetic[] = {
    {op::int64_add, spell::infix("+", prec::additive)},
    {op::int64_sub, spell::infix("-", prec::additive)},
    {op::int64_mul, spell::infix("*", prec::multiplicative)},
    {op::int64_neg, spell::prefix("-")},
};

inline constexpr op_row float_arithmetic[] = {
    {op::float64_add, spell::infix("+", prec::additive)},
    {op::float64_sub, spell::infix("-", prec::additive)},
    {op::float64_mul, spell::infix("*", prec::multiplicative)},
    {op::float64_neg, spell::prefix("-")},
    {op::float64_div_nonzero, spell::infix("/", prec::multiplicative)},
};

/// The unchecked operations for which C's operators are defined, and right. They need `unchecked`.
inline constexpr op_row unchecked_arithmetic[] = {
    {op::int32_add_exact, spell::infix("+", prec::additive)},
    {op::int32_sub_exact, spell::infix("-", prec::additive)},
    {op::int32_mul_exact, spell::infix("*", prec::multiplicative)},
    {op::int32_div_positive, spell::infix("/", prec::multiplicative)},
    {op::int32_rem_positive, spell::infix("%", prec::multiplicative)},
    {op::int32_shr_small, spell::infix(">>", prec::bitwise)},
    {op::int64_add_exact, spell::infix("+", prec::additive)},
    {op::int64_sub_exact, spell::infix("-", prec::additive)},
    {op::int64_mul_exact, spell::infix("*", prec::multiplicative)},
    {op::int64_div_positive, spell::infix("/", prec::multiplicative)},
    {op::int64_rem_positive, spell::infix("%", prec::multiplicative)},
    {op::int64_shr_small, spell::infix(">>", prec::bitwise)},
};

/// IEEE 754's `==`, `!=`, `<` and `<=`. They need `float_tests`, or a pass that includes it.
inline constexpr op_row ieee_tests[] = {
    {op::float64_ieee_eq, spell::infix("==", prec::comparison)},
    {op::float64_ieee_ne, spell::infix("!=", prec::comparison)},
    {op::float64_ieee_lt, spell::infix("<", prec::comparison)},
    {op::float64_ieee_le, spell::infix("<=", prec::comparison)},
};

/// The same operators for any operands, with `/`, where `float_bits` is among the target's own forms.
inline constexpr op_row ieee_arithmetic[] = {
    {op::float64_quotient, spell::infix("/", prec::multiplicative)},
    {op::float64_equals, spell::infix("==", prec::comparison)},
    {op::float64_below, spell::infix("<", prec::comparison)},
    {op::float64_at_most, spell::infix("<=", prec::comparison)},
};

/// For a target that compares enums by `==`, and whose `custom_operation` calls `enum_case`.
inline constexpr op_row enum_tests[] = {
    {op::enum_case, spell::custom},
    {op::enum_eq, spell::infix("==", prec::comparison)},
    {op::enum_ne, spell::infix("!=", prec::comparison)},
};
// clang-format on

}  // namespace tempest::common_rows
