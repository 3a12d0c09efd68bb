// The expressions that C# evaluates as it compiles, and may then object to.
#pragma once

#include <algorithm>
#include <cmath>

#include <tempest/ir/shapes.hpp>

namespace tempest::csharp {

/// For what C# evaluates as it compiles, a bound on the size of any integer within it; else a negative number.
inline double constant_size(store const& ir, ref node) {
  if (ir.is<int32_literal>(node)) return std::fabs(static_cast<double>(ir.as<int32_literal>(node).value));
  if (ir.is<int64_literal>(node)) return std::fabs(static_cast<double>(ir.as<int64_literal>(node).value.get()));
  if (is_constant(ir, node)) return 0;
  if (!ir.is<operation, if_, and_, or_, concat, upcast, downcast, is_type>(node)) return -1;
  if (ir.effects_of(node) != effects::none) return -1;
  double sum = 0, product = 1;
  ir.for_children(node, [&](ref child) {
    double const size = sum < 0 ? -1 : constant_size(ir, child);
    sum = size < 0 ? -1 : sum + size;
    product *= std::max(size, 1.0);
  });
  if (sum < 0 || !ir.is<operation>(node)) return sum;
  op const id = as_int32(ir.as<operation>(node).id);
  if (id == op::int32_shl || id == op::int32_ushr) return HUGE_VAL;
  // A small negative number wraps to a large one.
  if (id == op::uint8_from_int32 || id == op::uint16_from_int32) return std::max(sum, 0x1p16);
  return id == op::int32_mul ? product : sum + 1;
}

/// Whether it is a sum, difference, product or negation that C# evaluates as it compiles, and that may overflow.
inline bool may_overflow_as_constant(store const& ir, ref node) {
  auto const [id, operands] = ir.as<operation>(node);
  if (!is_modular(id) || is_bitwise(id) || is_shift(id)) return false;
  // Trying the last operand first keeps a long chain of variables from being searched at each link.
  if (constant_size(ir, ir[operands].back()) < 0) return false;
  return constant_size(ir, node) >= (ir.type_of(node) == type::int32 ? 0x1p31 : 0x1p62);
}

/// Whether C# may know its value, and so call some statement unreachable.
inline bool is_foregone(store const& ir, ref condition) {
  if (!ir.is<and_, or_, if_>(condition) && !is_operation(ir, condition, op::boolean_not))
    return constant_size(ir, condition) >= 0;
  bool found = false;
  ir.for_children(condition, [&](ref side) { found = found || is_foregone(ir, side); });
  return found;
}

}  // namespace tempest::csharp
