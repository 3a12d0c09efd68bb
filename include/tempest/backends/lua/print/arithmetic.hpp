// Int32 and Float64 by Lua's own operators, in ways that are right whether or not Lua has integers.
//
// `wide_integers` has placed the wraps so that every value is small enough for a float to be exact.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

/// Where integers are floats, -0 would show in text.
inline bool may_be_negative_zero(store const& ir, ref node) {
  if (!is_arithmetic(ir, node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  auto const inherits_from = [&](ref side) { return may_be_negative_zero(ir, side); };
  ref const left = ir[operands].front(), right = ir[operands].back();
  switch (general_op(id)) {
    case op::int32_add: return inherits_from(right) && inherits_from(left);
    case op::int32_sub:
    case op::int32_shl: return inherits_from(left);
    case op::int32_mul: return !has_claim(id, claims::unsigned_zero) || inherits_from(left) || inherits_from(right);
    default: return false;
  }
}

inline void translator::write_power_of_two(int exponent) {
  if (exponent <= 12) return number(std::int64_t{1} << exponent);
  put("0x", "1248"[exponent % 4], std::string_view("00000000").substr(0, static_cast<std::size_t>(exponent / 4)));
}

/// Writes an Int32 that need only be right but for a multiple of 2^32, in a chain that is open.
inline void translator::write_term(ref node, prec needed) {
  if (has_operators_) return write_native_term(node, needed, true);
  write_arithmetic(without_wrap(ir, node), needed);
}

/// Writes an Int32 in a chain that is open. It may be -0.
inline void translator::write_arithmetic(ref node, prec needed) {
  if (!is_arithmetic(ir, node)) return expression(node, needed);
  op const id = general_op(ir.as<operation>(node).id);
  auto const operands = ir[ir.as<operation>(node).operands];
  bool const scales = id == op::int32_mul || id == op::int32_shl;
  auto const guard = bracket(scales ? prec::multiplicative : prec::additive, needed);
  if (id == op::int32_neg || id == op::int32_not) {
    put(id == op::int32_neg ? "0 - " : "-1 - ");
    return write_arithmetic(operands[0], prec::multiplicative);
  }
  write_arithmetic(operands[0], scales ? prec::multiplicative : prec::additive);
  put(mark::fill, scales ? "* " : id == op::int32_add ? "+ " : "- ");
  if (id == op::int32_shl) return write_power_of_two(ir.as<int32_literal>(operands[1]).value);
  write_arithmetic(operands[1], scales ? prec::unary : prec::multiplicative);
}

/// Writes an Int32 in a place where a call costs little, so that its wrap need not be inline.
inline void translator::write_unhurried(ref node, prec needed) {
  if (has_operators_ || !present(wrapped_value(ir, node))) return expression(node, needed);
  write_wrap_by_call(node);
}

inline void translator::write_wrap_by_call(ref node) { fill("`temper`.int32$($l0$)", node); }

/// Writes it if it is arithmetic or a wrap.
inline bool translator::try_arithmetic(ref node, prec needed) {
  bool const wraps = present(wrapped_value(ir, node));
  if (!wraps && !is_arithmetic(ir, node)) return false;
  if (wraps && (is_cold_ || (frame_.is_top_level && frame_.loops == 0))) {
    write_wrap_by_call(node);
    return true;
  }
  // A loose product is followed by a remainder, which drops the sign.
  bool const keeps_sign = is_int32_sum(ir, node) || !has_claim(ir, node, claims::loose);
  bool const is_signed = !wraps && keeps_sign && may_be_negative_zero(ir, node);
  auto const guard = bracket(prec::additive, wraps || is_signed ? needed : prec::lowest);
  put(wraps ? "(" : "", mark::open_chain);
  write_term(node, wraps || is_signed ? prec::additive : needed);
  if (is_signed) put(" + 0");
  if (wraps) put(mark::fill, "+ 0x80000000)", mark::fill, "% 0x100000000 - 0x80000000");
  put(mark::close);
  return true;
}

/// For `variable = wrap(variable)`, where one step wraps it. A test of one end is quicker than a remainder.
inline void translator::write_one_step_wrap(symbol variable, ref wrap) {
  bool const may_be_high = has_claim(ir, wrap, claims::not_below);
  put(mark::open, "if ", variable, may_be_high ? " > 0x7FFFFFFF then" : " < -0x80000000 then");
  put(mark::gap, variable, " = ", variable, may_be_high ? " - 0x100000000" : " + 0x100000000");
  line(mark::outward_gap, mark::close, "end");
}

/// Writes it if it is a mask of low bits, which is a remainder, or a fixed shift, which is a
/// division.
inline bool translator::try_bits(operation node, prec needed) {
  op const id = general_op(node.id);
  ref value = ir[node.operands].front(), constant = ir[node.operands].back();
  if (id == op::int32_and && ir.is<int32_literal>(value)) std::swap(value, constant);
  if (!ir.is<int32_literal>(constant)) return false;
  auto const amount = static_cast<word>(ir.as<int32_literal>(constant).value);
  if (id == op::int32_and) {
    if (!std::has_single_bit(amount + 1)) return false;
    auto const guard = bracket(prec::multiplicative, needed);
    put(mark::open_chain);
    write_term(value, prec::multiplicative);
    put(mark::close, " % ");
    write_power_of_two(std::countr_one(amount));
    return true;
  }
  if (amount == 0) {
    expression(value, needed);
    return true;
  }
  bool const is_unsigned = id == op::int32_ushr;
  put("math.floor(", mark::open_chain);
  if (is_unsigned) {
    write_term(value, prec::multiplicative);
  } else {
    expression(value, prec::multiplicative);
  }
  put(mark::close, is_unsigned ? " % 0x100000000 / " : " / ");
  write_power_of_two(static_cast<int>(amount));
  put(')');
  return true;
}

/// Writes a division by what is not zero, unless its row is best. Lua's `%` rounds down, and takes its
/// divisor's sign.
inline bool translator::try_division(operation node, ref at, prec needed) {
  bool const divides = !is_remainder(general_op(node.id));
  if (!has_operators_ && (divides || ir.type_of(at) == type::int64)) return false;
  auto const operands = ir[node.operands];
  auto const write_as = [&](std::string_view text) {
    spell(spell::repeating(text, prec::multiplicative), operands, at, needed);
    return true;
  };
  if (has_claim(node.id, claims::natural)) return write_as(divides ? "$*0 // $-1" : "$*0 % $-1");
  if (!is_repeatable(ir, without_wrap(ir, operands[0])) || !is_repeatable(ir, operands[1])) return false;
  if (!divides && has_claim(node.id, claims::positive_divisor) && !present(wrapped_value(ir, operands[0]))) {
    return write_as("$*0 % ($<0 < 0 and -$-1 or $&1)");
  }
  if (is_hot()) write_guarded_division(node, needed);
  return is_hot();
}

/// By the operator, where tests show that no operand is negative or needs a wrap.
inline void translator::write_guarded_division(operation node, prec needed) {
  ref const dividend = ir[node.operands][0];
  std::array const operands{without_wrap(ir, dividend), ir[node.operands][1]};
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  if (!scripted::is_natural_literal(ir, dividend)) fill("$<0 >= 0 and ", operands);
  if (operands[0] != dividend) fill("$<0 <= 0x7FFFFFFF and ", operands);
  if (!has_claim(node.id, claims::positive_divisor)) fill("$<1 > 0 and ", operands);
  fill(is_remainder(general_op(node.id)) ? "$*0 % $-1" : "$*0 // $-1", operands);
  put(mark::gap, "or ");
  write_by_row(node);
  put(mark::close);
}

inline bool translator::try_divisibility(operation node, prec needed) {
  ref const remainder = scripted::remainder_tested(ir, node);
  if (!present(remainder) || (ir.type_of(remainder) == type::int64 && !has_operators_)) return false;
  if (!scripted::is_safe_division(ir.as<operation>(remainder).id)) return false;
  auto const guard = bracket(prec::comparison, needed);
  fill(as_int32(node.id) == op::int32_eq ? "$*0 % $-1 == 0" : "$*0 % $-1 ~= 0",
       ir[ir.as<operation>(remainder).operands]);
  return true;
}

/// Lua's operator is wrong only between two zeros, and if the side that should be greater is NaN.
inline bool translator::try_float_comparison(operation node, ref at, prec needed) {
  constexpr std::string_view tokens[] = {"==", "~=", "<", "<=", ">", ">="};
  auto const sides = ir[node.operands];
  relation const asked = as_comparison(node.id).value_or(comparison{}).asked;
  bool const is_order = asked != relation::eq && asked != relation::ne;
  bool const rises = asked != relation::gt && asked != relation::ge;
  std::array<std::optional<double>, 2> const known{folded(ir, sides[0]), folded(ir, sides[1])};
  std::size_t const greater = rises ? 1 : 0, fixed = known[1] ? 1 : 0;
  double const limit = known[fixed].value_or(0);
  if (std::isnan(limit) || std::isnan(known[0].value_or(0))) return false;
  bool const is_strict = asked == relation::lt || asked == relation::gt;
  bool const is_sure_of_zeros = known[fixed] && is_order && (fixed == greater) != (is_strict != std::signbit(limit));
  bool const minds_zeros = limit == 0 && !is_sure_of_zeros, minds_nan = is_order && !known[greater];
  if (!minds_zeros && !minds_nan) {
    spell(spell::infix(tokens[index_of(asked)], prec::comparison), sides, at, needed);
    return true;
  }
  if (!is_order || !is_repeatable(ir, sides[greater])) return false;
  if (minds_zeros && (!is_hot() || !is_repeatable(ir, sides[1 - greater]))) return false;
  auto const guard = bracket(prec::or_, needed);
  auto const write_comparison = [&](ref left, std::string_view token, ref right) {
    put(bound{left, prec::concat}, ' ', token, ' ', bound{right, prec::concat});
  };
  put(mark::open_chain);
  write_comparison(sides[0], !minds_zeros ? tokens[index_of(asked)] : rises ? "<" : ">", sides[1]);
  put(mark::gap, "or ", minds_zeros && minds_nan ? "(" : "");
  if (minds_zeros) write_comparison(sides[0], "==", sides[1]);
  if (minds_zeros && minds_nan) put(" or ");
  if (minds_nan) write_comparison(sides[greater], "~=", sides[greater]);
  if (minds_zeros) {
    put(minds_nan ? ")" : "", mark::fill, "and ");
    spell(spelling_of(node), sides, at, prec::and_);
  }
  put(mark::close);
  return true;
}

}  // namespace tempest::lua
