// Blocks, branches, loops and recoveries, as statements and as values.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// Whether a fallback does nothing, as a statement.
inline bool is_idle(store const& ir, ref node) { return is_harmless(ir.effects_of(node)) && ir.height_of(node) <= 1; }

/// Whether a fallback can be the body of a closure.
inline bool fits_closure(store const& ir, ref node) {
  return ir.is<panic>(node) || !ir.has(node, effects::statement | effects::bubbles);
}

/// Whether a pattern can test `condition` and stand for `statement`.
inline bool has_pattern(store const& ir, ref condition, bool outcome, ref statement) {
  auto const test = narrowing_test_of(ir, condition);
  if (!test || test->if_true != outcome || !binds_narrowed(ir, statement, *test)) return false;
  let const binding = ir.as<let>(statement);
  if (ir.is<non_null>(binding.value)) return true;
  bool const is_object_cast = is_object(ir, ir[test->variable].type) && ir[test->variable].role != role::receiver;
  return !ir[binding.variable].is(flags::mutable_) &&
         (test->narrowed == type::string_index || (is_object_cast && !is_copy(ir, test->narrowed)));
}

/// Whether it is a `coalesce`, a lone attempt, a cast or a null test whose other parts can be a method's argument.
inline bool translator::is_chain(ref node) {
  if (is_null_map(node) || is_cast_chain(node)) return true;
  if (!ir.is<coalesce, or_else>(node) || ir.type_of(node) == type::void_ || ir.type_of(node) == type::never)
    return false;
  ref const first{ir.words_of(node)[0]}, fallback = sole_part(ir, ref{ir.words_of(node)[1]});
  return fits_closure(ir, fallback) && (ir.is<coalesce>(node) || is_lone_attempt(ir, first));
}

inline void translator::chain(ref node) {
  if (is_cast_chain(node)) return cast_chain(*cast_of(node));
  if (ir.is<if_>(node)) return null_map(node);
  ref const first{ir.words_of(node)[0]}, fallback = sole_part(ir, ref{ir.words_of(node)[1]});
  bool const is_attempt = ir.is<or_else>(node);
  holding const held = holding_of(fallback);
  bool const is_free =
      is_copy(ir, ir.type_of(fallback)) && is_harmless(ir.effects_of(fallback)) &&
      (is_simple(ir, fallback) || held == holding::place || is_operation(ir, fallback, op::string_begin) ||
       is_operation(ir, fallback, op::string_end) || is_operation(ir, fallback, op::empty));
  bool const is_eager = is_free || ir.is<null_literal>(fallback) || is_moved(fallback);
  is_attempt ? attempt(first) : typed(first, prec::primary);
  put(!is_attempt && ir.type_of(first) == ir.type_of(node) ? ".or" : ".unwrap_or");
  if (is_eager) return fill("$($0$)", fallback);
  put("_else(");
  if (is_attempt || !forwarded({}, fallback, false)) put(is_attempt ? "|_| " : "|| ", fallback);
  put(')');
}

/// Whether it gives null for a null local, and else one plain expression.
inline bool translator::is_null_map(ref node) {
  if (!ir.is<if_>(node)) return false;
  auto const [condition, then, otherwise] = ir.as<if_>(node);
  if (!ir.is<null_literal>(sole_part(ir, otherwise)) || !ir.is<block>(then)) return false;
  auto const [statements, value] = ir.as<block>(then);
  return ir[statements].size() == 1 && has_pattern(ir, condition, true, ir[statements].front()) && ir.is<some>(value) &&
         ir.is<non_null>(ir.as<let>(ir[statements].front()).value) &&
         !ir.has(value, effects::statement | effects::bubbles) && ir.type_of(ir.as<some>(value).value) != type::any &&
         ir[ir.type_of(ir.as<some>(value).value)].kind != type_kind::parameter;
}

inline void translator::null_map(ref node) {
  auto const [statements, value] = ir.as<block>(ir.as<if_>(node).then);
  let const binding = ir.as<let>(ir[statements].front());
  holding const held = narrowed_holding(binding);
  fill(held == holding::place ? "$.0.map(" : "$.p0.as_ref().map(", ir.as<non_null>(binding.value).value);
  locals_[binding.variable] = {held};
  ref const mapped = ir.as<some>(value).value;
  if (!forwarded(std::span(&binding.variable, 1), mapped, false)) put('|', binding.variable, "| "), typed(mapped);
  put(')');
}

