// Blocks and loops, as statements and as values.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// The `or_else` of a `guarded`, or any other node itself.
inline ref unguarded(store const& ir, ref node) { return ir.is<guarded>(node) ? ir.as<guarded>(node).recovery : node; }

inline void translator::write_control_expression(ref node, prec needed) {
  if (is_method_chain(node)) return write_method_chain(node);
  bool const gives = ir.type_of(unguarded(ir, node)) != type::void_;
  if (ref const only = sole_part(ir, node); only != node && gives) return expression(only, needed);
  auto const guard = bracket(prec::conditional, needed);
  if (!is_short(node)) return write_compound(node, gives ? sink::value : sink::dropped);
  auto const [condition, then, otherwise] = ir.as<if_>(node);
  put("if ", condition, " { ", then, " } else { ", otherwise, " }");
}

/// Leaves off the end of its last line.
inline void translator::write_compound(ref node, sink to) {
  jump_targets const outer = std::exchange(targets, targets.within(ir, node, lang));
  if (ir.is<block>(node)) {
    write_in_braces(node, to);
  } else if (ir.is<labelled>(node)) {
    put('\'', ir.spelling(ir.as<labelled>(node).label), ": ");
    write_in_braces(ir.as<labelled>(node).body,
                    to == sink::ending && !function_.bubbles && function_.result == type::void_ ? to : sink::dropped);
  } else if (ir.is<if_>(node) && ir.is<arm_test>(ir.as<if_>(node).condition)) {
    write_cases(ir.as<if_>(node), to);
  } else if (ir.is<if_>(node)) {
    write_else_if_chain(node, to);
  } else if (ir.is<switch_>(node)) {
    write_switch(node, to);
  } else if (ir.is<guarded>(node)) {
    write_guarded(ir.as<guarded>(node), to, false);
  } else if (ir.is<or_else, coalesce>(node)) {
    write_recovery(node, to);
  } else {
    write_loop(node);
  }
  targets = outer;
}

/// An expression that gives a block its value or a function its result.
inline void translator::write_value(ref node, sink to) {
  if (to == sink::result) return write_returned(node);
  expression(node);
}

inline void translator::write_lines(ref node, sink to) {
  node = sole_part(ir, node);
  bool const gives = ir.type_of(node) != type::void_ && ir.type_of(node) != type::never;
  bool const is_end = to == sink::result || to == sink::ending;
  bool const wants_value = to == sink::value || to == sink::result;
  if (is_end && ir.is<return_>(node)) {
    if (ref const value = ir.as<return_>(node).value; present(value)) return write_lines(value, sink::result);
    if (function_.bubbles || function_.result != type::void_) {
      write_returned(ref::none);
      line();
    }
  } else if (is_end && ir.is<bubble>(node) && !present(function_.guard)) {
    write_failed_result(ir.as<bubble>(node));
    line();
  } else if (to != sink::dropped && ir.is<guarded>(node)) {
    write_guarded(ir.as<guarded>(node), to, true);
    if (!out.at_line_start()) line();
  } else if (ir.is<block, if_, switch_, or_else, guarded, coalesce, labelled>(node) || is_loop(ir, node)) {
    if (wants_value && is_method_chain(node)) {
      write_value(node, to);
    } else {
      write_compound(node, to);
    }
    line();
  } else if (is_operation(ir, node, op::empty) && !(to == sink::result && function_.bubbles)) {
    return;
  } else if (wants_value && (gives || ir.is<panic>(node))) {
    write_value(node, ir.is<panic>(node) ? sink::value : to);
    line();
  } else {
    write_simple_statement(node);
    bool const is_hidden_exit =
        ir.type_of(node) == type::never && !ir.is<return_, break_, continue_, bubble, panic>(node);
    if (is_hidden_exit && ir.is<call, call_method, call_value>(node)) line("unreachable!();");
  }
}

