// How Python spells the operations on Booleans and numbers, and comparisons.
//
// A row's second spelling saves a call. It is used in hot code, where each operand is cheap to repeat.
#pragma once

#include <tempest/backends/python/tables/connections.hpp>
#include <tempest/emit/common_rows.hpp>

namespace tempest::python {

inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("not ", prec::word_not)},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("!=", prec::comparison)},
    {op::boolean_compare, spell::function("`temper`.int_compare")},
    {op::boolean_to_string, spell::function("`temper`.boolean_text")},

    // The translator wraps a whole tree of modular operations once, if its range needs that. `$w0` is such an operand,
    // and `$c1` a shift's masked count.
    {op::int32_div, spell::function("`temper`.int32_div")},
    {op::int32_rem, spell::function("`temper`.int_rem")},
    {op::int32_div_nonzero, spell::function("`temper`.int32_div")},
    {op::int32_rem_nonzero, spell::function("`temper`.int_rem")},
    {op::int32_not, spell::prefix("~")},
    {op::int32_shl, spell::pattern("$-w0 << $-c1", prec::bitwise)},
    {op::int32_shr, spell::pattern("$-0 >> $-c1", prec::bitwise)},
    {op::int32_ushr, spell::pattern("($-w0 & 0xFFFFFFFF) >> $-c1", prec::bitwise)},
    {op::int32_compare, spell::function("`temper`.int_compare")},
    {op::int32_min, spell::function("`min`")},
    {op::int32_max, spell::function("`max`")},
    {op::int32_to_string, spell::function("`str`")},
    {op::int32_to_string_radix, spell::function("`temper`.int_text")},
    {op::int32_signum, spell::pattern("`temper`.int_compare($0, 0)")},
    {op::int32_to_int64, spell::same},
    {op::int32_to_float64, spell::function("`float`")},

    {op::int64_div, spell::function("`temper`.int64_div")},
    {op::int64_rem, spell::function("`temper`.int_rem")},
    {op::int64_div_nonzero, spell::function("`temper`.int64_div")},
    {op::int64_rem_nonzero, spell::function("`temper`.int_rem")},
    {op::int64_not, spell::prefix("~")},
    {op::int64_shl, spell::pattern("$-w0 << $-c1", prec::bitwise)},
    {op::int64_shr, spell::pattern("$-0 >> $-c1", prec::bitwise)},
    {op::int64_ushr, spell::pattern("($-w0 & 0xFFFFFFFFFFFFFFFF) >> $-c1", prec::bitwise)},
    {op::int64_compare, spell::function("`temper`.int_compare")},
    {op::int64_min, spell::function("`min`")},
    {op::int64_max, spell::function("`max`")},
    {op::int64_to_string, spell::function("`str`")},
    {op::int64_to_string_radix, spell::function("`temper`.int_text")},
    {op::int64_to_int32, spell::function("`temper`.int64_to_int32")},
    {op::int64_to_int32_unsafe, spell::function("`temper`.int32")},
    {op::int64_to_float64, spell::function("`temper`.int64_to_float")},
    {op::int64_to_float64_unsafe, spell::function("`float`")},

    {op::float64_div, spell::pattern("$*0 / ($&1 or `temper`.bubble())", prec::multiplicative)},
    {op::float64_rem, spell::function("`temper`.float_rem")},
    {op::float64_rem_nonzero, spell::function("`temper`.float_rem")},
    {op::float64_pow, spell::function("`temper`.float_pow")},
    // Python's own comparisons are wrong for NaN and -0.0. The translator uses them where a literal makes them right.
    {op::float64_eq, spell::function("`temper`.float_eq")},
    {op::float64_ne, spell::pattern("not `temper`.float_eq$($0$,$1$)", prec::word_not)},
    {op::float64_lt, spell::pattern("`temper`.float_compare$($0$,$1$) < 0", prec::comparison),
     spell::repeating("$<0 < $<1 or (not $<0 > $<1 and `temper`.float_compare($0, $1) < 0)", prec::or_)},
    {op::float64_le, spell::pattern("`temper`.float_compare$($0$,$1$) <= 0", prec::comparison),
     spell::repeating("$<0 < $<1 or (not $<0 > $<1 and `temper`.float_compare($0, $1) <= 0)", prec::or_)},
    {op::float64_gt, spell::pattern("`temper`.float_compare$($0$,$1$) > 0", prec::comparison),
     spell::repeating("$<0 > $<1 or (not $<0 < $<1 and `temper`.float_compare($0, $1) > 0)", prec::or_)},
    {op::float64_ge, spell::pattern("`temper`.float_compare$($0$,$1$) >= 0", prec::comparison),
     spell::repeating("$<0 > $<1 or (not $<0 < $<1 and `temper`.float_compare($0, $1) >= 0)", prec::or_)},
    {op::float64_compare, spell::function("`temper`.float_compare")},
    {op::float64_min, spell::function("`temper`.float_min")},
    {op::float64_max, spell::function("`temper`.float_max")},
    {op::float64_atan2, spell::function("`math`.atan2")},
    {op::float64_abs, spell::function("`abs`")},
    {op::float64_acos, spell::function("`temper`.acos")},
    {op::float64_asin, spell::function("`temper`.asin")},
    {op::float64_atan, spell::function("`math`.atan")},
    {op::float64_ceil, spell::function("`temper`.ceil")},
    {op::float64_cos, spell::function("`temper`.cos")},
    {op::float64_cosh, spell::function("`temper`.cosh")},
    {op::float64_exp, spell::function("`temper`.exp")},
    {op::float64_expm1, spell::function("`temper`.expm1")},
    {op::float64_floor, spell::function("`temper`.floor")},
    {op::float64_log, spell::function("`temper`.log")},
    {op::float64_log10, spell::function("`temper`.log10")},
    {op::float64_log1p, spell::function("`temper`.log1p")},
    {op::float64_round, spell::function("`temper`.float_round")},
    {op::float64_sign, spell::function("`temper`.sign")},
    {op::float64_sin, spell::function("`temper`.sin")},
    {op::float64_sinh, spell::function("`temper`.sinh")},
    {op::float64_sqrt, spell::function("`temper`.sqrt"),
     spell::repeating("`math`.sqrt($0) if $<0 >= 0 else `math`.nan", prec::conditional)},
    {op::float64_tan, spell::function("`temper`.tan")},
    {op::float64_tanh, spell::function("`math`.tanh")},
    {op::float64_near, spell::function("`temper`.near")},
    {op::float64_to_string, spell::function("`temper`.float_text")},
    {op::float64_to_int32, spell::function("`temper`.float_to_int32")},
    {op::float64_to_int32_unsafe, spell::pattern("`temper`.saturate($0, 2**31)")},
    {op::float64_to_int64, spell::function("`temper`.float_to_int64")},
    {op::float64_to_int64_unsafe, spell::pattern("`temper`.saturate($0, 2**63)")},

    {op::string_eq, spell::infix("==", prec::comparison)},
    {op::string_ne, spell::infix("!=", prec::comparison)},
    {op::string_lt, spell::infix("<", prec::comparison)},
    {op::string_le, spell::infix("<=", prec::comparison)},
    {op::string_gt, spell::infix(">", prec::comparison)},
    {op::string_ge, spell::infix(">=", prec::comparison)},
    {op::string_compare, spell::function("`temper`.string_compare")},

    {op::index_none, spell::pattern("-1", prec::unary)},
    {op::index_compare, spell::function("`temper`.int_compare")},
};

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::equality, common_rows::bitwise,
             common_rows::int32_arithmetic, common_rows::int64_arithmetic, common_rows::float_arithmetic>;

}  // namespace tempest::python