/// Whether it is an `if` that fits among other things on a line.
inline bool translator::is_short(ref node) const {
  constexpr word max_height = 4;
  return ir.is<if_>(node) && !ir.has(node, effects::statement | effects::closes) && ir.height_of(node) <= max_height &&
         !ir.is<if_>(ir.as<if_>(node).otherwise);
}

inline void translator::control_expression(ref node, prec needed) {
  if (is_chain(node)) return chain(node);
  bool const gives = ir.type_of(node) != type::void_;
  if (ref const only = sole_part(ir, node); only != node && gives) return expression(only, needed);
  auto const guard = bracket(prec::conditional, needed);
  if (!is_short(node)) return compound(node, gives ? sink::value : sink::dropped);
  auto const [condition, then, otherwise] = ir.as<if_>(node);
  put("if ", condition, " { ", then, " } else { ", otherwise, " }");
}

/// Leaves off the end of its last line.
inline void translator::compound(ref node, sink to) {
  jump_targets const outer = std::exchange(targets, targets.within(ir, node, lang));
  if (ir.is<block>(node)) {
    braced(node, to);
  } else if (ir.is<labelled>(node)) {
    put('\'', ir.spelling(ir.as<labelled>(node).label), ": ");
    braced(ir.as<labelled>(node).body,
           to == sink::ending && !function_.bubbles && function_.result == type::void_ ? to : sink::dropped);
  } else if (ir.is<if_>(node)) {
    if (!match_cases(node, to)) branches(node, to);
  } else if (ir.is<switch_>(node)) {
    match(node, to);
  } else if (ir.is<or_else, try_, coalesce>(node)) {
    recovery(node, to);
  } else {
    loop(node);
  }
  targets = outer;
}

/// Writes whole lines.
inline void translator::flow(ref node, sink to) {
  node = sole_part(ir, node);
  bool const gives = ir.type_of(node) != type::void_ && ir.type_of(node) != type::never;
  bool const is_end = to == sink::result || to == sink::ending;
  bool const wants_value = to == sink::value || to == sink::result;
  if (is_end && ir.is<return_>(node)) {
    if (ref const value = ir.as<return_>(node).value; present(value)) return flow(value, sink::result);
    if (function_.bubbles || function_.result != type::void_) returned(ref::none), line();
  } else if (is_end && ir.is<bubble>(node) && function_.guard == 0) {
    fill("`Err`(`Error`::new())"), line();
  } else if (to != sink::dropped && ir.is<or_else>(node) && !is_lone_attempt(ir, ir.as<or_else>(node).body)) {
    jump_targets const outer = std::exchange(targets, targets.within(ir, node, lang));
    guarded_block(ir.as<or_else>(node).body, ir.as<or_else>(node).fallback, to, true);
    targets = outer;
    if (!out.at_line_start()) line();
  } else if (ir.is<block, if_, switch_, or_else, try_, coalesce, labelled>(node) || is_loop(ir, node)) {
    if (!wants_value || !is_chain(node)) return compound(node, to), line();
    to == sink::result ? returned(node) : expression(node);
    line();
  } else if (is_operation(ir, node, op::empty) && !(to == sink::result && function_.bubbles)) {
    return;
  } else if (wants_value && (gives || ir.is<panic>(node))) {
    to == sink::result && !ir.is<panic>(node) ? returned(node) : expression(node);
    line();
  } else {
    simple_statement(node);
    bool const is_hidden_exit =
        ir.type_of(node) == type::never && !ir.is<return_, break_, continue_, bubble, panic>(node);
    if (is_hidden_exit && ir.is<call, call_method, call_value>(node)) line("unreachable!();");
  }
}

inline void translator::flow_steps(std::span<ref const> steps, ref value, sink to) {
  // Clippy refuses a `let` whose variable is at once the block's value.
  if (ref const last = steps.empty() ? ref::none : steps.back();
      ir.is<let>(last) && is_read_of(ir, value, first_symbol(ir, last)) && is_evident(ir.as<let>(last).value)) {
    value = ir.as<let>(last).value;
    steps = steps.first(steps.size() - 1);
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (confined_statement(steps[index]) || binding_statement(steps, index)) continue;
    bool const is_last = index + 1 == steps.size() && !present(value);
    is_last&& to != sink::dropped ? contents(steps[index], to) : flow(steps[index], sink::dropped);
  }
  if (present(value)) contents(value, to);
}

