// Chooses among Python's spellings of an operation, by the form of its operands.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <tempest/backends/python/print/translator.hpp>
#include <tempest/backends/scripted/print/integers.hpp>

namespace tempest::python {

/// The list, string or queue that the node tests for being empty, or none.
inline ref tested_for_empty(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return ref::none;
  auto const [id, operands] = ir.as<operation>(node);
  return id == op::list_is_empty || id == op::string_is_empty || id == op::queue_is_empty ? ir[operands][0] : ref::none;
}

inline void translator::operand(char /*letter*/, ref node, prec needed) {
  if (std::string const mask = scripted::mask_text(ir, parent_, node); !mask.empty()) return put(mask);
  expression(node, needed);
}

inline void translator::write_compound_operand(operation update) {
  op const outer = std::exchange(parent_, update.id);
  operand('\0', ir[update.operands].back(), prec::lowest);
  parent_ = outer;
}

inline void translator::write(operation node, ref at, prec needed) {
  op const outer = std::exchange(parent_, node.id);
  if (!try_shortcut(node, at, needed)) spell(operations[index_of(node.id)].how, ir[node.operands], at, needed);
  parent_ = outer;
}

inline void translator::custom_operation(operation node, ref at, prec needed) {
  if (node.id == op::enum_case) return enum_case(at, ".");
  base::custom_operation(node, at, needed);
}

inline void translator::write(open_coded node, ref /*at*/, prec needed) {
  auto const call = ir.as<operation>(node.value);
  op_spelling const& how = operations[index_of(call.id)].if_simple;
  op const outer = std::exchange(parent_, call.id);
  if (how.shape == op_spelling::form::absent || present(wrapped_value(ir, ir[call.operands][0]))) {
    write_guarded_division(call, needed);
  } else {
    spell(how, ir[call.operands], node.value, needed);
  }
  parent_ = outer;
}

/// Writes the operation and returns true, if it can be plainer than its row.
inline bool translator::try_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const write_as = [&](std::string_view text, prec level = prec::primary) {
    spell(spell::repeating(text, level), operands, at, needed);
    return true;
  };
  switch (as_int32(general_op(node.id))) {
    case op::boolean_not: return try_negation(operands.front(), needed);
    case op::int32_eq:
    case op::int32_ne: return try_divisibility(node, needed);
    case op::int32_rem_nonzero: {
      ref const loose = wrapped_value(ir, operands[0]);
      if (!present(loose) || node.id != op::int32_rem_positive) return false;
      fill("`temper`.int32_rem$($0$,$1$)", std::array{loose, operands[1]});
      return true;
    }
    case op::bytes_from_string: {
      auto const is_plain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\t'; };
      if (!ir.is<string_literal>(operands[0])) return false;
      return std::ranges::all_of(ir[ir.as<string_literal>(operands[0]).value], is_plain) && write_as("b$0");
    }
    case op::list_to_builder: {
      ref const source = unconverted(ir, operands.front());
      if (!ir.is<list_literal>(source)) return false;
      base::write(ir.as<list_literal>(source), source, needed);
      return true;
    }
    case op::list_to_list: {
      ref const source = unconverted(ir, operands.front());
      bool const is_made_here = ir.is<operation, open_coded, tested_item, comprehension, keyed_sort>(source);
      return is_made_here && ir[ir.type_of(source)].kind == type_kind::list && write_as("$.0");
    }
    case op::float64_div:
      return ir.is<float64_literal>(operands[1]) && ir.as<float64_literal>(operands[1]).value.get() != 0 &&
             write_as("$*0 / $-1", prec::multiplicative);
    case op::string_has_index: return can_swap(ir, operands) && write_as("$<1 < `len`($0)", prec::comparison);
    case op::map_has: return can_swap(ir, operands) && write_as("$<1 in $<0", prec::comparison);
    case op::string_index_of: return is_operation(ir, operands[2], op::string_begin) && write_as("$.0.find($1)");
    default: return false;
  }
}

/// Writes the opposite of a condition and returns true, if that needs no `not` before it.
inline bool translator::try_negation(ref condition, prec needed) {
  auto const write_as = [&](std::string_view text, std::span<ref const> operands) {
    spell(spell::repeating(text, prec::comparison), operands, condition, needed);
    return true;
  };
  if (ir.is<is_null>(condition)) return write_as(lang.is_not_null, std::array{ir.as<is_null>(condition).value});
  if (ir.is<is_type, is_instance>(condition)) {
    write_type_test(condition, true, needed);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  if (present(tested_for_empty(ir, condition))) return write_as("`len`($0) > 0", ir[operands]);
  if (id == op::map_has) return can_swap(ir, ir[operands]) && write_as("$<1 not in $<0", ir[operands]);
  return id == op::string_has_index && can_swap(ir, ir[operands]) && write_as("$<1 >= `len`($0)", ir[operands]);
}

/// Python's `//` and `%` round down, which is right where tests show that no operand is negative or needs a wrap.
inline void translator::write_guarded_division(operation node, prec needed) {
  op const id = general_op(node.id);
  ref const dividend = ir[node.operands][0], loose = wrapped_value(ir, dividend);
  std::array const operands{present(loose) ? loose : dividend, ir[node.operands][1]};
  auto const guard = bracket(prec::conditional, needed);
  put(mark::open_chain);
  fill(is_remainder(id) ? "$*0 % $-1" : "$*0 // $-1", operands);
  put(mark::gap, "if ");
  bool const tests_dividend = !scripted::is_natural_literal(ir, dividend);
  if (tests_dividend) {
    fill(!present(loose) ? "$<0 >= 0" : is_on_int64(id) ? "0 <= $<0 < 2**63" : "0 <= $<0 <= 0x7FFFFFFF", operands);
  }
  if (!has_claim(node.id, claims::positive_divisor)) fill(tests_dividend ? " and $<1 > 0" : "$<1 > 0", operands);
  put(mark::gap, "else ");
  if (present(loose)) {
    fill(is_on_int64(id) ? "`temper`.int_rem(`temper`.int64($0), $1)" : "`temper`.int32_rem($0, $1)", operands);
  } else {
    spell(operations[index_of(id)].how, operands, ref::none, prec::primary);
  }
  put(mark::close);
}

inline bool translator::try_divisibility(operation node, prec needed) {
  ref const remainder = scripted::remainder_tested(ir, node);
  if (!present(remainder)) return false;
  bool const is_safe = scripted::is_safe_division(ir.as<operation>(remainder).id);
  auto const guard = bracket(prec::comparison, needed);
  fill(is_safe ? "$*0 % $-1" : "$*0 % ($&1 or `temper`.bubble())", ir[ir.as<operation>(remainder).operands]);
  put(as_int32(node.id) == op::int32_eq ? " == 0" : " != 0");
  return true;
}

}  // namespace tempest::python
