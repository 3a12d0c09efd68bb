// Reads and stores of a list's items without a call.
//
// Python's own subscript takes a negative index, and its error is not a panic. So hot code tests the index first, and
// names with `:=` what it would otherwise have to evaluate twice.
#pragma once

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

/// Writes `items[index]` and returns true, unless a call of the runtime would be better.
inline bool translator::list_item(ref items, ref index) {
  std::array const operands{items, index};
  if (ranges_.of(index).low >= 0 && ranges_.is_below_length(index, items)) return fill("$.0[$1]", operands), true;
  bool const names_items = !is_repeatable(items), names_index = !is_repeatable(index);
  if (!is_hot() || ir.has(index, effects::calls | effects::writes)) return false;
  if ((names_items || names_index) && (frame_.depth == 0 || is_iterable_)) return false;
  if (names_items && !is_operation(ir, items, op::list_get)) return false;

  std::string const row = names_items ? std::string(file->row_name(rows_++)) : "";
  auto const list = [&] { names_items ? put(row) : put(items); };
  auto const place = [&] { names_index ? put(file->index_name()) : put(bound{index, prec::additive}); };
  names_items ? put('(', row, " := ", items, ')') : put(bound{items, prec::primary});
  put('[', mark::open, mark::inward), place(), put(" if ");
  // An index that is within the list is its own wrapped value.
  if (ranges_.unwrapped(index).low < 0) put("0 <= ");
  if (names_index) put('('), place(), put(" := "), unwrapped(index, prec::conditional), put(')');
  bool const is_fixed = ir.is<int32_literal>(index) && ranges_.of(index).low >= 0;
  if (!names_index && !is_fixed) place();
  fill(is_fixed ? "`len`(" : " < `len`("), list(), put(')');
  if (is_fixed) put(" > ", index);
  put(mark::gap, "else ");
  fill(ranges_.wraps(index) ? "`temper`.wrapped_index(" : "`temper`.out_of_bounds(");
  list(), put(", "), place(), put(')', mark::outward, mark::close, ']');
  return true;
}

}  // namespace tempest::python