/// Writes what ends a block, so a block needs no braces of its own.
inline void translator::contents(ref node, sink to) {
  if (!ir.is<block>(node) || ((to == sink::value || to == sink::result) && is_cast_chain(node))) return flow(node, to);
  flow_steps(ir[ir.as<block>(node).statements], ir.as<block>(node).value, to);
}

inline void translator::end_block() {
  out.close_block();
  put('}');
}

inline void translator::braced(ref node, sink to) {
  put('{');
  out.open_block();
  contents(node, to);
  end_block();
}

inline holding translator::narrowed_holding(let binding) {
  bool const is_class = ir.is<downcast>(binding.value) && narrows_in_place(ir, binding.value);
  return is_class ? holding::reference : holding_for(binding.variable, binding.value);
}

/// `let Some(name) = tested`, for a `let` that `binds_narrowed`.
inline void translator::narrowing_pattern(let binding) {
  ref const tested{ir.words_of(binding.value)[0]};
  symbol const narrowed = ir[ir[binding.variable].type].declared;
  if (ir.is<downcast>(binding.value) && is_sum(ir, ir[ir.type_of(tested)].declared) && !is_unit_case(narrowed)) {
    return put("let "), variant_pattern(narrowed, binding), put(" = "), borrowed(tested);
  }
  holding const held = narrowed_holding(binding);
  fill("let `Some`(");
  put(is_reassigned(binding.variable) ? "mut " : "", binding.variable, ") = ");
  scrutinee(binding, held);
  locals_[binding.variable] = {held};
}

inline void translator::scrutinee(let binding, holding held) {
  ref const tested{ir.words_of(binding.value)[0]};
  type const narrowed = ir[binding.variable].type;
  if (ir.is<non_null>(binding.value) || narrowed == type::string_index) return bound_value(held, tested);
  use(is_interface(ir, narrowed) ? "cast" : "view");
  put("::<", narrowed, ">(");
  is_interface(ir, narrowed) ? object_argument(tested) : borrowed(tested);
  put(')');
}

/// Whether a branch does what `?` does for a `None`.
inline bool translator::passes_null_on(ref branch) const {
  branch = sole_part(ir, branch);
  return !function_.bubbles && ir.is<return_>(branch) && ir.is<null_literal>(ir.as<return_>(branch).value);
}

/// Writes a `let ... else` for the statement at `index`, and perhaps the next, if one fits.
inline bool translator::binding_statement(std::span<ref const> steps, std::size_t& index) {
  ref const step = steps[index];
  if (ir.is<if_>(step) && index + 1 < steps.size()) {
    auto const [condition, then, otherwise] = ir.as<if_>(step);
    if (present(otherwise) || !has_pattern(ir, condition, false, steps[index + 1]) || completes_(then)) return false;
    let const binding = ir.as<let>(steps[++index]);
    if (passes_null_on(then) && ir.is<non_null>(binding.value)) {
      holding const held = narrowed_holding(binding);
      put("let ", binding.variable, " = ");
      fill(held == holding::place ? "$.0?;" : "$.p0.as_ref()?;", ir.as<non_null>(binding.value).value);
      locals_[binding.variable] = {held};
      return line(), true;
    }
    narrowing_pattern(binding);
    put(" else ");
    braced(then, sink::dropped);
    return line(';'), true;
  }
  if (!ir.is<let>(step) || ir[ir.as<let>(step).variable].role != role::local) return false;
  auto const [variable, value] = ir.as<let>(step);
  auto const cast = cast_of(value);
  bool const is_attempt = ir.is<or_else>(value);
  if (!cast && (!is_attempt || !is_lone_attempt(ir, ir.as<or_else>(value).body))) return false;
  ref const first = cast ? cast->source : ir.as<or_else>(value).body;
  ref const fallback = cast ? cast->fallback : ir.as<or_else>(value).fallback;
  if (completes_(fallback) || (is_chain(value) && !ir.is<bubble>(fallback))) return false;
  if (passes_null_on(fallback)) {
    put(is_reassigned(variable) ? "let mut " : "let ", variable, " = ");
    is_attempt ? (attempt(first), put(".ok()")) : cast_option(*cast);
    return line("?;"), true;
  }
  fill(is_attempt ? "let `Ok`(" : "let `Some`(");
  put(is_reassigned(variable) ? "mut " : "", variable, ") = ");
  is_attempt ? attempt(first) : cast_option(*cast);
  put(" else ");
  braced(fallback, sink::dropped);
  locals_[variable] = {};
  return line(';'), true;
}

