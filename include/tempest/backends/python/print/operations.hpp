// Chooses among Python's spellings of an operation, by the form of its operands.
#pragma once

#include <tempest/backends/python/print/lists.hpp>
#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>

namespace tempest::python {

inline void translator::operand(char /*letter*/, ref node, prec needed) {
  if (std::string const mask = scripted::mask_text(ir, parent_, node); !mask.empty()) return put(mask);
  expression(node, needed);
}

inline void translator::write(operation node, ref at, prec needed) {
  op const outer = std::exchange(parent_, node.id);
  if (!has_shortcut(node, at, needed)) {
    op_row const& row = operations[index_of(node.id)];
    auto const operands = ir[node.operands];
    bool const is_inline =
        is_hot() && row.if_simple.shape != op_spelling::form::absent &&
        std::all_of(operands.begin(), operands.end(), [&](ref item) { return is_repeatable(ir, item); });
    spell(is_inline ? row.if_simple : row.how, operands, at, needed);
  }
  parent_ = outer;
}

/// Writes the operation and returns true, if it can be plainer than its row.
inline bool translator::has_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const as = [&](std::string_view text, prec level = prec::primary) {
    spell(spell::repeating(text, level), operands, at, needed);
    return true;
  };
  switch (as_int32(general_op(node.id))) {
    case op::boolean_not: return negation(operands.front(), at == truth_, needed);
    case op::int32_div_nonzero:
    case op::int32_rem_nonzero: return try_division(node, needed);
    case op::int32_eq:
    case op::int32_ne: return divisibility(node, needed);
    case op::int32_neg:
    case op::float64_neg: {
      ref const twice = negated(ir, operands.front());
      if (present(twice)) expression(twice, needed);
      return present(twice);
    }
    case op::list_to_builder: {
      ref const source = unconverted(ir, operands.front());
      if (!ir.is<list_literal>(source)) return false;
      put('[');
      items(ir.as<list_literal>(source).items);
      put(']');
      return true;
    }
    case op::list_to_list: {
      ref const source = unconverted(ir, operands.front());
      return ir.is<operation>(source) && ir[ir.type_of(source)].kind == type_kind::list && as("$.0");
    }
    case op::float64_div:
      return ir.is<float64_literal>(operands[1]) && ir.as<float64_literal>(operands[1]).value.get() != 0 &&
             as("$*0 / $-1", prec::multiplicative);
    case op::string_has_index: return can_swap(ir, operands) && as("$<1 < `len`($0)", prec::comparison);
    case op::map_has: return can_swap(ir, operands) && as("$<1 in $<0", prec::comparison);
    case op::list_get:
    case op::list_builder_set:
      if (!is_hot() || has_claim(node.id, claims::within)) return false;
      if (!is_repeatable(ir, operands[0]) || !is_repeatable(ir, operands[1])) return false;
      write_tested_access(node, symbol::none, symbol::none);
      return true;
    case op::string_index_of: return is_operation(ir, operands[2], op::string_begin) && as("$.0.find($1)");
    case op::list_sorted:
    case op::list_builder_sort: return sorts_by_key(node);
    case op::value_result_value: {
      ref const result = unconverted(ir, operands.front());
      if (!ir.is<get>(result) || !bare_results_.contains(ir.as<get>(result).variable)) return false;
      put(result);
      return true;
    }
    default:
      if (!is_comprehension(ir, at)) return false;
      comprehension(node);
      return true;
  }
}

inline bool translator::negation(ref condition, bool is_tested, prec needed) {
  auto const as = [&](std::string_view text, std::span<ref const> operands) {
    spell(spell::repeating(text, prec::comparison), operands, condition, needed);
    return true;
  };
  if (ir.is<is_null>(condition)) return as(lang.is_not_null, std::array{ir.as<is_null>(condition).value});
  if (ir.is<is_type>(condition)) {
    type_test(ir.as<is_type>(condition), true, needed);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  if (id == op::list_is_empty || id == op::string_is_empty || id == op::queue_is_empty) {
    if (!is_tested) return as("`len`($0) > 0", ir[operands]);
    expression(ir[operands].front(), needed);
    return true;
  }
  if (id == op::map_has) return can_swap(ir, ir[operands]) && as("$<1 not in $<0", ir[operands]);
  if (id == op::string_has_index) return can_swap(ir, ir[operands]) && as("$<1 >= `len`($0)", ir[operands]);
  if (id == op::boolean_not) {
    expression(ir[operands].front(), needed);
    return true;
  }
  if (opposite_of(id) == id) return false;
  write(operation{opposite_of(id), operands}, condition, needed);
  return true;
}

/// Writes a division by what is not zero and returns true, unless its row is best.
inline bool translator::try_division(operation node, prec needed) {
  auto const operands = ir[node.operands];
  if (has_claim(node.id, claims::natural)) return false;
  ref const loose = is_remainder(general_op(node.id)) ? wrapped_value(ir, operands[0]) : ref::none;
  bool const can_test =
      is_hot() && is_repeatable(ir, present(loose) ? loose : operands[0]) && is_repeatable(ir, operands[1]);
  if (can_test && (present(loose) || !has_claim(node.id, claims::positive_divisor))) {
    write_guarded_division(node, needed);
    return true;
  }
  if (!present(loose) || node.id != op::int32_rem_positive) return false;
  fill("`temper`.int32_rem$($0$,$1$)", std::array{loose, operands[1]});
  return true;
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

/// Python calls a key function once for each item, and a comparison several times.
inline bool translator::sorts_by_key(operation node) {
  auto const operands = ir[node.operands];
  if (!ir.is<lambda>(operands[1])) return false;
  auto const [parameters, body] = ir.as<lambda>(operands[1]);
  std::optional<sort_key> const by = as_sort_key(ir, ir[parameters], sole_expression(body));
  if (!by) return false;
  fill(node.id == op::list_sorted ? "`temper`.list_sorted_by$($0$," : "`temper`.list_sort_by$($0$,", operands[0]);
  put("lambda ", by->parameter, ": ", by->key);
  if (by->descends) fill("$,reverse=True");
  if (by->subtracts) fill("$,subtracts=True");
  fill("$)");
  return true;
}

inline bool translator::divisibility(operation node, prec needed) {
  ref const remainder = scripted::remainder_tested(ir, node);
  if (!present(remainder)) return false;
  bool const is_safe = scripted::is_safe_division(ir.as<operation>(remainder).id);
  auto const guard = bracket(prec::comparison, needed);
  fill(is_safe ? "$*0 % $-1" : "$*0 % ($&1 or `temper`.bubble())", ir[ir.as<operation>(remainder).operands]);
  put(as_int32(node.id) == op::int32_eq ? " == 0" : " != 0");
  return true;
}

}  // namespace tempest::python