inline void translator::write_steps(std::span<ref const> steps, ref value, sink to) {
  // Clippy refuses a `let` whose variable is at once the block's value.
  if (ref const last = steps.empty() ? ref::none : steps.back();
      ir.is<let>(last) && is_read_of(ir, value, first_symbol(ir, last)) && is_evident(ir.as<let>(last).value)) {
    value = ir.as<let>(last).value;
    steps = steps.first(steps.size() - 1);
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    ref const step = steps[index], next = index + 1 < steps.size() ? steps[index + 1] : ref::none;
    if (try_confined_let(step, next) || try_let_else(step)) continue;
    if (declares_with(ir, next, bound_by_test)) {
      write_guard(ir.as<if_>(step), ir.as<let>(next));
      ++index;
    } else if (!present(next) && !present(value) && to != sink::dropped) {
      write_contents(step, to);
    } else {
      write_lines(step, sink::dropped);
    }
  }
  if (present(value)) write_contents(value, to);
}

/// Writes what ends a block, so a block needs no braces of its own.
inline void translator::write_contents(ref node, sink to) {
  if (!ir.is<block>(node) || ((to == sink::value || to == sink::result) && is_cast_chain(node)))
    return write_lines(node, to);
  write_steps(ir[ir.as<block>(node).statements], ir.as<block>(node).value, to);
}

inline void translator::end_block() {
  out.close_block();
  put('}');
}

inline void translator::end_block_and_line() {
  end_block();
  out.end_line();
}

inline void translator::write_in_braces(ref node, sink to) {
  put('{');
  out.open_block();
  write_contents(node, to);
  end_block();
}

inline void translator::write_range(for_range range) {
  put(bound{range.from, prec::bitwise}, "..");
  if (is_evident(range.from)) {
    expression(range.limit, prec::bitwise);
  } else {
    write_typed(range.limit, prec::bitwise);
  }
}

inline void translator::write_loop(ref node) {
  if (try_repeated_addition(node)) return;
  loop_label(node, first_symbol(ir, node));
  if (ir.is<while_>(node)) {
    ref const condition = ir.as<while_>(node).condition;
    if (is_true(condition)) {
      put("loop ");
    } else {
      put("while ", condition, ' ');
    }
  } else if (ir.is<for_range>(node)) {
    auto const range = ir.as<for_range>(node);
    put("for ", range.variable, " in ");
    write_range(range);
    put(' ');
    locals_[range.variable] = {};
  } else {
    auto const [label, variable, sequence, body] = ir.as<for_each>(node);
    bool const is_text = ir.type_of(sequence) == type::string, is_copied = is_copy(ir, ir[variable].type);
    put(is_copied && !is_text ? "for &" : "for ", variable, " in ");
    if (ir[variable].is(from_copied_sequence)) {
      fill(is_text ? "`string`::code_points(&$-0) " : "$.0.iter() ", sequence);
    } else {
      fill(is_text ? "`string`::code_points($b0) " : "$.p0.iter() ", sequence);
    }
    locals_[variable] = {is_copied ? holding::place : holding::reference};
  }
  write_in_braces(body_of_loop(ir, node), sink::dropped);
}

/// The statements of a function or closure, without braces.
inline void translator::write_function_body(ref body) {
  bool const ends_by_itself =
      (function_.result == type::void_ || function_.result == type::never) && !function_.bubbles;
  if (ends_by_itself || !completes_(body)) return write_contents(body, sink::ending);
  auto steps = ir[ir.as<block>(body).statements];
  ref const last = steps.empty() ? ref::none : steps.back();
  bool const gives_last =
      ir.is<construct>(last) ||
      (function_.result == type::void_ && ir.type_of(last) == type::void_ && present(last) && is_fallible(ir, last));
  write_steps(steps.first(steps.size() - (gives_last ? 1 : 0)), ref::none, sink::dropped);
  bool const has_result = function_.result == type::void_ || ir[owner_].role == role::constructor;
  if (has_result) {
    write_returned(gives_last ? last : ref::none);
  } else {
    put("unreachable!()");
  }
  line();
}

}  // namespace tempest::rust
