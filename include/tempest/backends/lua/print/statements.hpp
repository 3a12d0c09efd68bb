// Lua's statements.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/backends/lua/print/functions.hpp>
#include <tempest/backends/lua/print/operations.hpp>

namespace tempest::lua {

// Variables and results.

/// Whether a choice between values would need a table to hold them.
inline bool translator::needs_branches(ref value) const {
  return ir.is<if_>(value) && !is_truthy(ir, ir.as<if_>(value).then) && !is_truthy(ir, ir.as<if_>(value).otherwise);
}

/// Writes `lead()` and the value as a whole statement, or as one in each branch.
template <class Lead>
void translator::deliver(Lead const& lead, ref value) {
  if (!needs_branches(value)) {
    lead();
    return line(value);
  }
  auto const [condition, then, otherwise] = ir.as<if_>(value);
  put("if ", condition, " then");
  out.open_block();
  deliver(lead, then);
  out.close_block();
  put("else");
  out.open_block();
  deliver(lead, otherwise);
  out.close_block();
  line("end");
}

/// Writes the statements that give a variable a value.
inline void translator::store_into(symbol variable, ref value, bool declares) {
  bool const updates = !declares && ir.is<operation>(value) && present(ir.as<operation>(value).operands) &&
                       is_read_of(ir, ir[ir.as<operation>(value).operands].front(), variable);
  if (updates && has_claim(ir, value, claims::near)) return write_one_step_wrap(variable, value);
  if (updates && is_hot() && is_operation(ir, value, op::int32_rem_positive) &&
      is_repeatable(ir, ir[ir.as<operation>(value).operands].back())) {
    put(variable, " = ");
    write_guarded_division(ir.as<operation>(value), prec::lowest);
    return line();
  }
  deliver([&] { put(declares ? "local " : "", variable, " = "); }, value);
}

/// Writes `let n2 = n ?? 5` as an assignment of `n`, if nothing else reads the parameter.
inline bool translator::applies_default(let node) {
  if (!ir.is<coalesce>(node.value) || !ir.is<get>(ir.as<coalesce>(node.value).value) || frame_.loops != 0) return false;
  symbol const parameter = first_symbol(ir, ir.as<coalesce>(node.value).value);
  if (ir[parameter].name != ir[node.variable].name || ir[parameter].is(flags::mutable_)) return false;
  if (std::find(frame_.parameters.begin(), frame_.parameters.end(), parameter) == frame_.parameters.end()) return false;
  if (count_reads(ir, frame_.body, parameter) != 1) return false;
  ir.respell(node.variable, ir.spelled(parameter));
  return true;
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  bool const is_module_variable = ir[node.variable].role == role::variable;
  if (is_module_variable) {
    write_doc(out, ir[ir.definition_of(node.variable).doc]);
    if (ir.has(node.value, effects::closes) && mentions(ir, node.value, node.variable)) file->foresee(node.variable);
  }
  bool declares = is_module_variable ? file->define(node.variable) : !applies_default(node);
  if (declares) notes.before_binding(node.variable, node.value);
  if (declares && (!present(node.value) || needs_branches(node.value))) {
    line("local ", node.variable);
    declares = false;
  }
  if (!present(node.value)) return;
  store_into(node.variable, node.value, declares);
  if (!ir[node.variable].is(flags::mutable_) && !may_be_nil(ir, node.value)) never_nil_.insert(node.variable);
  if (is_module_variable) {
    file->publish(out, node.variable);
  } else {
    notes.after_binding(node.variable);
  }
}

inline void translator::write(assign node, ref /*at*/, prec /*needed*/) {
  store_into(node.variable, node.value, false);
}

inline void translator::write(set_field node, ref at, prec needed) {
  hold_operands(at);
  base::write(node, at, needed);
}

inline void translator::write(return_ node, ref /*at*/, prec /*needed*/) {
  if (!present(node.value)) return line(present(frame_.constructs) ? "return self" : "return");
  deliver([&] { put("return "); }, node.value);
}

inline void translator::write(construct node, ref at, prec /*needed*/) {
  std::vector<symbol> const fields = fields_of(ir, frame_.constructs);
  put(at == steps_of(frame_.body).back() ? "return setmetatable(" : "local self = setmetatable(");
  braced(fields.size(), [&](std::size_t index) { put(ir.spelling(fields[index]), " = ", ir[node.values][index]); });
  line(", ", frame_.constructs, ')');
}

/// Only a call can stand as a statement.
inline void translator::clause(ref node) {
  if (ir.is<operation>(node) && ir.type_of(node) != type::void_) {
    auto const call = ir.as<operation>(node);
    op_spelling const& how = operations[index_of(call.id)].how;
    if (is_fallible(ir, node)) {
      fill("`temper`.checked$(");
      attempt(node);
      return fill("$)");
    }
    if (how.shape == op_spelling::form::function) return spell(how, ir[call.operands], node, prec::lowest);
  } else if (!ir.is<call_method>(node) || ir[ir.as<call_method>(node).member].role != role::getter) {
    return expression(node);
  }
  fill("`temper`.discard$($0$)", node);
}

// Control.

inline void translator::sequence(std::span<ref const> steps) {
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    bool const has_next = step + 1 != steps.end();
    if (ir.is<local_function>(*step) && has_next && (step == steps.begin() || !ir.is<local_function>(step[-1]))) {
      auto const end = std::find_if(step, steps.end(), [&](ref other) { return !ir.is<local_function>(other); });
      if (end != step + 1) declare_ahead({step, end});
    }
    if (has_next && ir.is<let>(*step) && !present(ir.as<let>(*step).value) && ir.is<try_>(step[1])) {
      symbol const variable = first_symbol(ir, *step);
      ref const first = steps_of(ir.as<try_>(step[1]).body).front();
      if (ir.is<assign>(first) && first_symbol(ir, first) == variable && ir[variable].role == role::local &&
          !mentions(ir, first, variable)) {
        undeclared_ = variable;
        continue;
      }
    }
    statement(*step);
  }
}

