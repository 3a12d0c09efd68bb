// Chooses among Lua's spellings of an operation, by the form of its operands.
#pragma once

#include <tempest/backends/lua/print/arithmetic.hpp>
#include <tempest/backends/lua/print/expressions.hpp>
#include <tempest/backends/lua/print/integers.hpp>
#include <tempest/backends/lua/print/lists.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::lua {

/// Whether an operation that gives `nil` may have left a declared error in `temper.failure`.
inline bool may_say_why(store const& ir, ref failing) {
  return ir.may_have(op_group::causes) && is_operation(ir, failing, op::generator_next);
}

inline void translator::write(operation node, ref at, prec needed) {
  if (has_operators_ ? try_native_operator(node, at, needed) : try_arithmetic(at, needed)) return;
  wants_operators_ = wants_operators_ || (is_hot() && lacks_operator(ir, node));
  if (try_shortcut(node, at, needed)) return;
  if (!any(about(node.id).does, effects::bubbles)) return spell(spelling_of(node), ir[node.operands], at, needed);
  if (ir.type_of(at) == type::void_ || has_false(ir, ir.type_of(at))) return write_checked(node, at);
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  write_by_row(node, at);
  put(mark::gap);
  fill(may_say_why(ir, at) ? "or `temper`.passed_on()" : "or `temper`.bubble()");
  put(mark::close);
}

inline void translator::custom_operation(operation node, ref at, prec needed) {
  if (node.id == op::enum_case) return enum_case(at, ".");
  base::custom_operation(node, at, needed);
}

/// As a primary expression. One that fails gives `nil`.
inline void translator::write_by_row(operation node, ref at) {
  spell(spelling_of(node), ir[node.operands], at, prec::primary);
}

/// Within a call that bubbles if it gives `nil`.
inline void translator::write_checked(operation node, ref at) {
  fill(may_say_why(ir, at) ? "`temper`.passed_on$(" : "`temper`.checked$(");
  write_by_row(node, at);
  fill("$)");
}

/// Writes the operation if it can be plainer or quicker than its row.
inline bool translator::try_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const write_as = [&](std::string_view text, prec level = prec::primary) {
    spell(spell::repeating(text, level), operands, at, needed);
    return true;
  };
  auto const may_repeat = [&] {
    return is_hot() && is_repeatable(ir, operands.front()) && is_repeatable(ir, operands.back());
  };
  switch (general_op(node.id)) {
    case op::boolean_not: return try_opposite(operands.front(), needed);
    case op::int32_and:
    case op::int32_shr:
    case op::int32_ushr: return !has_operators_ && try_bits(node, needed);
    case op::int32_div_nonzero:
    case op::int32_rem_nonzero:
    case op::int64_div_nonzero:
    case op::int64_rem_nonzero: return try_division(node, at, needed);
    case op::int32_eq:
    case op::int32_ne:
    case op::int64_eq:
    case op::int64_ne: return try_divisibility(node, needed);
    case op::int32_min: return may_repeat() && write_as("$<0 < $<1 and $&0 or $&1", prec::or_);
    case op::int32_max: return may_repeat() && write_as("$<0 > $<1 and $&0 or $&1", prec::or_);
    case op::float64_eq:
    case op::float64_ne:
    case op::float64_lt:
    case op::float64_le:
    case op::float64_gt:
    case op::float64_ge: return try_float_comparison(node, at, needed);
    case op::float64_div:
      if (folded(ir, operands[1]).value_or(0) != 0) return write_as("$*0 / $-1", prec::multiplicative);
      return is_repeatable(ir, operands[1]) &&
             write_as("$*0 / ($<1 ~= 0 and $&1 or `temper`.bubble())", prec::multiplicative);
    case op::string_has_index:
      return is_harmless(ir.effects_of(node.operands)) && write_as("$<1 <= #$-0", prec::comparison);
    case op::string_get:
    case op::string_next: return try_string_access(node, needed);
    case op::list_get: return try_list_read(node, at, needed);
    case op::list_builder_set: return try_list_store(node);
    case op::list_builder_add:
    case op::string_builder_append: return stores_in_place(ir, operands) && write_as("$r0[#$-0 + 1] = $n1");
    case op::list_get_or:
      return is_hot() && !has_false(ir, ir.type_of(at)) && is_harmless(ir.effects_of(node.operands)) &&
             write_as("$r0[$+1 + 1] or $&2", prec::or_);
    case op::queue_is_empty: return may_repeat() && write_as("$r0.first > $r0.last", prec::comparison);
    case op::queue_add:
      return is_hot() && stores_in_place(ir, operands) && write_as("$r0[$r0.last + 1], $r0.last = $1, $r0.last + 1");
    case op::bit_vector_get:
      return is_hot() && !ir.has(node.operands, effects::calls) && write_as("$r0[$1] == true", prec::comparison);
    case op::bit_vector_set:
      return is_hot() && stores_in_place(ir, operands) && is_simple(ir, operands[1]) &&
             has_claim(node.id, claims::natural_index) && write_as("$r0[$1] = $2");
    case op::map_get_or:
      return !has_false(ir, ir.type_of(at)) && is_harmless(ir.effects_of(operands[2])) &&
             write_as("$r0.by_key[$1] or $&2", prec::or_);
    default: return false;
  }
}

