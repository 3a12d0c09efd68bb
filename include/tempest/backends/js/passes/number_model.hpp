// An Int32 is a float, which the bitwise operators and `Math.imul` wrap. An Int64 is a bigint, which has no bounds.
#pragma once

#include <tempest/passes/optimise/unchecked/number_model.hpp>

namespace tempest::js {

constexpr overflow overflow_of(op id, bool /*has_fixed_count*/) {
  switch (id) {
    case op::int32_neg: return overflow::strays;
    case op::int32_add:
    case op::int32_sub:
    case op::int64_add:
    case op::int64_sub:
    case op::int64_mul:
    case op::int64_neg:
    case op::int64_shl: return overflow::widens;
    default: return is_on_int32(id) ? overflow::absorbs : overflow::wraps;
  }
}

inline constexpr number_model numbers{
    .overflow_of = js::overflow_of,
    .needs_masked_count = is_on_int64,
    .largest_term = 0x1p51,
};

}  // namespace tempest::js
