// What the back ends for scripting languages share about integers. Their operators round down and do not wrap at 32
// bits, and a call costs them as much as several operators.
#pragma once

#include <optional>
#include <string>

#include <tempest/analysis/ranges.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/precedence.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::scripted {

/// A quotient or remainder of either size, and what is known of its operands.
struct division {
  ref dividend, divisor;
  op safe;           ///< The same operation, for a divisor that is not zero.
  bool divides;      ///< If not, it gives the remainder.
  bool is_natural;   ///< Whether the dividend is at least zero.
  bool is_positive;  ///< Whether the divisor is above zero.

  /// Whether rounding down is right.
  bool is_plain() const { return is_natural && is_positive; }
};

/// Gives nothing for another node, or if the divisor may be zero.
inline std::optional<division> as_division(store const& ir, ranges const& known, ref node) {
  if (!ir.is<operation>(node)) return {};
  auto const [id, operands] = ir.as<operation>(node);
  op const narrow = as_int32(id);
  if (narrow < op::int32_div || narrow > op::int32_rem_nonzero) return {};
  ref const dividend = ir[operands][0], divisor = ir[operands][1];
  bool const is_positive = known.of(divisor).low > 0;
  if (!is_positive && any(about(id).does, effects::bubbles)) return {};
  bool const divides = narrow == op::int32_div || narrow == op::int32_div_nonzero;
  op const safe = narrow == id ? (divides ? op::int32_div_nonzero : op::int32_rem_nonzero)
                               : (divides ? op::int64_div_nonzero : op::int64_rem_nonzero);
  return division{dividend, divisor, safe, divides, known.of(dividend).low >= 0, is_positive};
}

/// A remainder for a local that can first hold the dividend, so that its sign can be tested without a call:
///
///     sum = (sum + item) % 7   =>   sum = sum + item; sum = sum % 7
inline std::optional<division> as_late_remainder(store const& ir, ranges const& known, symbol variable, ref value) {
  std::optional<division> const found = as_division(ir, known, value);
  if (!found || found->divides || found->is_plain() || !is_local_value(ir[variable].role)) return {};
  if (!is_atom(ir, found->divisor) || is_atom(ir, found->dividend)) return {};
  bool const is_hidden =
      ir.is<get>(found->divisor) && ir.spelled(first_symbol(ir, found->divisor)) == ir.spelled(variable);
  return is_hidden ? std::nullopt : found;
}

/// The remainder that an `==` or `!=` compares with zero, or none. That does not depend on how division rounds.
inline ref remainder_tested(store const& ir, ranges const& known, operation test) {
  ref const left = ir[test.operands].front(), right = ir[test.operands].back();
  if (!ir.is<operation>(left) || !is_constant(ir, right) || known.of(right).size() != 0) return ref::none;
  op const narrow = as_int32(ir.as<operation>(left).id);
  return narrow == op::int32_rem || narrow == op::int32_rem_nonzero ? left : ref::none;
}

/// The `x` of an `x + 1` that cannot overflow, or none.
inline ref predecessor(store const& ir, ranges const& known, ref node) {
  if (!is_operation(ir, node, op::int32_add) || known.wraps(node)) return ref::none;
  auto const sides = ir[ir.as<operation>(node).operands];
  return ir.is<int32_literal>(sides[1]) && ir.as<int32_literal>(sides[1]).value == 1 ? sides[0] : ref::none;
}

/// A large literal beside a bitwise operator, in hexadecimal. It is empty for any other operand.
inline std::string mask_text(store const& ir, op parent, ref operand) {
  if (parent < op::int32_and || parent > op::int32_xor || !ir.is<int32_literal>(operand)) return {};
  if (ir.as<int32_literal>(operand).value < 0x7F) return {};
  std::string digits;
  append_number(digits, ir.as<int32_literal>(operand).value, 16);
  return "0x" + to_case(digits, letter_case::upper_snake);
}

/// Writes the count of a shift of either size. `unwrapped(node, prec)` writes an integer without its wrap.
template <class Translator, class Unwrapped>
void write_count(Translator& to, ranges const& known, op shift, ref count, Unwrapped const& unwrapped) {
  int const mask = as_int32(shift) == shift ? 31 : 63;
  if (to.ir.template is<int32_literal>(count)) return to.number(to.ir.template as<int32_literal>(count).value & mask);
  value_range const range = known.of(count);
  if (range.low >= 0 && range.high <= mask) return to.expression(count, prec::unary);
  to.put('(');
  unwrapped(count, prec::unary);
  to.put(mask == 31 ? " & 31)" : " & 63)");
}

}  // namespace tempest::scripted
