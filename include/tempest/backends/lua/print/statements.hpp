// Lua's statements.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/backends/lua/print/translator.hpp>

namespace tempest::lua {

// Variables and results.

/// Whether it is a choice between values that, as an expression, would need a table to hold them.
inline bool needs_branches(store const& ir, ref value) {
  return ir.is<if_>(value) && !is_truthy(ir, ir.as<if_>(value).then);
}

/// Writes `write_lead()` and the value as a whole statement, or as one in each branch.
template <class Lead>
void translator::write_delivery(Lead const& write_lead, ref value) {
  if (!needs_branches(ir, value)) {
    write_lead();
    return line(value);
  }
  auto const [condition, then, otherwise] = ir.as<if_>(value);
  fill(lang.if_open, condition);
  out.open_block();
  write_delivery(write_lead, then);
  out.close_block();
  put(lang.else_open);
  out.open_block();
  write_delivery(write_lead, otherwise);
  out.close_block();
  line(lang.block_close);
}

/// Whether a pass has made the local for an error that no handler then looks at. A linter would take that for a slip.
inline bool holds_unseen_error(store const& ir, symbol variable) {
  declaration const& declared = ir[variable];
  if (declared.role != role::local || !declared.is(flags::synthetic) || declared.is(trait::read)) return false;
  return is_error_type(ir, declared.type);
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  symbol const variable = node.variable;
  bool declares = !ir[variable].is(trait::reuses_parameter);
  if (ir[variable].role == role::variable) {
    write_doc(out, ir[ir.definition_of(variable).doc]);
    if (ir[variable].is(declared_ahead)) file_.declare_early(variable);
    declares = file_.start_definition(variable);
  }
  if (holds_unseen_error(ir, variable)) line("-- luacheck: ignore ", variable);
  if (declares) notes_.write_variable_type(node);
  if (declares && (!present(node.value) || needs_branches(ir, node.value))) {
    line("local ", variable);
    declares = false;
  }
  auto const write_lead = [&] { put(declares ? "local " : "", variable, " = "); };
  if (ir[variable].is(trait::result_copied)) {
    write_lead();
    write_copy(node.value, ir[variable].type);
    line();
  } else if (present(node.value)) {
    write_delivery(write_lead, node.value);
  }
  file_.publish(variable);
}

inline void translator::write(assign node, ref /*at*/, prec /*needed*/) {
  bool const is_wrap_in_place = is_read_of(ir, wrapped_value(ir, node.value), node.variable);
  if (is_wrap_in_place && has_claim(ir, node.value, claims::near))
    return write_one_step_wrap(node.variable, node.value);
  if (is_hot() && is_operation(ir, node.value, op::int32_rem_positive)) {
    auto const remainder = ir.as<operation>(node.value);
    auto const sides = ir[remainder.operands];
    if (is_read_of(ir, sides[0], node.variable) && is_repeatable(ir, sides[1])) {
      put(node.variable, " = ");
      write_guarded_division(remainder, prec::lowest);
      return line();
    }
  }
  write_delivery([&] { put(node.variable, " = "); }, node.value);
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  if (!present(node.value)) return line(present(frame_.constructs) ? "return self" : "return");
  if (!present(frame_.copied_result)) return write_delivery([&] { put("return "); }, node.value);
  put("return ");
  write_copy(node.value, frame_.copied_result);
  line();
}

inline void translator::write(construct node, ref at, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, frame_.constructs);
  put(at == steps_of(frame_.body).back() ? "return setmetatable(" : "local self = setmetatable(");
  write_table(fields.size(),
              [&](std::size_t index) { put(ir.spelling(fields[index]), " = ", ir[node.values][index]); });
  line(", ", frame_.constructs, ')');
}

/// Only a call can stand as a statement.
inline void translator::clause(ref node) {
  if (ir.is<operation>(node) && ir.type_of(node) != type::void_) {
    auto const call = ir.as<operation>(node);
    if (is_fallible(ir, node)) return write_checked(call, node);
    if (spelling_of(call).shape == op_spelling::form::function) return write_by_row(call, node);
  } else if (is_inline_call(node)) {
    if (ir.type_of(node) == type::void_) return expression(node);
  } else if (!ir.is<call_method>(node) || ir[ir.as<call_method>(node).member].role != role::getter) {
    return expression(node);
  }
  fill("`temper`.discard$($0$)", node);
}

// Blocks.

inline void translator::write_steps(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    ref const step = steps[index];
    bool const follows_function = index != 0 && ir.is<local_function>(steps[index - 1]);
    if (!follows_function) write_forward_declarations(steps.subspan(index));
    if (ir.is<let>(step) && ir[ir.as<let>(step).variable].is(declared_by_attempt)) {
      write_try(ir.as<try_>(steps[++index]), true);
    } else {
      statement(step);
    }
  }
}

