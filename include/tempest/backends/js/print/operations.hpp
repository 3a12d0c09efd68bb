// Chooses among the spellings of an operation, by the form of its operands.
#pragma once

#include <tempest/backends/js/print/types.hpp>
#include <tempest/backends/scripted/print/lists.hpp>

namespace tempest::js {

/// TypeScript takes `a << (f<T>(b))` for the start of type arguments, unless a sign stands before the count.
inline bool translator::needs_sign(ref count) const { return is_typed && ir.has(count, effects::calls); }

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'c') {
    if (!ir.is<int32_literal>(node)) return fill("`BigInt`($0)", node);
    number(ir.as<int32_literal>(node).value);
    return put('n');
  }
  if (is_integer_arithmetic(general_op(parent_))) return expression(node, needed);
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
  bool const is_arithmetic = is_wrap(general_op(node.id)) || has_claim(node.id, claims::loose);
  if (!is_arithmetic && ir.has(at, effects::bubbles | effects::panics)) note_origin(at);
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
  if (!has_shortcut(node, at, needed)) spell(operations[index_of(node.id)].how, operands, at, needed);
  parent_ = outer;
}

inline bool translator::spell_as(std::string_view text, prec level, ref at, prec needed) {
  spell(spell::repeating(text, level), ir[ir.as<operation>(at).operands], at, needed);
  return true;
}

/// Writes an `===` or `!==` and returns true, if the checker might take its sides for two different literals.
inline bool translator::try_widened_equality(operation node, prec needed) {
  auto const operands = ir[node.operands];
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
    fill(lang.is_not_null, ir.as<is_null>(condition).value);
    return true;
  }
  if (ir.is<is_type>(condition)) {
    auto const [value, target] = ir.as<is_type>(condition);
    if (target != type::string_index && ir[target].kind != type_kind::value_result) return false;
    auto const guard = bracket(prec::comparison, needed);
    fill(target == type::string_index ? "$<0 < 0" : "$.0.done === true", value);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  if (id == op::list_is_empty || id == op::string_is_empty || id == op::queue_is_empty) {
    return spell_as("$.0.length > 0", prec::comparison, condition, needed);
  }
  return id == op::string_has_index && can_swap(ir, ir[operands]) &&
         spell_as("$<1 >= $.0.length", prec::comparison, condition, needed);
}

/// Writes the operation and returns true, if it can be plainer than its row, or the checker needs more.
inline bool translator::has_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const as = [&](std::string_view text, prec level = prec::primary) { return spell_as(text, level, at, needed); };
  // `+=` reads the builder before it evaluates what to add.
  auto const adds_in_place = [&] { return !ir.has(node.operands, effects::calls); };
  switch (general_op(node.id)) {
    case op::boolean_not: return negation(operands.front(), needed);
    case op::int32_shl: return needs_sign(operands[1]) && as("$-0 << +$.1", prec::bitwise);
    case op::int64_shl: return needs_sign(operands[1]) && as("$-0 << `BigInt`(+$.1)", prec::bitwise);
    case op::float64_div:
      return ir.is<float64_literal>(operands[1]) && ir.as<float64_literal>(operands[1]).value.get() != 0 &&
             as("$*0 / $-1", prec::multiplicative);
    case op::string_has_index: return can_swap(ir, operands) && as("$<1 < $.0.length", prec::comparison);
    case op::string_index_of: return is_operation(ir, operands[2], op::string_begin) && as("$.0.indexOf($1)");
    case op::string_builder_append: return adds_in_place() && as("$.0[0] += $1", prec::lowest);
    case op::string_builder_append_code_point:
      return adds_in_place() && as("$.0[0] += `temper`.fromCodePoint($1)", prec::lowest);
    case op::string_builder_append_between: return adds_in_place() && as("$.0[0] += $.1.slice($2, $3)", prec::lowest);
    case op::list_get: return list_read(node, at, needed);
    case op::list_builder_set: return list_store(node, at, needed);
    case op::list_to_list:
      if (makes_list(ir, at)) return false;
      expression(operands.front(), needed);
      return true;
    case op::list_to_builder:
      if (!makes_list(ir, unfrozen_)) return false;
      if (is_exact(operands.front())) {
        expression(operands.front(), needed);
      } else {
        cast(operands.front(), ir.type_of(at), needed);
      }
      return true;
    case op::map_get_or:
      return !may_be_null(ir, ir.type_of(at)) && is_harmless(ir.effects_of(operands[2])) &&
             as("$.x0.get($1) ?\? $<2", prec::coalesce);
    case op::list_map:
    case op::list_filter: return array_method(node);
    default: return try_widened_equality(node, needed);
  }
}

/// V8 learns what kind of array each subscript gets, and one in the runtime would get every kind.
inline bool translator::list_read(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (has_claim(node.id, claims::within)) return false;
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