inline void translator::branches(ref node, sink to) {
  while (true) {
    auto const [condition, then, otherwise] = ir.as<if_>(node);
    auto const steps = ir.is<block>(then) ? ir[ir.as<block>(then).statements] : std::span<ref const>{};
    if (!steps.empty() && has_pattern(ir, condition, true, steps.front())) {
      put("if ");
      narrowing_pattern(ir.as<let>(steps.front()));
      put(" {");
      out.open_block();
      flow_steps(steps.subspan(1), ir.as<block>(then).value, to);
      end_block();
    } else if (ref const inner = sole_part(ir, then); !present(otherwise) && ir.is<or_else>(inner) &&
                                                      is_lone_attempt(ir, ir.as<or_else>(inner).body) &&
                                                      !is_idle(ir, ir.as<or_else>(inner).fallback)) {
      put("if ", mark::open_chain, bound{condition, prec::and_}, mark::gap, "&& ");
      attempt(ir.as<or_else>(inner).body);
      put(".is_err() ", mark::close);
      braced(ir.as<or_else>(inner).fallback, to);
    } else {
      put("if ", condition, ' ');
      braced(then, to);
    }
    if (!present(otherwise)) return;
    put(" else ");
    node = sole_part(ir, otherwise);
    if (!ir.is<if_>(node)) return braced(node, to);
  }
}

inline void translator::arm(ref body, sink to) {
  body = sole_part(ir, body);
  if (!present(body)) return line(" => {}");
  put(" => ");
  if ((to == sink::result || to == sink::ending) && ir.is<return_>(body) && present(ir.as<return_>(body).value)) {
    body = ir.as<return_>(body).value;
    to = sink::result;
  }
  if (ir.has(body, effects::statement) || (to != sink::value && to != sink::result)) return braced(body, to), line();
  to == sink::result ? returned(body) : expression(body);
  line(',');
}

inline void translator::match(ref node, sink to) {
  auto const [subject, cases, otherwise] = ir.as<switch_>(node);
  put("match ");
  ir.type_of(subject) == type::string ? as_str(subject, prec::lowest) : expression(subject);
  put(" {");
  out.open_block();
  for (ref const each : ir[cases]) {
    auto const values = ir[ir.as<case_>(each).values];
    auto const number_at = [&](std::size_t index) { return std::int64_t{ir.as<int32_literal>(values[index]).value}; };
    put(mark::open);
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (index != 0) put(mark::fill, "| ");
      raw(values[index]);
      std::size_t last = index;
      while (ir.is<int32_literal>(values[index]) && last + 1 < values.size() &&
             number_at(last + 1) == number_at(last) + 1)
        ++last;
      if (last >= index + 2) put("..=", values[index = last]);
    }
    put(mark::close);
    arm(ir.as<case_>(each).body, to);
  }
  put('_');
  arm(otherwise, to);
  end_block();
}

/// An `or_else`, a `try_` or a `coalesce` that is no chain.
inline void translator::recovery(ref node, sink to) {
  ref const first{ir.words_of(node)[0]}, fallback{ir.words_of(node)[1]};
  bool const is_attempt = !ir.is<coalesce>(node);
  if (is_attempt && !is_lone_attempt(ir, first)) return guarded_block(first, fallback, to, false);
  if (to == sink::dropped || to == sink::ending || ir.type_of(first) == type::void_ ||
      ir.type_of(first) == type::never) {
    bool const is_ignored = is_attempt && is_idle(ir, fallback);
    put(is_ignored ? "let _ = " : "if ");
    is_attempt ? attempt(first) : typed(first, prec::primary);
    if (is_ignored) return put(';');
    put(is_attempt ? ".is_err() " : ".is_none() ");
    braced(fallback, ir.type_of(first) == type::never || to != sink::ending ? sink::dropped : to);
    if (ir.type_of(first) == type::never) put(" else { unreachable!() }");
    return;
  }
  bool const rewraps = !is_attempt && ir.type_of(first) == ir.type_of(node),
             is_result = to == sink::result && function_.bubbles;
  put("match ");
  is_attempt ? attempt(first, prec::lowest) : typed(first);
  put(" {");
  out.open_block();
  fill(is_attempt ? "`Ok`(value) => " : rewraps ? "value @ `Some`(_) => " : "`Some`(value) => ");
  fill(is_result ? "`Ok`(value)," : "value,");
  line();
  fill(is_attempt ? "`Err`(_)" : "`None`");
  arm(fallback, to);
  end_block();
}

