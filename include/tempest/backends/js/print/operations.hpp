// Chooses among the spellings of an operation, by what is known of its operands.
#pragma once

#include <tempest/analysis/float_tests.hpp>
#include <tempest/backends/js/print/types.hpp>
#include <tempest/backends/scripted/lists.hpp>

namespace tempest::js {

namespace detail {

/// Whether its row gives the exact result, which may lie outside the integer type.
constexpr bool may_overflow(op id) {
  op const narrow = as_int32(id);
  return narrow == op::int32_add || narrow == op::int32_sub || narrow == op::int32_neg || id == op::int64_mul ||
         id == op::int64_shl;
}

/// Whether its operands may be left unwrapped. JavaScript's bitwise operators wrap numbers, but not bigints.
constexpr bool takes_overflow(op id) {
  return may_overflow(id) || id == op::int32_mul || (id >= op::int32_not && id <= op::int32_ushr);
}

}  // namespace detail

/// Of a tree of Int32 sums, before it is wrapped. A negation may give -0, which also needs that.
inline value_range translator::range_of_sum(ref node) const {
  if (!ir.is<operation>(node) || !detail::may_overflow(ir.as<operation>(node).id)) return ranges_.of(node);
  auto const [id, operands] = ir.as<operation>(node);
  if (id == op::int32_neg) return {};
  value_range const left = range_of_sum(ir[operands][0]), right = range_of_sum(ir[operands][1]);
  if (id == op::int32_add) return {left.low + right.low, left.high + right.high};
  return {left.low - right.high, left.high - right.low};
}

inline bool translator::needs_wrapping(ref node) const {
  if (!detail::may_overflow(ir.as<operation>(node).id)) return false;
  return ir.type_of(node) == type::int64 || !range_of_sum(node).fits(type::int32);
}

inline void translator::unwrapped(ref node, prec needed) {
  bool const overflows = ir.is<operation>(node) && detail::may_overflow(ir.as<operation>(node).id);
  overflows ? spell_operation(ir.as<operation>(node), node, needed) : expression(node, needed);
}

/// TypeScript takes `a << (f<T>(b))` for the start of type arguments, unless a sign stands before the count.
inline bool translator::needs_sign(ref count) const { return is_typed && ir.has(count, effects::calls); }

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'c') {
    if (!ir.is<int32_literal>(node)) {
      return fill(parent_ == op::int64_shl && needs_sign(node) ? "`BigInt`(+$.0 & 63)" : "`BigInt`($-0 & 63)", node);
    }
    number(ir.as<int32_literal>(node).value & 63);
    return put('n');
  }
  if (detail::takes_overflow(parent_)) return unwrapped(node, needed);
  // The checker infers a runtime function's type arguments from its operands, and then types any lambda by them.
  bool const is_inferred_from =
      letter == 'x' || parent_ == op::pair_new || parent_ == op::cell_new || parent_ == op::value_result_new ||
      (!ir.is<lambda>(node) &&
       (parent_ == op::list_reduce_from || ir.is<list_literal, operation>(unconverted(ir, node))) &&
       parent_ != op::list_builder_add);
  if (is_inferred_from) return exact(node, needed);
  expected_ = node;
  expression(node, needed);
}

inline bool translator::must_freeze(ref list) const {
  return list != unfrozen_ && makes_list(ir, list) && frozen.is_shown(ir.type_of(list));
}

inline void translator::write(operation node, ref at, prec needed) {
  type const result = ir.type_of(at);
  bool const is_ambiguous = angles_.is_ambiguous(at);
  brackets const unambiguous(out, is_ambiguous);
  if (is_ambiguous) needed = prec::lowest;
  if (needs_wrapping(at)) {
    if (result == type::int64) return fill("`BigInt`.asIntN(64, "), unwrapped(at, prec::lowest), put(')');
    auto const guard = bracket(prec::bitwise, needed);
    unwrapped(at, prec::unary);
    return put(" | 0");
  }
  if (ir.has(at, effects::bubbles | effects::panics)) note_origin(at);
  if (ir[result].kind != type_kind::list || !must_freeze(at)) {
    return spell_operation(node, at, needed);
  }
  fill("`temper`.list(");
  spell_operation(node, at, prec::lowest);
  put(')');
}

