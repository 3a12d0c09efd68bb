// How Java spells the operations on Booleans, numbers and string indices.
#pragma once

#include <cstdint>

#include <tempest/emit/op_table.hpp>

namespace tempest::java {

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
    {op::int64_to_int32_unsafe, spell::pattern("(int) $-0", prec::unary)},
    {op::int64_to_float64_unsafe, spell::pattern("(double) $-0", prec::unary)},
    {op::float64_to_int32_unsafe, spell::pattern("(int) $-0", prec::unary)},
    {op::float64_to_int64_unsafe, spell::pattern("(long) $-0", prec::unary)},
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

/// Why an operator may not do for some operands.
enum class hazard : std::uint8_t {
  none,
  two_boxes,      ///< `==` would compare them by identity.
  constant_zero,  ///< `javac` warns of a division by one, even where a test guards it.
  one_box,        ///< A cast cannot both unbox and narrow.
};

struct fallback_row {
  hazard needed_for = hazard::none;
  op_spelling how{};
};

/// The call of the runtime that stands in for an operator where that has a hazard.
constexpr fallback_row fallback_for(op id) {
  switch (id) {
    case op::boolean_eq:
    case op::int32_eq:
    case op::int64_eq:
    case op::index_eq: return {hazard::two_boxes, spell::pattern("`Equality`.same$($0$,$1$)")};
    case op::boolean_ne:
    case op::int32_ne:
    case op::int64_ne:
    case op::index_ne: return {hazard::two_boxes, spell::pattern("!`Equality`.same$($0$,$1$)", prec::unary)};
    case op::int32_div_nonzero:
    case op::int64_div_nonzero:
    case op::float64_div_nonzero: return {hazard::constant_zero, spell::pattern("`Numbers`.divide$($0$,$1$)")};
    case op::int32_rem_nonzero:
    case op::int64_rem_nonzero:
    case op::float64_rem_nonzero: return {hazard::constant_zero, spell::pattern("`Numbers`.remainder$($0$,$1$)")};
    case op::int64_to_int32_unsafe:
    case op::float64_to_int32_unsafe:
      return {hazard::one_box, spell::pattern("(int) `Numbers`.unboxed($0)", prec::unary)};
    case op::float64_to_int64_unsafe:
      return {hazard::one_box, spell::pattern("(long) `Numbers`.unboxed($0)", prec::unary)};
    default: return {};
  }
}

}  // namespace tempest::java
