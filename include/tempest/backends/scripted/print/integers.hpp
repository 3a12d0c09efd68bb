// Spellings of integers that the back ends for scripting languages share. Their operators round down, and a call costs
// them as much as several operators.
#pragma once

#include <string>

#include <tempest/ir/shapes.hpp>

namespace tempest::scripted {

/// Whether it is a quotient or remainder whose divisor is known not to be zero.
constexpr bool is_safe_division(op id) { return is_division(general_op(id)) && !any(about(id).does, effects::bubbles); }

/// Whether it is a literal that is not negative, and so needs no test of its sign.
inline bool is_natural_literal(store const& ir, ref node) {
  if (ir.is<int64_literal>(node)) return ir.as<int64_literal>(node).value.get() >= 0;
  return ir.is<int32_literal>(node) && ir.as<int32_literal>(node).value >= 0;
}

/// The remainder that an `==` or `!=` compares with zero, or none. That does not depend on how division rounds.
inline ref remainder_tested(store const& ir, operation test) {
  ref const left = ir[test.operands].front(), right = ir[test.operands].back();
  bool const is_zero =
      is_int32_literal(ir, right, 0) || (ir.is<int64_literal>(right) && ir.as<int64_literal>(right).value.get() == 0);
  return is_zero && ir.is<operation>(left) && is_remainder(general_op(ir.as<operation>(left).id)) ? left : ref::none;
}

/// The `x` of an `x + 1` that cannot overflow, or none.
inline ref predecessor(store const& ir, ref node) {
  if (!is_operation(ir, node, op::int32_add_exact)) return ref::none;
  auto const sides = ir[ir.as<operation>(node).operands];
  return is_int32_literal(ir, sides[1], 1) ? sides[0] : ref::none;
}

/// A large literal beside a bitwise operator, in hexadecimal. It is empty for any other operand.
inline std::string mask_text(store const& ir, op parent, ref operand) {
  if (!ir.is<int32_literal>(operand) || ir.as<int32_literal>(operand).value < 0x7F) return {};
  if (!is_bitwise(general_op(parent)) || general_op(parent) == op::int32_not) return {};
  std::string digits;
  for (std::int32_t rest = ir.as<int32_literal>(operand).value; rest != 0; rest /= 16) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[rest % 16]);
  }
  return "0x" + digits;
}

}  // namespace tempest::scripted