inline void translator::spell_operation(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  op const outer = std::exchange(parent_, node.id);
  if (only_reads_list(node.id)) unfrozen_ = unconverted(ir, operands.front());
  bool const is_on_numbers = node.id < op::string_begin || node.id == op::index_eq || node.id == op::index_ne;
  if (!(is_on_numbers ? has_number_shortcut(node, at, needed) : has_core_shortcut(node, at, needed))) {
    spell(operations[index_of(node.id)].how, operands, at, needed);
  }
  parent_ = outer;
}

inline bool translator::spell_as(std::string_view text, prec level, ref at, prec needed) {
  spell(spell::repeating(text, level), ir[ir.as<operation>(at).operands], at, needed);
  return true;
}

/// Writes the operation and returns true, if it can be plainer than its row, or the checker needs more.
inline bool translator::has_number_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  switch (node.id) {
    case op::boolean_not: return negation(operands.front(), needed);
    case op::int32_mul: {
      value_range const left = ranges_.of(operands[0]), right = ranges_.of(operands[1]);
      return left.low >= 0 && right.low >= 0 && left.high * right.high < 0x1p31 &&
             spell_as("$*0 * $-1", prec::multiplicative, at, needed);
    }
    case op::int32_rem_nonzero:
      return ranges_.of(operands[0]).low >= 0 && spell_as("$*0 % $-1", prec::multiplicative, at, needed);
    case op::int32_shl: return needs_sign(operands[1]) && spell_as("$-w0 << +$.1", prec::bitwise, at, needed);
    case op::int32_ushr:
      return ir.is<int32_literal>(operands[1]) && (ir.as<int32_literal>(operands[1]).value & 31) != 0 &&
             spell_as("$-w0 >>> $1", prec::bitwise, at, needed);
    case op::float64_div:
      return ir.is<float64_literal>(operands[1]) && ir.as<float64_literal>(operands[1]).value.get() != 0 &&
             spell_as("$*0 / $-1", prec::multiplicative, at, needed);
    case op::float64_lt:
    case op::float64_le:
    case op::float64_gt:
    case op::float64_ge: {
      constexpr std::string_view texts[] = {"", "", "$<0 < $<1", "$<0 <= $<1", "!($<0 <= $<1)", "!($<0 < $<1)"};
      std::optional<plain_float_test> const test = as_plain_float_test(ir, node);
      if (test)
        spell(spell::repeating(texts[test->index], test->is_negated() ? prec::unary : prec::comparison), test->sides,
              at, needed);
      return test.has_value();
    }
    default: break;
  }
  std::string_view const token = operations[index_of(node.id)].how.text;
  if ((token != "===" && token != "!==") || !may_be_literal(operands[0]) || !may_be_literal(operands[1])) return false;
  auto const guard = bracket(prec::comparison, needed);
  cast(operands[0], ir.type_of(operands[0]), prec::unary);
  put(' ', token, ' ', bound{operands[1], above(prec::comparison)});
  return true;
}

