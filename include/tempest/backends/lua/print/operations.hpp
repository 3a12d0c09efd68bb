// Chooses among Lua's spellings of an operation, by the form of its operands.
#pragma once

#include <tempest/backends/lua/print/arithmetic.hpp>
#include <tempest/backends/lua/print/expressions.hpp>
#include <tempest/backends/lua/print/integers.hpp>
#include <tempest/backends/lua/print/lists.hpp>
#include <tempest/backends/scripted/print/shapes.hpp>

namespace tempest::lua {

/// Whether its operands may be written beside an operator, and not as arguments.
constexpr bool may_be_inline(op id) {
  op_spelling const& how = operation_table[index_of(id)].how;
  bool const is_call = how.shape == op_spelling::form::function || how.text.starts_with("`temper`.");
  op const general = general_op(id);
  return !is_call || is_division(general) || is_float_comparison(general) || general == op::float64_div ||
         general == op::list_get || general == op::map_get_or;
}

inline void translator::write(operation node, ref at, prec needed) {
  if (has_operators ? try_native_operator(node, at, needed) : try_arithmetic(at, needed)) return;
  wants_operators = wants_operators || (is_hot() && lacks_operator(ir, node));
  op_spelling const& how = operations[index_of(node.id)].how;
  // The shared writer goes down a chain of operators by itself.
  for (ref link = at; ir.is<operation>(link); link = ir[ir.as<operation>(link).operands].front()) {
    op_spelling const& own = operations[index_of(ir.as<operation>(link).id)].how;
    if (link != at && (own.shape != op_spelling::form::infix || own.level != how.level)) break;
    if (may_be_inline(ir.as<operation>(link).id)) hold_operands(link);
    if (ir.type_of(link) == type::float64 && is_negative_zero(folded(ir, link))) {
      ref first = link;
      while (ir.is<operation>(first)) first = ir[ir.as<operation>(first).operands].front();
      held_.push_back(first);
    }
    if (own.shape != op_spelling::form::infix) break;
  }
  if (has_shortcut(node, at, needed)) return;
  if (!any(about(node.id).does, effects::bubbles)) return spell(how, ir[node.operands], at, needed);
  bool const is_checked = ir.type_of(at) == type::void_ || has_false(ir, ir.type_of(at));
  auto const guard = bracket(is_checked ? prec::primary : prec::or_, needed);
  if (is_checked) {
    fill("`temper`.checked$(");
    spell(how, ir[node.operands], at, prec::primary);
    return fill("$)");
  }
  put(mark::open_chain);
  spell(how, ir[node.operands], at, prec::primary);
  put(mark::gap, "or ");
  fill("`temper`.bubble()");
  put(mark::close);
}

/// Writes the operation and returns true, if it can be plainer or quicker than its row.
inline bool translator::has_shortcut(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  auto const as = [&](std::string_view text, prec level = prec::primary) {
    spell(spell::repeating(text, level), operands, at, needed);
    return true;
  };
  auto const repeats = [&] {
    return is_hot() && is_repeatable(ir, operands.front()) && is_repeatable(ir, operands.back());
  };
  switch (general_op(node.id)) {
    case op::boolean_not: return negation(operands.front(), needed);
    case op::int32_and:
    case op::int32_shr:
    case op::int32_ushr: return !has_operators && try_bits(node, needed);
    case op::int32_div_nonzero:
    case op::int32_rem_nonzero:
    case op::int64_div_nonzero:
    case op::int64_rem_nonzero: return try_division(node, at, needed);
    case op::int32_eq:
    case op::int32_ne:
    case op::int64_eq:
    case op::int64_ne: return divisibility(node, needed);
    case op::int32_min: return repeats() && as("$<0 < $<1 and $&0 or $&1", prec::or_);
    case op::int32_max: return repeats() && as("$<0 > $<1 and $&0 or $&1", prec::or_);
    case op::float64_eq:
    case op::float64_ne:
    case op::float64_lt:
    case op::float64_le:
    case op::float64_gt:
    case op::float64_ge: return float_comparison(node, at, needed);
    case op::float64_div:
      if (folded(ir, operands[1]).value_or(0) != 0) return as("$*0 / $-1", prec::multiplicative);
      return is_repeatable(ir, operands[1]) &&
             as("$*0 / ($<1 ~= 0 and $&1 or `temper`.bubble())", prec::multiplicative);
    case op::string_has_index: return is_harmless(ir.effects_of(node.operands)) && as("$<1 <= #$-0", prec::comparison);
    case op::string_get:
    case op::string_next: return string_access(node, needed);
    case op::list_get: return list_read(node, at, needed);
    case op::list_builder_set: return list_store(node);
    case op::list_builder_add:
    case op::string_builder_append: return stores_in_place(ir, operands) && as("$r0[#$-0 + 1] = $n1");
    case op::list_get_or:
      return is_hot() && !has_false(ir, ir.type_of(at)) && is_harmless(ir.effects_of(node.operands)) &&
             as("$r0[$+1 + 1] or $&2", prec::or_);
    case op::queue_is_empty: return repeats() && as("$r0.first > $r0.last", prec::comparison);
    case op::queue_add:
      return is_hot() && stores_in_place(ir, operands) && as("$r0[$r0.last + 1], $r0.last = $1, $r0.last + 1");
    case op::bit_vector_get:
      return is_hot() && !ir.has(node.operands, effects::calls) && as("$r0[$1] == true", prec::comparison);
    case op::bit_vector_set:
      return is_hot() && stores_in_place(ir, operands) && is_simple(ir, operands[1]) &&
             has_claim(node.id, claims::natural_index) && as("$r0[$1] = $2");
    case op::map_get_or:
      return !has_false(ir, ir.type_of(at)) && is_harmless(ir.effects_of(operands[2])) &&
             as("$r0.by_key[$1] or $&2", prec::or_);
    default: return false;
  }
}

inline bool translator::negation(ref condition, prec needed) {
  if (ir.is<is_null>(condition)) {
    null_test(ir.as<is_null>(condition).value, false, needed);
    return true;
  }
  if (ir.is<is_type>(condition)) {
    type_test(ir.as<is_type>(condition), false, needed);
    return true;
  }
  if (!ir.is<operation>(condition)) return false;
  auto const [id, operands] = ir.as<operation>(condition);
  auto const as = [&, sides = ir[operands]](std::string_view text) {
    hold_operands(condition);
    spell(spell::repeating(text, prec::comparison), sides, condition, needed);
    return true;
  };
  switch (id) {
    case op::list_is_empty: return as("#$-0 > 0");
    case op::string_is_empty: return as("$<0 ~= \"\"");
    case op::map_has: return as("$r0.by_key[$1] == nil");
    case op::queue_is_empty: return is_hot() && is_repeatable(ir, ir[operands][0]) && as("$r0.first <= $r0.last");
    case op::bit_vector_get: return is_hot() && !ir.has(operands, effects::calls) && as("$r0[$1] ~= true");
    case op::string_has_index: return as(is_harmless(ir.effects_of(operands)) ? "$<1 > #$-0" : "#$-0 < $<1");
    case op::boolean_not: expression(ir[operands].front(), needed); return true;
    default: break;
  }
  if (opposite_of(id) == id) return false;
  write(operation{opposite_of(id), operands}, condition, needed);
  return true;
}

/// In hot code, only what is not ASCII takes a call of the runtime.
inline bool translator::string_access(operation node, prec needed) {
  auto const operands = ir[node.operands];
  if (!is_hot() || !is_repeatable(ir, operands[0]) || !is_repeatable(ir, operands[1])) return false;
  auto const guard = bracket(prec::or_, needed);
  put(mark::open_chain);
  bool const steps = general_op(node.id) == op::string_next;
  if (steps && node.operands == scan_.step) {
    put(scan_.code, " < ");
    number(scan_.limit);
  } else {
    fill("`temper`.ASCII[`temper`.byte($0, $1)]", operands);
  }
  if (steps) fill(" and $+1 + 1", operands);
  put(mark::gap, "or ");
  spell(operations[index_of(node.id)].how, operands, ref::none, prec::primary);
  put(mark::close);
  return true;
}

}  // namespace tempest::lua
