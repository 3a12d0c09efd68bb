// Int32 and Float64 by Lua's own operators, in ways that are right whether or not Lua has integers.
//
// A tree of Int32 arithmetic is written loosely, and wrapped once. Its values stay small enough for a float to be
// exact.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

inline constexpr double largest_term = 0x1p51;

inline bool translator::is_arithmetic(ref node) const {
  if (!ir.is<operation>(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  return (id >= op::int32_add && id <= op::int32_mul) || id == op::int32_neg || id == op::int32_not ||
         (id == op::int32_shl && ir.is<int32_literal>(ir[operands].back()));
}

/// Of arithmetic, before it is wrapped.
inline value_range translator::loose_range(ref node) const {
  auto const of = [&](ref part) {
    value_range const found = is_arithmetic(part) ? loose_range(part) : value_range{};
    return found.size() < largest_term ? found : ranges_.of(part);
  };
  auto const [id, operands] = ir.as<operation>(node);
  value_range const left = of(ir[operands].front());
  if (id == op::int32_neg) return {-left.high, -left.low};
  if (id == op::int32_not) return {-left.high - 1, -left.low - 1};
  if (id == op::int32_shl) return ranges::product(left, ranges_.scale_of(ir[operands].back(), type::int32));
  value_range const right = of(ir[operands].back());
  if (id == op::int32_mul) return ranges::product(left, right);
  return ranges::sum(left, id == op::int32_add ? right : value_range{-right.high, -right.low});
}

/// Whether it can be a part of other arithmetic without being wrapped.
inline bool translator::is_term(ref node) const {
  return is_arithmetic(node) && loose_range(node).size() < largest_term;
}

/// Where integers are floats, -0 would show in text.
inline bool translator::may_be_negative_zero(ref node) const {
  if (!is_term(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  ref const left = ir[operands].front(), right = ir[operands].back();
  auto const has_zero = [](value_range range) { return range.low <= 0 && range.high >= 0; };
  switch (id) {
    case op::int32_add: return may_be_negative_zero(right) && may_be_negative_zero(left);
    case op::int32_sub:
    case op::int32_shl: return may_be_negative_zero(left);
    case op::int32_mul: {
      value_range const first = term_range(left), second = term_range(right);
      return (first.low < 0 && has_zero(second)) || (second.low < 0 && has_zero(first)) || may_be_negative_zero(left) ||
             may_be_negative_zero(right);
    }
    default: return false;
  }
}

inline void translator::power_of_two(int exponent) {
  if (exponent <= 12) return number(std::int64_t{1} << exponent);
  put("0x", "1248"[exponent % 4], std::string_view("00000000").substr(0, static_cast<std::size_t>(exponent / 4)));
}

/// An Int32 that is right but for a multiple of 2^32.
inline void translator::term(ref node, prec needed) {
  if (has_operators) return unwrapped(node, needed);
  is_term(node) ? loose(node, needed) : expression(node, needed);
}

/// Arithmetic, without its wrap. It stands in a chain that is open.
inline void translator::loose(ref node, prec needed) {
  auto const [id, operands] = ir.as<operation>(node);
  ref const left = ir[operands].front(), right = ir[operands].back();
  bool const scales = id == op::int32_mul || id == op::int32_shl;
  if (scales && ir.effects_of(node) == effects::none && loose_range(node).size() == 0) return put('0');
  auto const guard = bracket(scales ? prec::multiplicative : prec::additive, needed);
  if (id == op::int32_neg || id == op::int32_not) {
    put(id == op::int32_neg ? "0 - " : "-1 - ");
    return term(left, prec::multiplicative);
  }
  hold_operands(node);
  term(left, scales ? prec::multiplicative : prec::additive);
  put(mark::fill, scales ? "* " : id == op::int32_add ? "+ " : "- ");
  if (id == op::int32_shl) return power_of_two(ir.as<int32_literal>(right).value & 31);
  term(right, scales ? prec::unary : prec::multiplicative);
}

/// An Int32 in a place where a call costs little, so that its wrap need not be inline.
inline void translator::unhurried(ref node, prec needed) {
  bool const wraps = !has_operators && is_arithmetic(node) && !loose_range(node).fits(type::int32);
  if (!wraps || loose_range(node).size() > 2 * largest_term) return expression(node, needed);
  fill("`temper`.int32$(");
  put(mark::open_chain);
  loose(node, prec::lowest);
  put(mark::close);
  fill("$)");
}

/// Returns false for a product that may be too large for a float.
inline bool translator::arithmetic(ref node, prec needed) {
  value_range const range = loose_range(node);
  if (range.size() > 2 * largest_term) return false;
  bool const wraps = !range.fits(type::int32), is_signed = !wraps && may_be_negative_zero(node);
  if (wraps && (is_cold_ || (frame_.is_top_level && frame_.loops == 0))) return unhurried(node, needed), true;
  auto const guard = bracket(prec::additive, wraps || is_signed ? needed : prec::lowest);
  put(wraps ? "(" : "", mark::open_chain);
  loose(node, wraps || is_signed ? prec::additive : needed);
  if (is_signed) put(" + 0");
  if (wraps) put(mark::fill, "+ 0x80000000)", mark::fill, "% 0x100000000 - 0x80000000");
  put(mark::close);
  return true;
}

/// A statement that wraps a local once it has `value`, if a test of one end does that quicker than a remainder.
inline std::string_view translator::one_sided_wrap(symbol variable, ref value) const {
  constexpr std::size_t longest_name = 8;  // The statement is one line.
  if (!is_hot() || !is_local_value(ir[variable].role) || ir.spelling(variable).size() > longest_name) return {};
  if (!is_operation(ir, value, op::int32_add) && !is_operation(ir, value, op::int32_sub)) return {};
  value_range const range = has_operators ? ranges_.unwrapped(value) : loose_range(value);
  bool const overflows = range.overflows(type::int32);
  if (overflows == range.underflows(type::int32) || range.size() > 0x1p32 || may_be_negative_zero(value)) return {};
  return overflows ? "if $0 > 0x7FFFFFFF then $0 = $0 - 0x100000000 end"
                   : "if $0 < -0x80000000 then $0 = $0 + 0x100000000 end";
}

/// A mask of low bits is a remainder, and a shift to the right a division.
inline bool translator::bits(operation node, prec needed) {
  ref value = ir[node.operands].front(), constant = ir[node.operands].back();
  if (node.id == op::int32_and && ir.is<int32_literal>(value)) std::swap(value, constant);
  if (!ir.is<int32_literal>(constant)) return false;
  auto const amount = static_cast<word>(ir.as<int32_literal>(constant).value);
  if (node.id == op::int32_and) {
    if (!std::has_single_bit(amount + 1)) return false;
    auto const guard = bracket(prec::multiplicative, needed);
    put(mark::open_chain);
    term(value, prec::multiplicative);
    put(mark::close, " % ");
    power_of_two(std::countr_one(amount));
    return true;
  }
  if (amount % 32 == 0) return expression(value, needed), true;
  bool const is_unsigned = node.id == op::int32_ushr && ranges_.of(value).low < 0;
  put("math.floor(", mark::open_chain);
  is_unsigned ? term(value, prec::multiplicative) : expression(value, prec::multiplicative);
  put(mark::close, is_unsigned ? " % 0x100000000 / " : " / ");
  power_of_two(static_cast<int>(amount % 32));
  put(')');
  return true;
}

/// Lua's `%` rounds down, and takes its divisor's sign.
inline bool translator::division(ref at, prec needed) {
  std::optional<scripted::division> const found = scripted::as_division(ir, ranges_, at);
  if (!found || (ir.type_of(at) == type::int64 && !has_operators)) return false;
  std::array const operands{found->dividend, found->divisor};
  bool const has_operator = !found->divides || has_operators;
  bool const repeats = has_operator && is_repeatable(ir, operands[0]) && is_repeatable(ir, operands[1]);
  auto const as = [&](std::string_view text, prec level) {
    spell(spell::repeating(text, level), operands, at, needed);
  };
  if (found->is_plain()) {
    has_operator ? as(found->divides ? "$*0 // $-1" : "$*0 % $-1", prec::multiplicative)
                 : as("math.floor($*0 / $-1)", prec::primary);
  } else if (repeats && found->is_positive && !found->divides) {
    as("$*0 % ($<0 < 0 and -$-1 or $&1)", prec::multiplicative);
  } else if (repeats && is_hot()) {
    guarded_division(*found, false, needed);
  } else {
    spell(operations[index_of(found->safe)].how, operands, ref::none, needed);
  }
  return true;
}

/// By the operator where tests of the operands allow that. With `is_loose`, the dividend has not been wrapped.
inline void translator::guarded_division(scripted::division const& of, bool is_loose, prec needed) {
  std::array const operands{of.dividend, of.divisor};
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  if (!of.is_natural) fill("$<0 >= 0 and ", operands);
  if (is_loose) fill("$<0 <= 0x7FFFFFFF and ", operands);
  if (!of.is_positive) fill("$<1 > 0 and ", operands);
  fill(of.divides ? "$*0 // $-1" : "$*0 % $-1", operands);
  put(mark::gap, "or ");
  spell(operations[index_of(of.safe)].how, operands, ref::none, prec::primary);
  put(mark::close);
}

inline bool translator::divisibility(operation node, prec needed) {
  ref const remainder = scripted::remainder_tested(ir, ranges_, node);
  if (!present(remainder) || (ir.type_of(remainder) == type::int64 && !has_operators)) return false;
  if (!scripted::as_division(ir, ranges_, remainder)) return false;
  auto const guard = bracket(prec::comparison, needed);
  hold_operands(remainder);
  fill(as_int32(node.id) == op::int32_eq ? "$*0 % $-1 == 0" : "$*0 % $-1 ~= 0",
       ir[ir.as<operation>(remainder).operands]);
  return true;
}

/// Lua's operator is wrong only between two zeros, and if the side that should be greater is NaN.
inline bool translator::float_comparison(operation node, ref at, prec needed) {
  constexpr std::string_view tokens[] = {"==", "~=", "<", "<=", ">", ">="};
  auto const sides = ir[node.operands];
  word const test = index_of(node.id) - index_of(op::float64_eq);
  std::array<std::optional<double>, 2> const known{folded(ir, sides[0]), folded(ir, sides[1])};
  std::size_t const greater = test < 4 ? 1 : 0, fixed = known[1] ? 1 : 0;
  double const limit = known[fixed].value_or(0);
  if (std::isnan(limit) || std::isnan(known[0].value_or(0))) return false;
  bool const is_strict = test % 2 == 0;
  bool const is_sure_of_zeros = known[fixed] && test >= 2 && (fixed == greater) != (is_strict != std::signbit(limit));
  bool const minds_zeros = limit == 0 && !is_sure_of_zeros, minds_nan = test >= 2 && !known[greater];
  if (!minds_zeros && !minds_nan) return spell(spell::infix(tokens[test], prec::comparison), sides, at, needed), true;
  if (test < 2 || !is_repeatable(ir, sides[greater])) return false;
  if (minds_zeros && (!is_hot() || !is_repeatable(ir, sides[1 - greater]))) return false;
  auto const guard = bracket(prec::or_, needed);
  auto const compare = [&](ref left, std::string_view token, ref right) {
    put(bound{left, prec::concat}, ' ', token, ' ', bound{right, prec::concat});
  };
  put(mark::open_chain);
  compare(sides[0], tokens[minds_zeros ? test - test % 2 : test], sides[1]);
  put(mark::gap, "or ", minds_zeros && minds_nan ? "(" : "");
  if (minds_zeros) compare(sides[0], "==", sides[1]);
  if (minds_zeros && minds_nan) put(" or ");
  if (minds_nan) compare(sides[greater], "~=", sides[greater]);
  if (minds_zeros) {
    put(minds_nan ? ")" : "", mark::fill, "and ");
    spell(operations[index_of(node.id)].how, sides, at, prec::and_);
  }
  put(mark::close);
  return true;
}

}  // namespace tempest::lua
