// What Python does to a list without a call of the runtime's general function.
#pragma once

#include <array>

#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

/// Python's own subscript takes a negative index, and its error is not a panic.
inline void translator::write(tested_item node, ref /*at*/, prec /*needed*/) {
  auto const operands = ir[ir.as<operation>(node.value).operands];
  ref const index = operands[1];
  // An index that is within the list is its own wrapped value.
  ref const loose = wrapped_value(ir, index), unwrapped = present(loose) ? loose : index;
  ref const row = present(node.row) ? node.row : operands[0];
  ref const position = present(node.position) ? node.position : unwrapped;
  bool const is_natural = has_natural_index(ir, node);
  std::array const parts{row, position, operands[0]};

  fill(present(node.row) ? "($0 := $2)" : "$.0", parts);
  put('[', mark::open, mark::inward, bound{position, prec::additive}, is_natural ? " if " : " if 0 <= ");
  if (present(node.position)) {
    put('(', position, " := ", bound{unwrapped, prec::conditional}, ')');
    fill(" < `len`($0)", parts);
  } else {
    fill(is_natural && ir.is<int32_literal>(index) ? "`len`($0) > $1" : "$+1 < `len`($0)", parts);
  }
  put(mark::gap);
  fill(present(loose) ? "else `temper`.wrapped_index($0, $1)" : "else `temper`.out_of_bounds($0, $1)", parts);
  put(mark::outward, mark::close, ']');
}

inline void translator::write(index_test node, ref /*at*/, prec /*needed*/) {
  auto const operands = ir[ir.as<operation>(node.value).operands];
  if (!has_claim(ir, node.value, claims::natural_index)) {
    fill("if not 0 <= $1 < `len`($0):", operands);
  } else {
    fill(ir.is<int32_literal>(operands[1]) ? "if `len`($0) <= $1:" : "if $1 >= `len`($0):", operands);
  }
  out.open_block();
  bool const wraps = ir[variable_read_by(ir, operands[1])].is(wrapped_by_test);
  fill(wraps ? "$1 = `temper`.wrapped_index($0, $1)" : "`temper`.out_of_bounds($0, $1)", operands);
  line();
  out.close_block();
}

inline void translator::write(comprehension node, ref /*at*/, prec /*needed*/) {
  auto const call = ir.as<operation>(node.value);
  auto const operands = ir[call.operands];
  auto const [parameters, body] = ir.as<lambda>(operands.back());
  symbol const item = ir[parameters].front();
  ref const value = sole_expression(body), source = operands.front();
  bool const filters = call.id == op::list_filter;
  fill(call.id == op::list_join ? "$.1.join" : "`tuple`", operands);
  if (!filters && !ir.is<downcast, non_null>(value) && is_read_of(ir, unconverted(ir, value), item)) {
    return fill("$($0$)", source);
  }
  put('(', mark::open, mark::inward);
  if (filters) {
    put(item);
  } else {
    expression(value, prec::conditional);
  }
  put(mark::gap, "for ", item, " in ");
  if (node.copies_source == truth::yes) {
    fill("`tuple`($0)", source);
  } else {
    expression(source, prec::or_);
  }
  if (filters) put(mark::gap, "if ", bound{value, prec::or_});
  put(mark::outward, mark::close, ')');
}

inline void translator::write(keyed_sort node, ref /*at*/, prec /*needed*/) {
  fill(node.id == op::list_sorted ? "`temper`.list_sorted_by$($0$,$1" : "`temper`.list_sort_by$($0$,$1",
       std::array{node.items, node.key});
  if (node.descends == truth::yes) fill("$,reverse=True");
  if (node.subtracts == truth::yes) fill("$,subtracts=True");
  fill("$)");
}

}  // namespace tempest::python