inline bool translator::negation(ref condition, prec needed) {
  if (ir.is<is_null>(condition)) {
    auto const guard = bracket(prec::comparison, needed);
    return fill(lang.is_not_null, ir.as<is_null>(condition).value), true;
  }
  if (ir.is<is_type>(condition)) {
    auto const [value, target] = ir.as<is_type>(condition);
    if (target != type::string_index && ir[target].kind != type_kind::value_result) return false;
    auto const guard = bracket(prec::comparison, needed);
    return fill(target == type::string_index ? "$<0 < 0" : "$.0.done === true", value), true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  if (id == op::list_is_empty || id == op::string_is_empty || id == op::queue_is_empty) {
    return spell_as("$.0.length > 0", prec::comparison, condition, needed);
  }
  return id == op::string_has_index && can_swap(ir, ir[operands]) &&
         spell_as("$<1 >= $.0.length", prec::comparison, condition, needed);
}

/// The same as `has_number_shortcut`, for the rest of core.
inline bool translator::has_core_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const as = [&](std::string_view text, prec level = prec::primary) { return spell_as(text, level, at, needed); };
  // `+=` reads the builder before it evaluates what to add.
  auto const adds_in_place = [&] { return !ir.has(node.operands, effects::calls); };
  switch (node.id) {
    case op::string_has_index: return can_swap(ir, operands) && as("$<1 < $.0.length", prec::comparison);
    case op::string_index_of: return is_operation(ir, operands[2], op::string_begin) && as("$.0.indexOf($1)");
    case op::string_builder_append: return adds_in_place() && as("$.0[0] += $1", prec::lowest);
    case op::string_builder_append_code_point:
      return adds_in_place() && as("$.0[0] += `temper`.fromCodePoint($1)", prec::lowest);
    case op::string_builder_append_between: return adds_in_place() && as("$.0[0] += $.1.slice($2, $3)", prec::lowest);
    case op::list_get: return list_read(node, at, needed);
    case op::list_builder_set: return list_store(node, at, needed);
    case op::list_to_list: return !makes_list(ir, at) && (expression(operands.front(), needed), true);
    case op::list_to_builder:
      if (!makes_list(ir, unfrozen_)) return false;
      is_exact(operands.front()) ? expression(operands.front(), needed)
                                 : cast(operands.front(), ir.type_of(at), needed);
      return true;
    case op::map_get_or:
      return !may_be_null(ir, ir.type_of(at)) && is_harmless(ir.effects_of(operands[2])) &&
             as("$.x0.get($1) ?\? $<2", prec::coalesce);
    case op::list_map:
    case op::list_filter: return array_method(node);
    default: return false;
  }
}

/// V8 learns what kind of array each subscript gets, and one in the runtime would get every kind.
inline bool translator::list_read(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (ranges_.is_below_length(operands[1], operands[0]) && ranges_.of(operands[1]).low >= 0) {
    return spell_as("$.0[$1]", prec::primary, at, needed);
  }
  if (!is_hot() || !scripted::is_kept_list(ir, operands[0]) || !scripted::is_rereadable(ir, operands[1])) return false;
  auto const guard = bracket(prec::coalesce, needed);
  put(mark::open_chain);
  fill("$.0[$1]", operands);
  put(mark::gap, "?\? ");
  note_origin(at);
  is_cold_ = true;
  spell(operations[index_of(node.id)].how, operands, at, prec::primary);
  is_cold_ = false;
  put(mark::close);
  return true;
}

/// The index is checked before the value is evaluated, so that must not show.
inline bool translator::list_store(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  ref const items = ir.is<get_field>(operands[0]) ? ir.as<get_field>(operands[0]).object : operands[0];
  if (!is_hot() || !ir.is<get>(items) || ir.has(operands[1], effects::writes)) return false;
  return is_harmless(ir.effects_of(operands[2])) &&
         spell_as("$.0[`temper`.within($1, $.0.length)] = $2", prec::lowest, at, needed);
}

/// An array's own method passes more arguments, and sees changes to the array, which a harmless lambda cannot tell.
inline bool translator::array_method(operation node) {
  ref const source = ir[node.operands].front(), function = ir[node.operands].back();
  if (!ir.is<lambda>(function)) return false;
  if (ir[ir.type_of(source)].kind != type_kind::list && ir.has(ir.as<lambda>(function).body, effects::writes))
    return false;
  receiver(source);
  expected_ = function;
  put(node.id == op::list_map ? ".map(" : ".filter(", function, ')');
  return true;
}

}  // namespace tempest::js
