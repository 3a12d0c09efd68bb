// How Lua spells the operations on Booleans and numbers, and comparisons.
//
// One that can fail gives `nil`, which the translator then tests.
#pragma once

#include <tempest/backends/lua/tables/connections.hpp>
#include <tempest/backends/lua/tables/optional_forms.hpp>
#include <tempest/emit/common_rows.hpp>

namespace tempest::lua {

inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("not ")},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("~=", prec::comparison)},
    {op::boolean_compare, spell::function("`temper`.boolean_compare")},
    {op::boolean_to_string, spell::function("tostring")},

    // The translator writes arithmetic and its wraps inline. `$l0` may be loose, as the runtime wraps it.
    {op::int32_wrap, spell::custom},
    {op::int32_add, spell::custom},
    {op::int32_sub, spell::custom},
    {op::int32_mul, spell::function("`temper`.imul")},
    {op::int32_div, spell::function("`temper`.int32_div")},
    {op::int32_rem, spell::function("`temper`.int32_rem")},
    {op::int32_div_nonzero, spell::function("`temper`.quotient")},
    {op::int32_rem_nonzero, spell::pattern("`temper`.remainder$($l0$,$1$)")},
    {op::int32_rem_natural, spell::pattern("$*0 % $-1", prec::multiplicative)},
    {op::int32_div_natural, spell::pattern("math.floor($*0 / $-1)")},
    {op::int32_neg, spell::custom},
    {op::int32_not, spell::custom},
    {op::int32_and, spell::pattern("`temper`.band$($l0$,$l1$)")},
    {op::int32_or, spell::pattern("`temper`.bor$($l0$,$l1$)")},
    {op::int32_xor, spell::pattern("`temper`.bxor$($l0$,$l1$)")},
    {op::int32_shl, spell::function("`temper`.shl")},
    {op::int32_shr, spell::function("`temper`.shr")},
    {op::int32_ushr, spell::function("`temper`.ushr")},
    {op::int32_eq, spell::infix("==", prec::comparison)},
    {op::int32_ne, spell::infix("~=", prec::comparison)},
    {op::int32_compare, spell::function("`temper`.compare")},
    {op::int32_min, spell::function("math.min")},
    {op::int32_max, spell::function("math.max")},
    {op::int32_to_string, spell::function("tostring")},
    {op::int32_to_string_radix, spell::function("`temper`.int32_text")},
    {op::int32_signum, spell::pattern("`temper`.compare$($0$,0$)")},
    {op::int32_to_int64, spell::function("`temper`.to_int64")},
    {op::int32_to_float64, spell::pattern("$+0 + 0.0", prec::additive)},

    // Where Lua has no integers, an Int64 is a table with the operators of numbers.
    {op::int64_div, spell::function("`temper`.int64_div")},
    {op::int64_rem, spell::function("`temper`.int64_rem")},
    {op::int64_div_nonzero, spell::function("`temper`.int64_div")},
    {op::int64_rem_nonzero, spell::function("`temper`.int64_rem")},
    {op::int64_not, spell::pattern("-1 - $*0", prec::additive)},
    {op::int64_and, spell::function("`temper`.int64_and")},
    {op::int64_or, spell::function("`temper`.int64_or")},
    {op::int64_xor, spell::function("`temper`.int64_xor")},
    {op::int64_shl, spell::function("`temper`.int64_shl")},
    {op::int64_shr, spell::function("`temper`.int64_shr")},
    {op::int64_ushr, spell::function("`temper`.int64_ushr")},
    {op::int64_eq, spell::infix("==", prec::comparison)},
    {op::int64_ne, spell::infix("~=", prec::comparison)},
    {op::int64_compare, spell::function("`temper`.compare")},
    {op::int64_min, spell::function("`temper`.min")},
    {op::int64_max, spell::function("`temper`.max")},
    {op::int64_to_string, spell::function("tostring")},
    {op::int64_to_string_radix, spell::function("`temper`.int64_text")},
    {op::int64_to_int32, spell::function("`temper`.int64_to_int32")},
    {op::int64_to_int32_unsafe, spell::function("`temper`.int64_low")},
    {op::int64_to_float64, spell::function("`temper`.int64_to_float")},
    {op::int64_to_float64_unsafe, spell::function("`temper`.int64_number")},

    {op::float64_div, spell::function("`temper`.float_div")},
    {op::float64_rem, spell::function("`temper`.float_rem")},
    {op::float64_rem_nonzero, spell::function("math.fmod")},
    {op::float64_pow, spell::function("`temper`.pow")},
    // Lua's own comparisons are wrong for NaN and -0.0. The translator uses them where it can make them right.
    {op::float64_eq, spell::function("`temper`.float_eq")},
    {op::float64_ne, spell::pattern("not `temper`.float_eq$($0$,$1$)", prec::unary)},
    {op::float64_lt, spell::function("`temper`.float_lt")},
    {op::float64_le, spell::pattern("not `temper`.float_gt$($0$,$1$)", prec::unary)},
    {op::float64_gt, spell::function("`temper`.float_gt")},
    {op::float64_ge, spell::pattern("not `temper`.float_lt$($0$,$1$)", prec::unary)},
    {op::float64_compare, spell::function("`temper`.float_compare")},
    {op::float64_min, spell::function("`temper`.float_min")},
    {op::float64_max, spell::function("`temper`.float_max")},
    {op::float64_atan2, spell::function("`temper`.atan2")},
    {op::float64_abs, spell::function("math.abs")},
    {op::float64_acos, spell::function("math.acos")},
    {op::float64_asin, spell::function("math.asin")},
    {op::float64_atan, spell::function("math.atan")},
    {op::float64_ceil, spell::function("`temper`.float_ceil")},
    {op::float64_cos, spell::function("math.cos")},
    {op::float64_cosh, spell::function("`temper`.cosh")},
    {op::float64_exp, spell::function("math.exp")},
    {op::float64_expm1, spell::function("`temper`.expm1")},
    {op::float64_floor, spell::function("`temper`.float_floor")},
    {op::float64_log, spell::function("math.log")},
    {op::float64_log10, spell::function("`temper`.log10")},
    {op::float64_log1p, spell::function("`temper`.log1p")},
    {op::float64_round, spell::function("`temper`.round")},
    {op::float64_sign, spell::function("`temper`.sign")},
    {op::float64_sin, spell::function("math.sin")},
    {op::float64_sinh, spell::function("`temper`.sinh")},
    {op::float64_sqrt, spell::function("math.sqrt")},
    {op::float64_tan, spell::function("math.tan")},
    {op::float64_tanh, spell::function("`temper`.tanh")},
    {op::float64_near, spell::function("`temper`.near")},
    {op::float64_to_string, spell::function("`temper`.float_text")},
    {op::float64_to_int32, spell::function("`temper`.float_to_int32")},
    {op::float64_to_int32_unsafe, spell::function("`temper`.saturate_int32")},
    {op::float64_to_int64, spell::function("`temper`.float_to_int64")},
    {op::float64_to_int64_unsafe, spell::function("`temper`.saturate_int64")},

    {op::string_eq, spell::infix("==", prec::comparison)},
    {op::string_ne, spell::infix("~=", prec::comparison)},
    // Lua's own order follows the locale.
    {op::string_lt, spell::pattern("`temper`.string_compare$($0$,$1$) < 0", prec::comparison)},
    {op::string_le, spell::pattern("`temper`.string_compare$($0$,$1$) <= 0", prec::comparison)},
    {op::string_gt, spell::pattern("`temper`.string_compare$($0$,$1$) > 0", prec::comparison)},
    {op::string_ge, spell::pattern("`temper`.string_compare$($0$,$1$) >= 0", prec::comparison)},
    {op::string_compare, spell::function("`temper`.string_compare")},

    {op::index_none, spell::pattern("0", prec::number)},
    {op::index_eq, spell::infix("==", prec::comparison)},
    {op::index_ne, spell::infix("~=", prec::comparison)},
    {op::index_compare, spell::function("`temper`.compare")},
};

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::int64_arithmetic,
             common_rows::float_arithmetic, common_rows::ieee_arithmetic, optional_operations>;

}  // namespace tempest::lua
