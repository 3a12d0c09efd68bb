// Int32 and Int64 by the operators of Lua 5.3 and later, for the twin of a module that needs them to be fast.
//
// Its integers wrap at 64 bits, which keeps the low 32 right. So beneath one wrap, those that floats need are left out.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

/// Whether the older Luas' lack of an operator would cost a call at nearly every use.
inline bool lacks_operator(store const& ir, operation node) {
  op const id = general_op(node.id);
  if (is_on_int64(id)) return is_integer_arithmetic(id);
  auto const is_fixed = [&](std::size_t index) { return ir.is<int32_literal>(ir[node.operands][index]); };
  switch (id) {
    case op::int32_and: return !is_fixed(0) && !is_fixed(1);
    case op::int32_shl: return !is_fixed(1);
    case op::int32_div:
    case op::int32_div_nonzero:
    case op::int32_or:
    case op::int32_xor:
    case op::int32_shr:
    case op::int32_ushr: return true;
    default: return false;
  }
}

/// Whether the operators, with no wrap among them, may give something that is no Int32.
inline bool may_leave_int32(store const& ir, ref node) {
  if (!ir.is<operation>(node) || ir.type_of(node) != type::int32 || has_claim(ir, node, claims::exact)) return false;
  op const id = general_op(ir.as<operation>(node).id);
  if (!is_bitwise(id)) return is_modular(id) || is_wrap(id);
  auto const operands = ir[ir.as<operation>(node).operands];
  auto const is_mask = [&](ref side) { return scripted::is_natural_literal(ir, side); };
  if (id == op::int32_and && std::ranges::any_of(operands, is_mask)) return false;
  return std::ranges::any_of(operands, [&](ref side) { return may_leave_int32(ir, side); });
}

/// Writes an integer in a chain that is open. With `only_low_bits`, it may be out by a multiple of 2^32.
inline void translator::write_native_term(ref node, prec needed, bool only_low_bits) {
  if (only_low_bits) node = without_wrap(ir, node);
  bool const is_loose = has_claim(ir, node, claims::loose);
  bool const has_operator = ir.is<operation>(node) && is_modular(general_op(ir.as<operation>(node).id));
  if (!has_operator || (!only_low_bits && !is_loose && may_leave_int32(ir, node))) return expression(node, needed);

  auto const call = ir.as<operation>(node);
  op const id = general_op(call.id);
  auto const operands = ir[call.operands];
  bool const needs_whole_operands =
      is_loose ? !only_low_bits : has_claim(call.id, claims::exact) && id != op::int32_ushr;
  auto const write_side = [&](ref part, prec level) {
    std::string const mask = scripted::mask_text(ir, id, part);
    if (!mask.empty()) return put(mask);
    write_native_term(part, level, !needs_whole_operands);
  };
  auto const write_infix = [&](std::string_view token, prec own, prec left, prec right) {
    auto const guard = bracket(own, needed);
    write_side(operands[0], is_form_of(ir, operands[0], id) ? own : left);
    put(mark::fill, token);
    write_side(operands[1], right);
  };
  switch (as_int32(id)) {
    case op::int32_add: return write_infix("+ ", prec::additive, prec::additive, prec::multiplicative);
    case op::int32_sub: return write_infix("- ", prec::additive, prec::additive, prec::multiplicative);
    case op::int32_mul: return write_infix("* ", prec::multiplicative, prec::multiplicative, prec::unary);
    case op::int32_and: return write_infix("& ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_or: return write_infix("| ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_xor: return write_infix("~ ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_neg:
    case op::int32_not: {
      auto const guard = bracket(prec::unary, needed);
      put(as_int32(id) == op::int32_neg ? '-' : '~');
      return write_native_term(operands[0], prec::number, !needs_whole_operands);
    }
    default: return write_logical_shift(call, needed, !needs_whole_operands);
  }
}

inline void translator::write(low_bits node, ref /*at*/, prec needed) {
  if (!has_operators_) return expression(node.value, needed);
  put(mark::open_chain);
  write_native_term(node.value, needed, true);
  put(mark::close);
}

/// Also for an arithmetic shift of what is not negative.
inline void translator::write_logical_shift(operation node, prec needed, bool only_low_bits) {
  op const id = general_op(node.id);
  ref const count = ir[node.operands].back();
  auto const guard = bracket(prec::bitwise, needed);
  if (id == op::int32_ushr) put('(');
  write_native_term(ir[node.operands].front(), prec::unary, only_low_bits);
  if (id == op::int32_ushr) put(" & 0xFFFFFFFF)");
  put(as_int32(id) == op::int32_shl ? " << " : " >> ");
  if (has_claim(node.id, claims::small_count) || ir.is<int32_literal>(count)) return expression(count, prec::unary);
  put('(');
  write_native_term(count, prec::unary, true);
  put(is_on_int64(id) ? " & 63)" : " & 31)");
}

/// Writes it if its value is not negative or its count is a literal.
inline bool translator::try_arithmetic_shift(operation node, prec needed) {
  ref const value = ir[node.operands].front(), count = ir[node.operands].back();
  bool const is_natural = has_claim(node.id, claims::natural);
  if (!is_natural && (!ir.is<int32_literal>(count) || ir.as<int32_literal>(count).value > 32)) return false;
  if (is_natural) {
    put(mark::open_chain);
    write_logical_shift(node, needed, false);
    put(mark::close);
  } else {
    auto const guard = bracket(prec::multiplicative, needed);
    put(bound{value, prec::multiplicative}, " // ");
    write_power_of_two(ir.as<int32_literal>(count).value);
  }
  return true;
}

/// Writes the operation if it has an operator.
inline bool translator::try_native_operator(operation node, ref at, prec needed) {
  op const id = general_op(node.id);
  if (id == op::int32_to_int64) {
    expression(ir[node.operands].front(), needed);
    return true;
  }
  if (as_int32(id) == op::int32_shr) return try_arithmetic_shift(node, needed);
  if (!is_modular(id) && !is_wrap(id)) return false;
  bool const is_loose = has_claim(node.id, claims::loose), wraps = !is_loose && may_leave_int32(ir, at);
  if (wraps && is_cold_) {
    write_wrap_by_call(at);
    return true;
  }
  auto const guard = bracket(prec::additive, wraps ? needed : prec::lowest);
  put(wraps ? "(" : "", mark::open_chain);
  write_native_term(at, wraps ? prec::additive : needed, !is_loose);
  if (wraps) put(mark::fill, "+ 0x80000000", mark::fill, "& 0xFFFFFFFF)", mark::fill, "- 0x80000000");
  put(mark::close);
  return true;
}

}  // namespace tempest::lua
