// Reads and stores of a list's items without a call.
//
// Out of bounds there is `nil`. Hot code tries the table first, and on `nil` does it all again through the runtime.
// So its index need not be wrapped: one that finds an item is small, and so is its own wrapped value.
#pragma once

#include <cstdlib>

#include <tempest/backends/lua/print/translator.hpp>
#include <tempest/backends/scripted/lists.hpp>

namespace tempest::lua {

/// Whether the table that is the first operand can be looked at before the last operand is evaluated.
inline bool stores_in_place(store const& ir, std::span<ref const> operands) {
  return is_repeatable(ir, operands.front()) && !ir.has(operands.back(), effects::writes);
}

/// Whether it is a product that may be too large for a float, give or take small terms. If it is ever inexact, it is
/// far too large to find an item.
inline bool translator::has_wide_product(ref node) const {
  if (is_operation(ir, node, op::int32_mul)) return !is_term(node);
  if (!is_operation(ir, node, op::int32_add) && !is_operation(ir, node, op::int32_sub)) return false;
  auto const sides = ir[ir.as<operation>(node).operands];
  auto const is_small = [&](ref side) { return term_range(side).size() < 0x1p48; };
  return (has_wide_product(sides[0]) && is_small(sides[1])) || (has_wide_product(sides[1]) && is_small(sides[0]));
}

inline void translator::loose_index(ref node, prec needed) {
  if (has_operators || !has_wide_product(node)) return term(node, needed);
  auto const [id, operands] = ir.as<operation>(node);
  if (id == op::int32_mul) return loose(node, needed);
  bool const is_left_wide = has_wide_product(ir[operands][0]);
  auto const guard = bracket(prec::additive, needed);
  is_left_wide ? loose_index(ir[operands][0], prec::additive) : term(ir[operands][0], prec::additive);
  put(mark::fill, id == op::int32_add ? "+ " : "- ");
  is_left_wide ? term(ir[operands][1], prec::multiplicative) : loose_index(ir[operands][1], prec::multiplicative);
}

/// `index + 1`, without its wrap unless `is_exact`.
inline void translator::key(ref index, bool is_exact) {
  if (ir.is<int32_literal>(index)) return number(std::int64_t{ir.as<int32_literal>(index).value} + 1);
  if (is_exact) return put(bound{index, prec::additive}, " + 1");
  std::int64_t offset = 1;
  if (is_operation(ir, index, op::int32_add) || is_operation(ir, index, op::int32_sub)) {
    auto const [id, operands] = ir.as<operation>(index);
    if (ir.is<int32_literal>(ir[operands][1])) {
      offset += std::int64_t{ir.as<int32_literal>(ir[operands][1]).value} * (id == op::int32_add ? 1 : -1);
      index = ir[operands][0];
    }
  }
  put(mark::open_chain);
  loose_index(index, prec::additive);
  if (offset != 0) put(offset < 0 ? " - " : " + "), number(std::abs(offset));
  put(mark::close);
}

inline void translator::slot(ref items, ref index, bool is_exact) {
  put(bound{items, prec::primary}, '['), key(index, is_exact), put(']');
}

inline bool translator::is_within(ref items, ref index) const {
  return is_repeatable(ir, items) && ranges_.is_below_length(index, items) && ranges_.of(index).low >= 0 &&
         !ir.has(index, effects::calls);
}

/// Only so many are, in one function, as LuaJIT's jumps have a limited reach.
inline bool translator::may_try_table(ref items, ref index) {
  constexpr word most = 64;
  return is_hot() && scripted::is_kept_list(ir, items) && scripted::is_rereadable(ir, index) && ++tries_ <= most;
}

/// With nothing in its operands inline that need not be.
inline void translator::by_runtime(op_spelling const& how, list operands) {
  bool const was_cold = std::exchange(is_cold_, true);
  spell(how, ir[operands], ref::none, prec::primary);
  is_cold_ = was_cold;
}

inline bool translator::list_read(operation node, ref at, prec needed) {
  ref const items = ir[node.operands][0], index = ir[node.operands][1];
  if (is_within(items, index)) return slot(items, index, true), true;
  if (!may_try_table(items, index)) return false;
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  slot(items, index, false);
  put(mark::gap, "or ");
  if (has_false(ir, ir.type_of(at))) slot(items, index, false), put(" == nil", mark::fill, "and ");
  by_runtime(operations[index_of(node.id)].how, node.operands);
  put(mark::close);
  return true;
}

inline bool translator::list_store(operation node) {
  auto const operands = ir[node.operands];
  ref const items = operands[0], index = operands[1], value = operands[2];
  if (stores_in_place(ir, operands) && is_within(items, index)) {
    return slot(items, index, true), put(" = "), stored(value), true;
  }
  if (!scripted::is_rereadable(ir, value) || !may_try_table(items, index)) return false;
  if (!ir.has(value, effects::panics) && is_repeatable(ir, items)) {
    put(bound{items, prec::primary}, '[', mark::open_chain), slot(items, index, false);
    put(" ~= nil and "), key(index, false), put(mark::gap, "or ");
    by_runtime(spell::repeating("`temper`.list_key$($0$,$1$)"), node.operands);
    return put(mark::close, "] = "), stored(value), true;
  }
  // The value's own panic comes before the index's.
  put("if "), slot(items, index, false), put(" ~= nil then");
  out.open_block();
  slot(items, index, false), put(" = "), stored(value), line();
  out.close_block();
  put("else");
  out.open_block();
  by_runtime(operations[index_of(node.id)].how, node.operands), line();
  out.close_block();
  put("end");
  return true;
}

}  // namespace tempest::lua
