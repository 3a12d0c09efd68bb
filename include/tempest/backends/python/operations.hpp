// Chooses among Python's spellings of an operation, by what is known of its operands.
#pragma once

#include <tempest/analysis/float_tests.hpp>
#include <tempest/backends/python/shapes.hpp>
#include <tempest/backends/python/translator.hpp>

namespace tempest::python {

inline bool translator::is_repeatable(ref node) const {
  while (ir.is<get_field>(node)) node = ir.as<get_field>(node).object;
  return is_simple(ir, node);
}

inline bool translator::needs_wrapping(ref node) const {
  return ir.is<operation>(node) && is_modular(ir.as<operation>(node).id) &&
         !ranges_.unwrapped(node).fits(ir.type_of(node));
}

/// With Python's unbounded integers.
inline void translator::unwrapped(ref node, prec needed) {
  if (!ir.is<operation>(node) || !is_modular(ir.as<operation>(node).id)) return expression(node, needed);
  auto const [id, operands] = ir.as<operation>(node);
  if (ref const twice = negated(ir, negated(ir, node)); present(twice)) return unwrapped(twice, needed);
  op const outer = std::exchange(parent_, id);
  spell(operations[index_of(id)].how, ir[operands], node, needed);
  parent_ = outer;
}

inline void translator::operand(char letter, ref node, prec needed) {
  op const narrow = as_int32(parent_);
  if (letter == 'c') {
    int const mask = narrow == parent_ ? 31 : 63;
    if (ir.is<int32_literal>(node)) return number(ir.as<int32_literal>(node).value & mask);
    value_range const count = ranges_.of(node);
    if (count.low >= 0 && count.high <= mask) return expression(node, needed);
    put('(');
    unwrapped(node, prec::unary);
    put(" & ");
    number(mask);
    return put(')');
  }
  if (narrow >= op::int32_and && narrow <= op::int32_xor && ir.is<int32_literal>(node) &&
      ir.as<int32_literal>(node).value >= 0x7F) {
    std::string digits;
    append_number(digits, ir.as<int32_literal>(node).value, 16);
    return put("0x", to_case(digits, letter_case::upper_snake));
  }
  is_modular(parent_) ? unwrapped(node, needed) : expression(node, needed);
}

inline void translator::write(operation node, ref at, prec needed) {
  if (is_modular(node.id)) {
    if (!needs_wrapping(at)) return unwrapped(at, needed);
    fill(ir.type_of(at) == type::int64 ? "`temper`.int64$(" : "`temper`.int32$(");
    unwrapped(at, prec::lowest);
    return fill("$)");
  }
  op const outer = std::exchange(parent_, node.id);
  if (!has_shortcut(node, at, needed)) {
    op_row const& row = operations[index_of(node.id)];
    auto const operands = ir[node.operands];
    auto const repeated = node.id == op::list_builder_set ? operands.first(2) : operands;
    bool const is_inline = frame_.loops != 0 && row.if_simple.shape != op_spelling::form::absent &&
                           std::all_of(repeated.begin(), repeated.end(), [&](ref item) { return is_repeatable(item); });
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
  switch (as_int32(node.id)) {
    case op::boolean_not: return negation(operands.front(), at == truth_, needed);
    case op::int32_div:
    case op::int32_rem:
    case op::int32_div_nonzero:
    case op::int32_rem_nonzero: return division(node, at, needed);
    case op::int32_eq:
    case op::int32_ne: return divisibility(node, needed);
    case op::float64_eq:
    case op::float64_ne:
    case op::float64_lt:
    case op::float64_le:
    case op::float64_gt:
    case op::float64_ge: return float_comparison(node, at, needed);
    case op::float64_neg: {
      ref const twice = negated(ir, operands.front());
      return present(twice) && (expression(twice, needed), true);
    }
    case op::list_to_builder: {
      ref const source = unconverted(ir, operands.front());
      return ir.is<list_literal>(source) && (put('['), items(ir.as<list_literal>(source).items), put(']'), true);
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
    case op::string_get: return ranges_.is_below_length(operands[1], operands[0]) && as("`ord`($.0[$1])");
    case op::string_next: return ranges_.is_below_length(operands[1], operands[0]) && as("$+1 + 1", prec::additive);
    case op::list_get:
      if (ranges_.of(operands[1]).low < 0) return false;
      if (ranges_.is_below_length(operands[1], operands[0])) return as("$.0[$1]");
      return frame_.loops != 0 && ir.is<int32_literal>(operands[1]) && is_repeatable(operands[0]) &&
             as("$.0[$1 if `len`($0) > $1 else `temper`.out_of_bounds($0, $1)]");
    case op::string_index_of: return is_operation(ir, operands[2], op::string_begin) && as("$.0.find($1)");
    case op::list_sorted:
    case op::list_builder_sort: return sorts_by_key(node);
    case op::value_result_value: {
      ref const result = unconverted(ir, operands.front());
      return ir.is<get>(result) && bare_results_.contains(ir.as<get>(result).variable) && (put(result), true);
    }
    default: return is_comprehension(ir, at) && (comprehension(node), true);
  }
}

inline bool translator::negation(ref condition, bool is_tested, prec needed) {
  auto const as = [&](std::string_view text, std::span<ref const> operands) {
    spell(spell::repeating(text, prec::comparison), operands, condition, needed);
    return true;
  };
  if (ir.is<is_null>(condition)) return as(lang.is_not_null, std::array{ir.as<is_null>(condition).value});
  if (ir.is<is_type>(condition)) return type_test(ir.as<is_type>(condition), true, needed), true;
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  if (id == op::list_is_empty || id == op::string_is_empty || id == op::queue_is_empty) {
    return is_tested ? (expression(ir[operands].front(), needed), true) : as("`len`($0) > 0", ir[operands]);
  }
  if (id == op::map_has) return can_swap(ir, ir[operands]) && as("$<1 not in $<0", ir[operands]);
  if (id == op::string_has_index) return can_swap(ir, ir[operands]) && as("$<1 >= `len`($0)", ir[operands]);
  ref const opposite = factory(ir).negate(condition);
  bool const is_plainer = id == op::boolean_not || !is_operation(ir, opposite, op::boolean_not);
  if (is_plainer) expression(opposite, needed);
  return is_plainer;
}

/// Python's `//` and `%` round down, which is right unless an operand is negative.
inline bool translator::division(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  bool const divides = as_int32(node.id) == op::int32_div || as_int32(node.id) == op::int32_div_nonzero;
  if (ranges_.of(operands[1]).low <= 0) return false;
  if (ranges_.of(operands[0]).low >= 0) {
    spell(spell::infix(divides ? "//" : "%", prec::multiplicative), operands, at, needed);
    return true;
  }
  if (!divides && ir.type_of(at) == type::int32 && needs_wrapping(operands[0])) {
    fill("`temper`.int32_rem$(");
    unwrapped(operands[0], prec::lowest);
    return fill("$,$0$)", operands[1]), true;
  }
  if (frame_.loops == 0 || !is_repeatable(operands[0]) || !is_repeatable(operands[1])) return false;
  std::string_view const text =
      divides ? "$*0 // $-1 if $<0 >= 0 else -(-$.0 // $-1)" : "$*0 % $-1 if $<0 >= 0 else -(-$.0 % $-1)";
  spell(spell::repeating(text, prec::conditional), operands, at, needed);
  return true;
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
  return fill("$)"), true;
}

/// Whether a remainder is zero does not depend on how division rounds.
inline bool translator::divisibility(operation node, prec needed) {
  ref const left = ir[node.operands].front();
  value_range const right = ranges_.of(ir[node.operands].back());
  if (!ir.is<operation>(left) || !is_constant(ir, ir[node.operands].back()) || right.size() != 0) return false;
  auto const [id, operands] = ir.as<operation>(left);
  bool const is_safe = as_int32(id) == op::int32_rem_nonzero;
  if (!is_safe && as_int32(id) != op::int32_rem) return false;
  auto const guard = bracket(prec::comparison, needed);
  fill(is_safe || ranges_.of(ir[operands][1]).low > 0 ? "$*0 % $-1" : "$*0 % ($&1 or `temper`.bubble())", ir[operands]);
  put(as_int32(node.id) == op::int32_eq ? " == 0" : " != 0");
  return true;
}

inline bool translator::float_comparison(operation node, ref at, prec needed) {
  constexpr std::string_view texts[] = {"$<0 == $<1", "$<0 != $<1",     "$<0 < $<1",
                                        "$<0 <= $<1", "not $<0 <= $<1", "not $<0 < $<1"};
  std::optional<plain_float_test> const test = as_plain_float_test(ir, node);
  if (!test) return false;
  spell(spell::repeating(texts[test->index], test->is_negated() ? prec::word_not : prec::comparison), test->sides, at,
        needed);
  return true;
}

}  // namespace tempest::python
