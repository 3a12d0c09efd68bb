// Reads and stores of a list's items without a call.
//
// Python's own subscript takes a negative index, and its error is not a panic. So hot code tests the index first.
#pragma once

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::write(named_access node, ref /*at*/, prec /*needed*/) {
  symbol row = symbol::none, position = symbol::none;
  for (symbol const temporary : ir[node.names]) {
    declare(temporary);
    (ir[temporary].type == type::int32 ? position : row) = temporary;
  }
  write_tested_access({node.id, node.operands}, row, position);
}

/// Writes a read or a store. `row` and `position` are the names for the list and the index, or none.
inline void translator::write_tested_access(operation access, symbol row, symbol position) {
  auto const operands = ir[access.operands];
  ref const items = operands[0], index = operands[1];
  auto const write_again = [&](symbol temporary, ref value, prec level) {
    if (present(temporary)) return put(temporary);
    expression(value, level);
  };
  // An index that is within the list is its own wrapped value.
  ref const loose = wrapped_value(ir, index);
  bool const is_natural =
      present(loose) ? has_claim(ir, index, claims::natural) : has_claim(access.id, claims::natural_index);

  if (present(row)) {
    put('(', row, " := ", items, ')');
  } else {
    expression(items, prec::primary);
  }
  put('[', mark::open, mark::inward);
  write_again(position, index, prec::additive);
  put(is_natural ? " if " : " if 0 <= ");
  bool const is_fixed = is_natural && ir.is<int32_literal>(index);
  if (present(position)) {
    put('(', position, " := ", bound{present(loose) ? loose : index, prec::conditional}, ')');
  } else if (!is_fixed) {
    expression(index, prec::additive);
  }
  fill(is_fixed ? "`len`(" : " < `len`(");
  write_again(row, items, prec::lowest);
  put(')');
  if (is_fixed) put(" > ", index);
  put(mark::gap, "else ");
  fill(present(loose) ? "`temper`.wrapped_index(" : "`temper`.out_of_bounds(");
  write_again(row, items, prec::lowest);
  put(", ");
  write_again(position, index, prec::additive);
  put(')', mark::outward, mark::close, ']');
  if (operands.size() == 3) put(" = ", operands[2]);
}

}  // namespace tempest::python