/// Ends the line, and writes a block.
inline void translator::suite(std::span<ref const> steps) {
  out.open_block();
  sequence(steps);
  out.close_block();
}

inline void translator::write(if_ node, ref at, prec needed) {
  constexpr word most_inversions = 8;
  if (ir.type_of(at) != type::void_ && ir.type_of(at) != type::never) return conditional(node, at, needed);
  for (if_ arm = node;; arm = ir.as<if_>(arm.otherwise)) {
    put(arm.otherwise == node.otherwise ? "if " : "elseif ");
    // Linters take an empty branch for a slip, so the rest of the chain nests under its opposite.
    if (steps_of(arm.then).empty() && ir.is<if_>(arm.otherwise) && inversions_ < most_inversions) {
      put(factory(ir).negate(arm.condition), " then");
      ++inversions_;
      suite({&arm.otherwise, 1});
      --inversions_;
      break;
    }
    put(arm.condition, " then");
    suite(steps_of(arm.then));
    if (ir.is<if_>(arm.otherwise)) continue;
    if (present(arm.otherwise)) {
      put("else");
      suite(steps_of(arm.otherwise));
    }
    break;
  }
  line("end");
}

inline void translator::loop_suite(ref loop, std::span<ref const> steps) {
  ++frame_.loops;
  out.open_block();
  for_bindings(ir, loop, [&](symbol variable) { notes.after_binding(variable); });
  sequence(steps);
  out.close_block();
  --frame_.loops;
}

/// Linters take a loop that never goes round for a slip, so it is an `if`: on `first`, then `test` and perhaps `limit`.
inline void translator::single_turn(ref loop, symbol variable, ref first, std::string_view test, ref limit) {
  auto steps = steps_of(body_of_loop(ir, loop));
  word breaks = count_jumps<break_>(ir, loop, first_symbol(ir, loop));
  if (ir.is<break_>(steps.back())) steps = steps.first(steps.size() - 1), --breaks;
  bool const declares = present(variable) && (mentions(ir, loop, variable) || ir.has(limit, effects::calls));
  bool const encloses = declares || breaks != 0;
  if (encloses) {
    put(breaks != 0 ? "repeat" : "do");
    out.open_block();
  }
  auto const subject = [&] {
    ir.is<for_each>(loop) ? put(bound{first, prec::primary}, "[1]")
                          : put(bound{first, test.empty() ? prec::lowest : prec::concat});
  };
  if (declares) {
    put("local ", variable, " = ");
    subject();
    line();
    notes.after_binding(variable);
  }
  put("if ");
  if (declares) {
    put(variable);
  } else {
    subject();
  }
  put(test);
  if (present(limit)) put(bound{limit, prec::concat});
  put(" then");
  suite(steps);
  line("end");
  if (encloses) {
    out.close_block();
    line(breaks != 0 ? "until true" : "end");
  }
}