inline void translator::guard_label(std::string_view stem, word depth) {
  put('\'', stem);
  if (depth > 1) put('_'), number(depth);
}

/// A bubble leaves the inner block, and success the outer.
inline void translator::guarded_block(ref body, ref fallback, sink to, bool ends_block) {
  bool const gives =
      (to == sink::value || to == sink::result) && ir.type_of(body) != type::void_ && ir.type_of(body) != type::never;
  bool const is_ignored = !gives && is_idle(ir, fallback) && to != sink::value && to != sink::result;
  bool const skips = !is_ignored && !(gives && to == sink::result) && completes_(body);
  word const depth = ++guard_depth_;
  if (skips) guard_label(recovery_label, depth), put(": ");
  bool const has_braces = skips || (!is_ignored && !ends_block);
  if (has_braces) put('{'), out.open_block();
  guard_label(body_label, depth), put(": {");
  out.open_block();
  word const outer = std::exchange(function_.guard, depth);
  ref value = body;
  for (; gives && ir.is<block>(value); value = ir.as<block>(value).value)
    flow_steps(ir[ir.as<block>(value).statements], ref::none, sink::dropped);
  if (!gives) {
    contents(body, sink::dropped);
    if (skips) put("break "), guard_label(recovery_label, depth), line(';');
  } else if (present(value)) {
    to == sink::result ? (put("return "), returned(value))
                       : (put("break "), guard_label(recovery_label, depth), put(' ', value));
    line(';');
  }
  function_.guard = outer;
  end_block();
  if (!is_ignored) line(), contents(fallback, to);
  if (has_braces) end_block();
  --guard_depth_;
}

inline void translator::loop(ref node) {
  if (repeated_addition(node)) return;
  loop_label(node, first_symbol(ir, node));
  if (ir.is<while_>(node)) {
    ref const condition = ir.as<while_>(node).condition;
    is_true(condition) ? put("loop ") : put("while ", condition, ' ');
  } else if (ir.is<for_range>(node)) {
    auto const range = ir.as<for_range>(node);
    put("for ", range.variable, " in ", bound{range.from, prec::bitwise}, "..");
    is_evident(range.from) ? expression(range.limit, prec::bitwise) : typed(range.limit, prec::bitwise);
    put(' ');
    locals_[range.variable] = {};
  } else {
    auto const [label, variable, sequence, body] = ir.as<for_each>(node);
    bool const is_text = ir.type_of(sequence) == type::string, is_copied = is_copy(ir, ir[variable].type);
    bool const may_change = ir.has(sequence, effects::reads_var) && ir.has(body, effects::assigns) && [&] {
      bool is_assigned = false;
      walk(ir, sequence, search::for_effects(effects::reads_var), [&](ref part) {
        is_assigned = is_assigned || (is_read(ir, part) && is_reassigned(variable_read_by(ir, part)));
      });
      return is_assigned;
    }();
    put(is_copied && !is_text ? "for &" : "for ", variable, " in ");
    // The sequence is borrowed, so a body that assigns its local needs a copy.
    if (may_change) {
      fill(is_text ? "`string`::code_points(&$-0) " : "$.0.iter() ", sequence);
    } else {
      fill(is_text ? "`string`::code_points($b0) " : "$.p0.iter() ", sequence);
    }
    locals_[variable] = {is_copied ? holding::place : holding::reference};
  }
  braced(body_of_loop(ir, node), sink::dropped);
}

/// The statements of a function or closure, without braces.
inline void translator::function_body(ref body) {
  bool const ends_by_itself =
      (function_.result == type::void_ || function_.result == type::never) && !function_.bubbles;
  if (ends_by_itself || !completes_(body)) return contents(body, sink::ending);
  auto steps = ir[ir.as<block>(body).statements];
  ref const last = steps.empty() ? ref::none : steps.back();
  bool const gives_last =
      ir.is<construct>(last) ||
      (function_.result == type::void_ && ir.type_of(last) == type::void_ && present(last) && is_fallible(ir, last));
  flow_steps(steps.first(steps.size() - (gives_last ? 1 : 0)), ref::none, sink::dropped);
  bool const has_result = function_.result == type::void_ || ir[owner_].role == role::constructor;
  has_result ? returned(gives_last ? last : ref::none) : put("unreachable!()");
  line();
}

}  // namespace tempest::rust