/// For the local functions with which these statements start.
inline void translator::write_forward_declarations(std::span<ref const> steps) {
  for (ref const step : steps) {
    if (!ir.is<local_function>(step)) break;
    symbol const function = ir.as<local_function>(step).function;
    if (ir[function].is(declared_ahead)) line("local ", function);
  }
}

/// Ends the line, and writes the statements indented.
inline void translator::write_indented(std::span<ref const> steps) {
  out.open_block();
  write_steps(steps);
  out.close_block();
}

// Loops.

inline void translator::write_loop_body(ref body) {
  ++frame_.loops;
  indented(body);
  --frame_.loops;
}

/// Linters let only `_` go unused.
inline void translator::write_name_if_read(symbol id) { put(ir[id].is(trait::read) ? ir.spelling(id) : "_"); }

/// A loop that is only there to be left is a `repeat`.
inline void translator::write(while_ node, ref /*at*/, prec /*needed*/) {
  auto const steps = steps_of(node.body);
  if (is_true(node.condition) && !steps.empty() && ir.is<break_>(steps.back())) {
    put("repeat");
    write_indented(steps.first(steps.size() - 1));
    return line("until true");
  }
  ++frame_.loops;
  put("while ", node.condition, " do");
  enclosed(node.body);
  --frame_.loops;
}

inline void translator::write(do_while node, ref /*at*/, prec /*needed*/) {
  put("repeat");
  write_loop_body(node.body);
  put("until ");
  write_negation(node.condition, prec::lowest);
  line();
}

inline void translator::write(for_range node, ref /*at*/, prec /*needed*/) {
  put("for ");
  write_name_if_read(node.variable);
  put(" = ", mark::open, node.from, ',', mark::gap);
  if (ir.is<int32_literal>(node.limit)) {
    number(std::int64_t{ir.as<int32_literal>(node.limit).value} - 1);
  } else if (ref const last = scripted::predecessor(ir, node.limit); present(last)) {
    put(last);
  } else {
    write_unhurried(node.limit, prec::additive);
    put(" - 1");
  }
  put(mark::close, " do");
  write_loop_body(node.body);
  line("end");
}

inline void translator::write(for_each node, ref /*at*/, prec /*needed*/) {
  bool const is_string = ir.type_of(node.sequence) == type::string;
  put("for _, ");
  write_name_if_read(node.variable);
  fill(is_string ? " in `temper`.code_points$($0$) do" : " in ipairs$($0$) do", node.sequence);
  write_loop_body(node.body);
  line("end");
}

// Handlers.

/// The left side of an `assign` or a `set_field`.
inline void translator::write_place(ref step) {
  if (ir.is<assign>(step)) return put(ir.as<assign>(step).variable);
  assigned_field(ir.as<set_field>(step), step);
}

/// Whether a failed attempt leaves a local `nil` as the code goes on. A flag then keeps the code from reading it, which
/// an editor's checker cannot see.
inline bool may_stay_nil(store const& ir, ref attempt, ref handler) {
  symbol const variable = ir.as<assign>(attempt).variable;
  auto const steps = ir[ir.as<block>(handler).statements];
  bool const is_replaced =
      !steps.empty() && ir.is<assign>(steps.back()) && ir.as<assign>(steps.back()).variable == variable;
  return ir[variable].role == role::local && !is_replaced && ir.type_of(handler) != type::never;
}

/// One statement of the body can bubble; see `lone_attempts`. With `declares`, that one declares the local that it
/// sets.
inline void translator::write_try(try_ node, bool declares) {
  auto const steps = steps_of(node.body), handler = steps_of(node.handler);
  auto const found = std::ranges::find_if(steps, [&](ref step) { return ir.has(step, effects::bubbles); });
  ref const tried = *found;
  std::span<ref const> rest(found + 1, steps.end());
  write_steps({steps.begin(), found});

  bool const stores = ir.is<assign, set_field>(tried);
  if (ir.is<assign>(tried) && may_stay_nil(ir, tried, node.handler)) notes_.write_unknown_type();
  if (stores) {
    put(declares ? "local " : "");
    write_place(tried);
    put(" = ");
    write_attempt(unconverted(ir, field<"value", assign, set_field>(ir, tried)));
    line();
  }
  if (!rest.empty() && ir.is<cast_note>(rest.front())) {
    statement(rest.front());
    rest = rest.subspan(1);
  }
  if (rest.empty() && handler.empty()) {
    if (!stores) write_ignored_attempt(tried);
    return;
  }

  put("if ");
  if (stores) {
    write_place(tried);
  } else {
    write_attempt(tried);
  }
  put(handler.empty() ? " ~= nil then" : " == nil then");
  write_indented(handler.empty() ? rest : handler);
  if (!handler.empty() && !rest.empty()) {
    put("else");
    write_indented(rest);
  }
  line("end");
}

inline void translator::write_ignored_attempt(ref node) {
  bool const is_call = !is_operation(ir, node, op::map_get);
  fill(is_call ? "" : "`temper`.discard(");
  write_attempt(node);
  line(is_call ? "" : ")");
}

}  // namespace tempest::lua
