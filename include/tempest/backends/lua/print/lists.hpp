// Reads and stores of a list's items without a call.
//
// Out of bounds there is `nil`. Hot code tries the table first, and on `nil` does it all again through the runtime.
// So its index need not be wrapped: one that finds an item is small, and so is its own wrapped value.
#pragma once

#include <cstdlib>

#include <tempest/backends/lua/print/translator.hpp>
#include <tempest/backends/scripted/print/lists.hpp>

namespace tempest::lua {

/// Whether the table that is the first operand can be looked at before the last operand is evaluated.
inline bool stores_in_place(store const& ir, std::span<ref const> operands) {
  return is_repeatable(ir, operands.front()) && !ir.has(operands.back(), effects::writes);
}

/// Whether it is a product that may be too large for a float, give or take small terms. If it is ever inexact, it is
/// far too large to find an item.
inline bool has_wide_product(store const& ir, ref node) {
  if (is_operation(ir, node, op::int32_mul)) return true;
  if (!is_int32_sum(ir, node)) return false;
  auto const sides = ir[ir.as<operation>(node).operands];
  auto const is_small = [&](ref side) { return !has_claim(ir, side, claims::loose); };
  return (has_wide_product(ir, sides[0]) && is_small(sides[1])) ||
         (has_wide_product(ir, sides[1]) && is_small(sides[0]));
}

inline void translator::write_loose_index(ref node, prec needed) {
  if (has_operators_ || !has_wide_product(ir, node)) return write_term(node, needed);
  op const id = general_op(ir.as<operation>(node).id);
  auto const sides = ir[ir.as<operation>(node).operands];
  if (id == op::int32_mul) {
    auto const guard = bracket(prec::multiplicative, needed);
    write_term(sides[0], prec::multiplicative);
    put(mark::fill, "* ");
    return write_term(sides[1], prec::unary);
  }
  std::size_t const wide_side = has_wide_product(ir, sides[0]) ? 0 : 1;
  auto const write_side = [&](std::size_t side, prec level) {
    if (side == wide_side) return write_loose_index(sides[side], level);
    write_arithmetic(sides[side], level);
  };
  auto const guard = bracket(prec::additive, needed);
  write_side(0, prec::additive);
  put(mark::fill, id == op::int32_add ? "+ " : "- ");
  write_side(1, prec::multiplicative);
}

/// `index + 1`, without its wrap unless `is_exact`.
inline void translator::write_key(ref index, bool is_exact) {
  if (ir.is<int32_literal>(index)) return number(std::int64_t{ir.as<int32_literal>(index).value} + 1);
  if (is_exact) return put(bound{index, prec::additive}, " + 1");
  std::int64_t offset = 1;
  index = without_wrap(ir, index);
  if (is_int32_sum(ir, index)) {
    auto const [id, operands] = ir.as<operation>(index);
    if (ir.is<int32_literal>(ir[operands][1])) {
      offset += std::int64_t{ir.as<int32_literal>(ir[operands][1]).value} * (general_op(id) == op::int32_add ? 1 : -1);
      index = ir[operands][0];
    }
  }
  put(mark::open_chain);
  write_loose_index(index, prec::additive);
  if (offset != 0) {
    put(offset < 0 ? " - " : " + ");
    number(std::abs(offset));
  }
  put(mark::close);
}

inline void translator::write_slot(ref items, ref index, bool is_exact) {
  put(bound{items, prec::primary}, '[');
  write_key(index, is_exact);
  put(']');
}

inline bool translator::is_within(operation access) const {
  return has_claim(access.id, claims::within) && is_repeatable(ir, ir[access.operands][0]) &&
         !ir.has(ir[access.operands][1], effects::calls);
}

/// Only so many are, in one function, as LuaJIT's jumps have a limited reach.
inline bool translator::may_try_table(ref items, ref index) {
  constexpr word most = 64;
  return is_hot() && scripted::is_kept_list(ir, items) && scripted::is_rereadable(ir, index) && ++tries_ <= most;
}

/// With nothing in its operands inline that need not be.
inline void translator::write_by_runtime(op_spelling const& how, list operands) {
  bool const was_cold = std::exchange(is_cold_, true);
  spell(how, ir[operands], ref::none, prec::primary);
  is_cold_ = was_cold;
}

inline bool translator::try_list_read(operation node, ref at, prec needed) {
  ref const items = ir[node.operands][0], index = ir[node.operands][1];
  if (is_within(node)) {
    write_slot(items, index, true);
    return true;
  }
  if (!may_try_table(items, index)) return false;
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  write_slot(items, index, false);
  put(mark::gap, "or ");
  if (has_false(ir, ir.type_of(at))) {
    write_slot(items, index, false);
    put(" == nil", mark::fill, "and ");
  }
  write_by_runtime(spelling_of(node), node.operands);
  put(mark::close);
  return true;
}

inline bool translator::try_list_store(operation node) {
  auto const operands = ir[node.operands];
  ref const items = operands[0], index = operands[1], value = operands[2];
  auto const write_store = [&](bool is_exact) {
    write_slot(items, index, is_exact);
    put(" = ");
    write_stored(value);
  };
  if (stores_in_place(ir, operands) && is_within(node)) {
    write_store(true);
    return true;
  }
  if (!scripted::is_rereadable(ir, value) || !may_try_table(items, index)) return false;
  if (!ir.has(value, effects::panics) && is_repeatable(ir, items)) {
    put(bound{items, prec::primary}, '[', mark::open_chain);
    write_slot(items, index, false);
    put(" ~= nil and ");
    write_key(index, false);
    put(mark::gap, "or ");
    write_by_runtime(spell::repeating("`temper`.list_key$($0$,$1$)"), node.operands);
    put(mark::close, "] = ");
    write_stored(value);
    return true;
  }
  // The value's own panic comes before the index's.
  put("if ");
  write_slot(items, index, false);
  put(" ~= nil then");
  out.open_block();
  write_store(false);
  line();
  out.close_block();
  put("else");
  out.open_block();
  write_by_runtime(spelling_of(node), node.operands);
  line();
  out.close_block();
  put("end");
  return true;
}

}  // namespace tempest::lua
