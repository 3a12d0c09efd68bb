// How JavaScript spells the operations on Booleans and numbers, and comparisons.
#pragma once

#include <tempest/backends/js/tables/connections.hpp>
#include <tempest/backends/js/tables/optional_forms.hpp>
#include <tempest/emit/common_rows.hpp>

namespace tempest::js {

inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::infix("===", prec::comparison)},
    {op::boolean_ne, spell::infix("!==", prec::comparison)},
    {op::boolean_compare, spell::function("`temper`.compare")},
    {op::boolean_to_string, spell::function("`String`")},

    // After `wide_integers` every wrap of a sum is written out.
    {op::int32_wrap, spell::pattern("$-0 | 0", prec::bitwise)},
    {op::int32_add, spell::infix("+", prec::additive)},
    {op::int32_sub, spell::infix("-", prec::additive)},
    {op::int32_mul, spell::function("`Math`.imul")},
    {op::int32_mul_unsigned_zero, spell::pattern("$*0 * $-1", prec::multiplicative)},
    {op::int32_div, spell::function("`temper`.divInt32")},
    {op::int32_rem, spell::function("`temper`.remInt32")},
    {op::int32_div_nonzero, spell::pattern("($*0 / $-1) | 0", prec::bitwise)},
    // `-4 % 2` is -0.
    {op::int32_rem_nonzero, spell::pattern("($*0 % $-1) | 0", prec::bitwise)},
    {op::int32_rem_natural, spell::pattern("$*0 % $-1", prec::multiplicative)},
    {op::int32_neg, spell::prefix("-")},
    {op::int32_not, spell::prefix("~")},
    {op::int32_shl, spell::infix("<<", prec::bitwise)},
    {op::int32_shr, spell::infix(">>", prec::bitwise)},
    {op::int32_ushr, spell::pattern("($-0 >>> $-1) | 0", prec::bitwise)},
    {op::int32_ushr_exact, spell::pattern("$-0 >>> $-1", prec::bitwise)},
    {op::int32_eq, spell::infix("===", prec::comparison)},
    {op::int32_ne, spell::infix("!==", prec::comparison)},
    {op::int32_compare, spell::function("`temper`.compare")},
    {op::int32_min, spell::function("`Math`.min")},
    {op::int32_max, spell::function("`Math`.max")},
    {op::int32_to_string, spell::function("`String`")},
    {op::int32_to_string_radix, spell::function("`temper`.integerText")},
    {op::int32_signum, spell::function("`Math`.sign")},
    {op::int32_to_int64, spell::function("`BigInt`")},
    {op::int32_to_float64, spell::same},

    // Here products and left shifts are wrapped with the sums. `$c1` is a shift's masked count, as a bigint.
    {op::int64_wrap, spell::pattern("`BigInt`.asIntN(64, $0)")},
    {op::int64_div, spell::function("`temper`.divInt64")},
    {op::int64_rem, spell::function("`temper`.remInt64")},
    {op::int64_div_nonzero, spell::pattern("`BigInt`.asIntN(64, $*0 / $-1)")},
    {op::int64_rem_nonzero, spell::pattern("$*0 % $-1", prec::multiplicative)},
    {op::int64_not, spell::prefix("~")},
    {op::int64_shl, spell::pattern("$-0 << $c1", prec::bitwise)},
    {op::int64_shr, spell::pattern("$-0 >> $c1", prec::bitwise)},
    {op::int64_ushr, spell::pattern("`BigInt`.asIntN(64, `BigInt`.asUintN(64, $0) >> $c1)")},
    {op::int64_eq, spell::infix("===", prec::comparison)},
    {op::int64_ne, spell::infix("!==", prec::comparison)},
    {op::int64_compare, spell::function("`temper`.compare")},
    {op::int64_min, spell::function("`temper`.minInt64")},
    {op::int64_max, spell::function("`temper`.maxInt64")},
    {op::int64_to_string, spell::function("`String`")},
    {op::int64_to_string_radix, spell::function("`temper`.integerText")},
    {op::int64_to_int32, spell::function("`temper`.int64ToInt32")},
    {op::int64_to_int32_unsafe, spell::pattern("`Number`(`BigInt`.asIntN(32, $0))")},
    {op::int64_to_float64, spell::function("`temper`.int64ToFloat")},
    {op::int64_to_float64_unsafe, spell::function("`Number`")},

    {op::float64_div, spell::pattern("$*0 / `temper`.divisor($1)", prec::multiplicative)},
    {op::float64_rem, spell::pattern("$*0 % `temper`.divisor($1)", prec::multiplicative)},
    {op::float64_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::float64_pow, spell::function("`temper`.pow")},
    // The language's own comparisons are wrong for NaN and -0. A literal may make them right.
    {op::float64_ieee_lt, spell::pattern("$<0 < $<1", prec::comparison)},
    {op::float64_ieee_le, spell::pattern("$<0 <= $<1", prec::comparison)},
    {op::float64_eq, spell::function("`Object`.is")},
    {op::float64_ne, spell::pattern("!`Object`.is$($0$,$1$)", prec::unary)},
    {op::float64_lt, spell::pattern("`temper`.compareFloats$($0$,$1$) < 0", prec::comparison)},
    {op::float64_le, spell::pattern("`temper`.compareFloats$($0$,$1$) <= 0", prec::comparison)},
    {op::float64_gt, spell::pattern("`temper`.compareFloats$($0$,$1$) > 0", prec::comparison)},
    {op::float64_ge, spell::pattern("`temper`.compareFloats$($0$,$1$) >= 0", prec::comparison)},
    {op::float64_compare, spell::function("`temper`.compareFloats")},
    {op::float64_min, spell::function("`Math`.min")},
    {op::float64_max, spell::function("`Math`.max")},
    {op::float64_atan2, spell::function("`Math`.atan2")},
    {op::float64_abs, spell::function("`Math`.abs")},
    {op::float64_acos, spell::function("`Math`.acos")},
    {op::float64_asin, spell::function("`Math`.asin")},
    {op::float64_atan, spell::function("`Math`.atan")},
    {op::float64_ceil, spell::function("`Math`.ceil")},
    {op::float64_cos, spell::function("`Math`.cos")},
    {op::float64_cosh, spell::function("`Math`.cosh")},
    {op::float64_exp, spell::function("`Math`.exp")},
    {op::float64_expm1, spell::function("`Math`.expm1")},
    {op::float64_floor, spell::function("`Math`.floor")},
    {op::float64_log, spell::function("`Math`.log")},
    {op::float64_log10, spell::function("`Math`.log10")},
    {op::float64_log1p, spell::function("`Math`.log1p")},
    {op::float64_round, spell::function("`Math`.round")},
    {op::float64_sign, spell::function("`Math`.sign")},
    {op::float64_sin, spell::function("`Math`.sin")},
    {op::float64_sinh, spell::function("`Math`.sinh")},
    {op::float64_sqrt, spell::function("`Math`.sqrt")},
    {op::float64_tan, spell::function("`Math`.tan")},
    {op::float64_tanh, spell::function("`Math`.tanh")},
    {op::float64_near, spell::function("`temper`.near")},
    {op::float64_to_string, spell::function("`temper`.floatText")},
    {op::float64_to_int32, spell::function("`temper`.floatToInt32")},
    {op::float64_to_int32_unsafe, spell::function("`temper`.saturateInt32")},
    {op::float64_to_int64, spell::function("`temper`.floatToInt64")},
    {op::float64_to_int64_unsafe, spell::function("`temper`.saturateInt64")},

    {op::string_eq, spell::infix("===", prec::comparison)},
    {op::string_ne, spell::infix("!==", prec::comparison)},
    // `<` orders UTF-16 units, not code points.
    {op::string_lt, spell::pattern("`temper`.compareStrings$($0$,$1$) < 0", prec::comparison)},
    {op::string_le, spell::pattern("`temper`.compareStrings$($0$,$1$) <= 0", prec::comparison)},
    {op::string_gt, spell::pattern("`temper`.compareStrings$($0$,$1$) > 0", prec::comparison)},
    {op::string_ge, spell::pattern("`temper`.compareStrings$($0$,$1$) >= 0", prec::comparison)},
    {op::string_compare, spell::function("`temper`.compareStrings")},

    {op::index_none, spell::pattern("-1", prec::unary)},
    {op::index_eq, spell::infix("===", prec::comparison)},
    {op::index_ne, spell::infix("!==", prec::comparison)},
    {op::index_compare, spell::function("`temper`.compare")},
};

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::bitwise, common_rows::int64_arithmetic,
             common_rows::float_arithmetic, optional_operations>;

}  // namespace tempest::js