inline void translator::write_negation(ref condition, prec needed) {
  if (ir.is<boolean_literal>(condition)) return put(is_true(condition) ? lang.false_value : lang.true_value);
  if (try_opposite(condition, needed)) return;
  spell(operations[index_of(op::boolean_not)].how, {&condition, 1}, ref::none, needed);
}

/// Writes the negation of a condition, if that has a spelling without `not`.
inline bool translator::try_opposite(ref condition, prec needed) {
  if (ir.is<is_null>(condition)) {
    write_null_test(ir.as<is_null>(condition).value, false, needed);
    return true;
  }
  if (ir.is<is_type>(condition)) {
    write_type_test(ir.as<is_type>(condition), false, needed);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  auto const write_as = [&, sides = ir[operands]](std::string_view text) {
    spell(spell::repeating(text, prec::comparison), sides, condition, needed);
    return true;
  };
  switch (id) {
    case op::list_is_empty: return write_as("#$-0 > 0");
    case op::string_is_empty: return write_as("$<0 ~= \"\"");
    case op::map_has: return write_as("$r0.by_key[$1] == nil");
    case op::queue_is_empty: return is_hot() && is_repeatable(ir, ir[operands][0]) && write_as("$r0.first <= $r0.last");
    case op::bit_vector_get: return is_hot() && !ir.has(operands, effects::calls) && write_as("$r0[$1] ~= true");
    case op::string_has_index: return write_as(is_harmless(ir.effects_of(operands)) ? "$<1 > #$-0" : "#$-0 < $<1");
    case op::boolean_not: expression(ir[operands].front(), needed); return true;
    default: break;
  }
  if (opposite_of(id) == id) return false;
  write(operation{opposite_of(id), operands}, condition, needed);
  return true;
}

/// In hot code, only what is not ASCII takes a call of the runtime.
inline bool translator::try_string_access(operation node, prec needed) {
  auto const operands = ir[node.operands];
  if (!is_hot() || !is_repeatable(ir, operands[0]) || !is_repeatable(ir, operands[1])) return false;
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  fill("`temper`.ASCII[`temper`.byte($0, $1)]", operands);
  if (general_op(node.id) == op::string_next) fill(" and $+1 + 1", operands);
  put(mark::gap, "or ");
  write_by_row(node);
  put(mark::close);
  return true;
}

inline void translator::write(scanned_step node, ref /*at*/, prec needed) {
  constexpr std::int32_t ascii_size = 128;
  auto const step = ir.as<operation>(node.step);
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain, node.code, " < ");
  number(ascii_size - node.offset);
  fill(" and $+1 + 1", ir[step.operands]);
  put(mark::gap, "or ");
  write_by_row(step);
  put(mark::close);
}

}  // namespace tempest::lua