/// A loop that is only there to be left is a `repeat`.
inline void translator::write(while_ node, ref at, prec /*needed*/) {
  auto const steps = steps_of(node.body);
  if (is_true(node.condition) && !steps.empty() && ir.is<break_>(steps.back())) {
    put("repeat");
    suite(steps.first(steps.size() - 1));
    return line("until true");
  }
  if (ir.type_of(node.body) == type::never && !is_true(node.condition)) {
    return single_turn(at, symbol::none, node.condition, "", ref::none);
  }
  string_scan const scan = scan_in(ir, steps);
  bool const scans = present(scan.code) && !closures_.is_captured(first_symbol(ir, steps.back()));
  string_scan const outer = std::exchange(scan_, scans ? scan : string_scan{});
  ++frame_.loops;
  put("while ", node.condition, " do");
  --frame_.loops;
  loop_suite(at, steps);
  scan_ = outer;
  line("end");
}

inline void translator::write(do_while node, ref at, prec /*needed*/) {
  put("repeat");
  loop_suite(at, steps_of(node.body));
  line("until ", factory(ir).negate(node.condition));
}

/// Linters let only `_` go unused.
inline void translator::loop_variable(symbol id) {
  bool const is_unused = ir.spelling(id).starts_with('_') && ascii::is_lower(ascii::to_lower(ir.name_of(id).front()));
  if (is_unused) {
    put('_');
  } else {
    put(id);
  }
}

inline void translator::write(for_range node, ref at, prec /*needed*/) {
  if (ir.type_of(node.body) == type::never) return single_turn(at, node.variable, node.from, " < ", node.limit);
  put("for ");
  loop_variable(node.variable);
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
  loop_suite(at, steps_of(node.body));
  line("end");
}

inline void translator::write(for_each node, ref at, prec /*needed*/) {
  if (ir.type_of(node.body) == type::never && ir.type_of(node.sequence) != type::string) {
    return single_turn(at, node.variable, node.sequence, " ~= nil", ref::none);
  }
  put("for _, ");
  loop_variable(node.variable);
  fill(ir.type_of(node.sequence) == type::string ? " in `temper`.code_points$($0$) do" : " in ipairs$($0$) do",
       node.sequence);
  loop_suite(at, steps_of(node.body));
  line("end");
}

/// See `lone_attempts`.
inline void translator::write(try_ node, ref /*at*/, prec /*needed*/) {
  auto const steps = steps_of(node.body), handler = steps_of(node.handler);
  auto const tried = std::find_if(steps.begin(), steps.end(), [&](ref step) { return ir.has(step, effects::bubbles); });
  std::span<ref const> const rest(tried + 1, steps.end());
  sequence({steps.begin(), tried});
  ref place = ref::none;
  if (ir.is<assign>(*tried)) {
    auto const [variable, value] = ir.as<assign>(*tried);
    place = factory(ir).read(variable);
    put(std::exchange(undeclared_, symbol::none) == variable ? "local " : "", place, " = ");
    attempt(value);
    line();
    notes.after_binding(variable);
  } else if (ir.is<set_field>(*tried)) {
    auto const [object, field, value] = ir.as<set_field>(*tried);
    place = ir.add(get_field{object, field}, ir.type_of(value));
    put(place, " = ");
    attempt(unconverted(ir, value));
    line();
  }
  if (rest.empty() && handler.empty()) {
    if (present(place)) return;
    bool const is_call = !is_operation(ir, *tried, op::map_get);
    fill(is_call ? "" : "`temper`.discard(");
    attempt(*tried);
    return line(is_call ? "" : ")");
  }
  put("if ");
  if (present(place)) {
    put(place);
  } else {
    attempt(*tried);
  }
  put(handler.empty() ? " ~= nil then" : " == nil then");
  suite(handler.empty() ? rest : handler);
  if (!handler.empty() && !rest.empty()) {
    put("else");
    suite(rest);
  }
  line("end");
}

}  // namespace tempest::lua
