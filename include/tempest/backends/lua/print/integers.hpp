// Int32 and Int64 by the operators of Lua 5.3 and later, for the twin of a module that needs them to be fast.
//
// Its integers wrap at 64 bits, which keeps the low 32 right, so a whole tree of Int32 operations is wrapped once.
#pragma once

#include <cmath>
#include <string>

#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

/// Whether the older Luas' lack of an operator would cost a call at nearly every use.
inline bool lacks_operator(store const& ir, operation node) {
  if (node.id >= op::int64_add && node.id <= op::int64_ushr) return true;
  auto const is_fixed = [&](std::size_t index) { return ir.is<int32_literal>(ir[node.operands][index]); };
  switch (node.id) {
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

/// An integer without its wrap. It stands in a chain that is open.
inline void translator::unwrapped(ref node, prec needed) {
  if (!ir.is<operation>(node) || !is_modular(ir.as<operation>(node).id)) return expression(node, needed);
  op const id = ir.as<operation>(node).id;
  auto const operands = ir[ir.as<operation>(node).operands];
  auto const side = [&](ref part, prec level) {
    std::string const mask = scripted::mask_text(ir, id, part);
    mask.empty() ? unwrapped(part, level) : put(mask);
  };
  auto const infix = [&](std::string_view token, prec own, prec left, prec right) {
    auto const guard = bracket(own, needed);
    side(operands[0], is_operation(ir, operands[0], id) ? own : left);
    put(mark::fill, token);
    side(operands[1], right);
  };
  hold_operands(node);
  switch (as_int32(id)) {
    case op::int32_add: return infix("+ ", prec::additive, prec::additive, prec::multiplicative);
    case op::int32_sub: return infix("- ", prec::additive, prec::additive, prec::multiplicative);
    case op::int32_mul: return infix("* ", prec::multiplicative, prec::multiplicative, prec::unary);
    case op::int32_and: return infix("& ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_or: return infix("| ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_xor: return infix("~ ", prec::bitwise, prec::unary, prec::unary);
    case op::int32_neg:
    case op::int32_not: {
      auto const guard = bracket(prec::unary, needed);
      put(as_int32(id) == op::int32_neg ? '-' : '~');
      return unwrapped(operands[0], prec::number);
    }
    default: return logical_shift(ir.as<operation>(node), needed);
  }
}

/// Also for an arithmetic shift of what is not negative.
inline void translator::logical_shift(operation node, prec needed) {
  ref const value = ir[node.operands].front();
  value_range const range = ranges_.unwrapped(value);
  bool const masks = node.id == op::int32_ushr && (range.low < 0 || range.high >= 0x1p32);
  auto const guard = bracket(prec::bitwise, needed);
  put(masks ? "(" : "");
  is_modular(node.id) ? unwrapped(value, prec::unary) : expression(value, prec::unary);
  put(masks ? " & 0xFFFFFFFF)" : "", as_int32(node.id) == op::int32_shl ? " << " : " >> ");
  scripted::write_count(*this, ranges_, node.id, ir[node.operands].back(),
                        [&](ref count, prec level) { unwrapped(count, level); });
}

inline bool translator::arithmetic_shift(operation node, ref at, prec needed) {
  ref const value = ir[node.operands].front(), count = ir[node.operands].back();
  bool const is_natural = ranges_.of(value).low >= 0;
  value_range const scale = ranges_.scale_of(count, ir.type_of(at));
  if (!is_natural && (scale.low != scale.high || scale.high > 0x1p32)) return false;
  hold_operands(at);
  if (is_natural) return put(mark::open_chain), logical_shift(node, needed), put(mark::close), true;
  auto const guard = bracket(prec::multiplicative, needed);
  put(bound{value, prec::multiplicative}, " // ");
  power_of_two(std::ilogb(scale.low));
  return true;
}

/// Writes the operation and returns true, if it has an operator.
inline bool translator::by_operators(operation node, ref at, prec needed) {
  if (node.id == op::int32_to_int64) {
    ref const value = ir[node.operands].front();
    return !is_shared_local(unconverted(ir, value), true) && (expression(value, needed), true);
  }
  if (as_int32(node.id) == op::int32_shr) return arithmetic_shift(node, at, needed);
  if (!is_modular(node.id)) return false;
  bool const wraps = ir.type_of(at) == type::int32 && ranges_.wraps(at);
  if (wraps && is_cold_) {
    fill("`temper`.int32$(");
    put(mark::open_chain), unwrapped(at, prec::lowest), put(mark::close);
    return fill("$)"), true;
  }
  auto const guard = bracket(prec::additive, wraps ? needed : prec::lowest);
  put(wraps ? "(" : "", mark::open_chain);
  unwrapped(at, wraps ? prec::additive : needed);
  if (wraps) put(mark::fill, "+ 0x80000000", mark::fill, "& 0xFFFFFFFF)", mark::fill, "- 0x80000000");
  put(mark::close);
  return true;
}

}  // namespace tempest::lua
