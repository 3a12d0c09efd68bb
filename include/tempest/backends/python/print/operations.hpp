// Chooses among Python's spellings of an operation, by what is known of its operands.
#pragma once

#include <tempest/analysis/float_tests.hpp>
#include <tempest/backends/python/print/lists.hpp>
#include <tempest/backends/python/print/shapes.hpp>
#include <tempest/backends/python/print/translator.hpp>
#include <tempest/backends/scripted/shapes.hpp>

namespace tempest::python {

inline bool translator::is_repeatable(ref node) const {
  while (ir.is<get_field>(node)) node = ir.as<get_field>(node).object;
  return is_simple(ir, node);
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
  if (letter == 'c') {
    return scripted::write_count(*this, ranges_, parent_, node,
                                 [&](ref count, prec level) { unwrapped(count, level); });
  }
  if (std::string const mask = scripted::mask_text(ir, parent_, node); !mask.empty()) return put(mask);
  is_modular(parent_) ? unwrapped(node, needed) : expression(node, needed);
}

inline void translator::write(operation node, ref at, prec needed) {
  if (is_modular(node.id)) {
    if (!ranges_.wraps(at)) return unwrapped(at, needed);
    fill(ir.type_of(at) == type::int64 ? "`temper`.int64$(" : "`temper`.int32$(");
    unwrapped(at, prec::lowest);
    return fill("$)");
  }
  op const outer = std::exchange(parent_, node.id);
  if (!has_shortcut(node, at, needed)) {
    op_row const& row = operations[index_of(node.id)];
    auto const operands = ir[node.operands];
    bool const is_inline = is_hot() && row.if_simple.shape != op_spelling::form::absent &&
                           std::all_of(operands.begin(), operands.end(), [&](ref item) { return is_repeatable(item); });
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
    case op::int32_rem_nonzero: return division(at, needed);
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
    case op::list_get: return list_item(operands[0], operands[1]);
    case op::list_builder_set: return list_item(operands[0], operands[1]) && (put(" = ", operands[2]), true);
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
  ref const opposite = scripted::plain_opposite(ir, condition);
  return present(opposite) && (expression(opposite, needed), true);
}

/// Python's `//` and `%` round down, which is right unless an operand is negative.
inline bool translator::division(ref at, prec needed) {
  std::optional<scripted::division> const found = scripted::as_division(ir, ranges_, at);
  if (!found) return false;
  std::array const operands{found->dividend, found->divisor};
  if (found->is_plain()) {
    return spell(spell::infix(found->divides ? "//" : "%", prec::multiplicative), operands, at, needed), true;
  }
  if (found->safe == op::int32_rem_nonzero && found->is_positive && ranges_.wraps(operands[0])) {
    fill("`temper`.int32_rem$(");
    unwrapped(operands[0], prec::lowest);
    return fill("$,$0$)", operands[1]), true;
  }
  if (!is_hot() || !is_repeatable(operands[0]) || !is_repeatable(operands[1])) return false;
  if (!found->is_positive) return guarded_division(*found, false, needed), true;
  std::string_view const text =
      found->divides ? "$*0 // $-1 if $<0 >= 0 else -(-$.0 // $-1)" : "$*0 % $-1 if $<0 >= 0 else -(-$.0 % $-1)";
  return spell(spell::repeating(text, prec::conditional), operands, at, needed), true;
}

/// By the operator where tests of the operands allow that. With `is_loose`, it is a remainder of what is not wrapped.
inline void translator::guarded_division(scripted::division const& of, bool is_loose, prec needed) {
  std::array const operands{of.dividend, of.divisor};
  bool const is_wide = as_int32(of.safe) != of.safe;
  auto const guard = bracket(prec::conditional, needed);
  put(mark::open_chain);
  fill(of.divides ? "$*0 // $-1" : "$*0 % $-1", operands);
  put(mark::gap, "if ");
  if (!of.is_natural) fill(!is_loose ? "$<0 >= 0" : is_wide ? "0 <= $<0 < 2**63" : "0 <= $<0 <= 0x7FFFFFFF", operands);
  if (!of.is_positive) fill(of.is_natural ? "$<1 > 0" : " and $<1 > 0", operands);
  put(mark::gap, "else ");
  if (is_loose) {
    fill(is_wide ? "`temper`.int_rem(`temper`.int64($0), $1)" : "`temper`.int32_rem($0, $1)", operands);
  } else {
    spell(operations[index_of(of.safe)].how, operands, ref::none, prec::primary);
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
  return fill("$)"), true;
}

inline bool translator::divisibility(operation node, prec needed) {
  ref const remainder = scripted::remainder_tested(ir, ranges_, node);
  if (!present(remainder)) return false;
  bool const is_safe = scripted::as_division(ir, ranges_, remainder).has_value();
  auto const guard = bracket(prec::comparison, needed);
  fill(is_safe ? "$*0 % $-1" : "$*0 % ($&1 or `temper`.bubble())", ir[ir.as<operation>(remainder).operands]);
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
