// Int32 arithmetic must be right whether or not Lua has integers, so its values stay small enough for a float to be
// exact. The other operations are calls of the runtime, and an Int64 wraps by itself.
#pragma once

#include <tempest/passes/optimise/unchecked/number_model.hpp>

namespace tempest::lua {

constexpr overflow overflow_of(op id, bool has_fixed_count) {
  switch (id) {
    case op::int32_add:
    case op::int32_sub:
    case op::int32_mul:
    case op::int32_neg:
    case op::int32_not: return overflow::widens;
    case op::int32_and:
    case op::int32_or:
    case op::int32_xor: return overflow::absorbs;
    case op::int32_shl: return has_fixed_count ? overflow::widens : overflow::wraps;
    case op::int32_ushr: return has_fixed_count ? overflow::absorbs : overflow::wraps;
    default: return overflow::wraps;
  }
}

inline constexpr number_model numbers{
    .overflow_of = lua::overflow_of,
    .largest_term = 0x1p51,
    // Lua 5.1 would fold `0 * -1` to a constant -0, and then take every 0 of the function for that.
    .folds_zero_products = true,
    // Linters object to `not (a <= b)`.
    .tests_floats = false,
};

}  // namespace tempest::lua
