// How Java spells the operations on Booleans, numbers and string indices.
#pragma once

#include <tempest/backends/java/tables/connections.hpp>
#include <tempest/emit/common_rows.hpp>

namespace tempest::java {

// The operand letter `p` unboxes a value that may be boxed, which a narrowing cast needs.
inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("!=", prec::comparison)},
    {op::boolean_compare, spell::function("`Boolean`.compare")},
    {op::boolean_to_string, spell::function("`Boolean`.toString")},

    {op::int32_div_nonzero, spell::infix("/", prec::multiplicative)},
    {op::int32_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::int32_div, spell::function("`Numbers`.divide")},
    {op::int32_rem, spell::function("`Numbers`.remainder")},
    {op::int32_min, spell::function("`Math`.min")},
    {op::int32_max, spell::function("`Math`.max")},
    {op::int32_not, spell::prefix("~")},
    {op::int32_shl, spell::infix("<<", prec::bitwise)},
    {op::int32_shr, spell::infix(">>", prec::bitwise)},
    {op::int32_ushr, spell::infix(">>>", prec::bitwise)},
    {op::int32_compare, spell::function("`Integer`.compare")},
    {op::int32_to_string, spell::function("`Integer`.toString")},
    {op::int32_to_string_radix, spell::function("`Numbers`.toString")},

    {op::int64_div_nonzero, spell::infix("/", prec::multiplicative)},
    {op::int64_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::int64_div, spell::function("`Numbers`.divide")},
    {op::int64_rem, spell::function("`Numbers`.remainder")},
    {op::int64_min, spell::function("`Math`.min")},
    {op::int64_max, spell::function("`Math`.max")},
    {op::int64_not, spell::prefix("~")},
    {op::int64_shl, spell::infix("<<", prec::bitwise)},
    {op::int64_shr, spell::infix(">>", prec::bitwise)},
    {op::int64_ushr, spell::infix(">>>", prec::bitwise)},
    {op::int64_compare, spell::function("`Long`.compare")},
    {op::int64_to_string, spell::function("`Long`.toString")},
    {op::int64_to_string_radix, spell::function("`Numbers`.toString")},

    {op::int32_signum, spell::function("`Integer`.signum")},
    {op::int32_to_int64, spell::pattern("(long) $-0", prec::unary)},
    {op::int32_to_float64, spell::pattern("(double) $-0", prec::unary)},
    {op::int64_to_int32_unsafe, spell::pattern("(int) $-p0", prec::unary)},
    {op::int64_to_float64_unsafe, spell::pattern("(double) $-0", prec::unary)},
    {op::float64_to_int32_unsafe, spell::pattern("(int) $-p0", prec::unary)},
    {op::float64_to_int64_unsafe, spell::pattern("(long) $-p0", prec::unary)},
    {op::int64_to_int32, spell::function("`Numbers`.toInt")},
    {op::int64_to_float64, spell::function("`Numbers`.toDouble")},
    {op::float64_to_int32, spell::function("`Numbers`.toInt")},
    {op::float64_to_int64, spell::function("`Numbers`.toLong")},

    {op::float64_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::float64_div, spell::function("`Numbers`.divide")},
    {op::float64_rem, spell::function("`Numbers`.remainder")},
    {op::float64_min, spell::function("`Math`.min")},
    {op::float64_max, spell::function("`Math`.max")},
    {op::float64_eq, spell::pattern("`Double`.compare$($0$,$1$) == 0", prec::comparison)},
    {op::float64_ne, spell::pattern("`Double`.compare$($0$,$1$) != 0", prec::comparison)},
    {op::float64_lt, spell::pattern("`Double`.compare$($0$,$1$) < 0", prec::comparison)},
    {op::float64_le, spell::pattern("`Double`.compare$($0$,$1$) <= 0", prec::comparison)},
    {op::float64_gt, spell::pattern("`Double`.compare$($0$,$1$) > 0", prec::comparison)},
    {op::float64_ge, spell::pattern("`Double`.compare$($0$,$1$) >= 0", prec::comparison)},
    {op::float64_compare, spell::function("`Double`.compare")},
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
    {op::float64_sin, spell::function("`Math`.sin")},
    {op::float64_sinh, spell::function("`Math`.sinh")},
    {op::float64_sqrt, spell::function("`Math`.sqrt")},
    {op::float64_tan, spell::function("`Math`.tan")},
    {op::float64_tanh, spell::function("`Math`.tanh")},
    {op::float64_sign, spell::function("`Math`.signum")},
    {op::float64_pow, spell::function("`Numbers`.pow")},
    {op::float64_round, spell::function("`Numbers`.round")},
    {op::float64_near, spell::function("`Numbers`.near")},
    {op::float64_to_string, spell::function("`Numbers`.toString")},

    {op::index_none, spell::pattern("-1", prec::unary)},
    {op::index_compare, spell::function("`Integer`.compare")},
};

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::equality, common_rows::bitwise,
             common_rows::int32_arithmetic, common_rows::int64_arithmetic, common_rows::float_arithmetic>;

}  // namespace tempest::java
