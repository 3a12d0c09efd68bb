// What stands in for a failure or a null: method chains, `let ... else`, `match` and labelled blocks.
#pragma once

#include <utility>

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// What a `coalesce` or an `or_else` tries first.
inline ref first_choice_of(store const& ir, ref node) {
  return ir.is<coalesce>(node) ? ir.as<coalesce>(node).value : ir.as<or_else>(node).body;
}

inline ref fallback_of(store const& ir, ref node) { return field<"fallback", coalesce, or_else>(ir, node); }

/// Whether it is an `or_else` whose fallback looks at the error.
inline bool gives_error_to_handler(store const& ir, ref node) {
  return ir.is<or_else>(node) && looks_at_error(ir, ir.as<or_else>(node).fallback);
}

/// The operand of a cast to or from a sized number, at any depth. Any other node gives itself.
inline ref uncast_number(store const& ir, ref node) {
  while (ir.is<operation>(node) && group_of(ir.as<operation>(node).id) == op_group::number_casts) {
    node = ir[ir.as<operation>(node).operands].front();
  }
  return node;
}

/// Whether a fallback can be the body of a closure.
inline bool fits_closure(store const& ir, ref node) {
  return ir.is<panic>(node) || !ir.has(node, effects::statement | effects::bubbles);
}

/// Whether it is a `coalesce`, a lone attempt, a cast or a null test whose other parts can be a method's argument.
inline bool translator::is_method_chain(ref node) {
  if (is_null_map(node) || is_cast_chain(node)) return true;
  if (!ir.is<coalesce, or_else>(node) || ir.type_of(node) == type::void_ || ir.type_of(node) == type::never)
    return false;
  ref const fallback = sole_part(ir, fallback_of(ir, node));
  return fits_closure(ir, fallback) && !gives_error_to_handler(ir, node);
}

/// The `Option` of a `coalesce`, or the `Result` of an `or_else`.
inline void translator::write_first_choice(ref node, prec needed) {
  if (ir.is<or_else>(node)) return write_attempt(ir.as<or_else>(node).body, needed);
  write_typed(ir.as<coalesce>(node).value, needed);
}

inline void translator::write_method_chain(ref node) {
  if (is_cast_chain(node)) return write_cast_chain(*cast_of(node));
  if (ir.is<if_>(node)) return write_null_map(node);
  ref const first = first_choice_of(ir, node), fallback = sole_part(ir, fallback_of(ir, node));
  bool const is_attempt = ir.is<or_else>(node);
  holding const held = holding_of(fallback);
  bool const is_free = is_copy(ir, ir.type_of(fallback)) && is_harmless(ir.effects_of(fallback)) &&
                       (is_simple(ir, uncast_number(ir, fallback)) || is_operation(ir, fallback, op::enum_case) ||
                        held == holding::place || is_operation(ir, fallback, op::string_begin) ||
                        is_operation(ir, fallback, op::string_end) || is_operation(ir, fallback, op::empty));
  bool const is_eager = is_free || ir.is<null_literal>(fallback) || is_moved(fallback);
  write_first_choice(node, prec::primary);
  put(!is_attempt && ir.type_of(first) == ir.type_of(node) ? ".or" : ".unwrap_or");
  if (is_eager) return fill("$($0$)", fallback);
  put("_else(");
  if (is_attempt || !try_function_name({}, fallback, false)) put(is_attempt ? "|_| " : "|| ", fallback);
  put(')');
}

/// Writes the statement as a `let ... else`, or with a `?`, if it is a `let` whose fallback leaves.
inline bool translator::try_let_else(ref step) {
  if (!ir.is<let>(step) || ir[ir.as<let>(step).variable].role != role::local) return false;
  auto const [variable, value] = ir.as<let>(step);
  auto const cast = cast_of(value);
  bool const is_attempt = ir.is<or_else>(value);
  if ((!cast && !is_attempt) || gives_error_to_handler(ir, value)) return false;
  ref const fallback = cast ? cast->fallback : ir.as<or_else>(value).fallback;
  if (completes_(fallback) || (is_method_chain(value) && !ir.is<bubble>(fallback))) return false;
  bool const passes_on = passes_null_on(fallback);
  put("let ");
  if (!passes_on) fill(is_attempt ? "`Ok`(" : "`Some`(");
  put(is_reassigned(variable) ? "mut " : "", variable, passes_on ? " = " : ") = ");
  if (is_attempt) {
    write_attempt(ir.as<or_else>(value).body);
  } else {
    write_cast_option(*cast);
  }
  if (passes_on) {
    put(is_attempt ? ".ok()?" : "?");
  } else {
    put(" else ");
    write_in_braces(fallback, sink::dropped);
  }
  locals_[variable] = {};
  line(';');
  return true;
}

/// An `or_else` or a `coalesce` that is no method chain.
inline void translator::write_recovery(ref node, sink to) {
  ref const first = first_choice_of(ir, node), fallback = fallback_of(ir, node);
  bool const is_attempt = !ir.is<coalesce>(node);
  bool const takes_error = gives_error_to_handler(ir, node);
  if (to == sink::dropped || to == sink::ending || ir.type_of(first) == type::void_ ||
      ir.type_of(first) == type::never) {
    bool const is_ignored = is_attempt && is_idle(ir, fallback);
    put(is_ignored ? "let _ = " : "if ");
    if (takes_error) {
      fill("let `Err`(");
      put(failure_name, ") = ");
    }
    write_first_choice(node, prec::primary);
    if (is_ignored) return put(';');
    put(takes_error ? " " : is_attempt ? ".is_err() " : ".is_none() ");
    write_in_braces(fallback, ir.type_of(first) == type::never || to != sink::ending ? sink::dropped : to);
    if (ir.type_of(first) == type::never) put(" else { unreachable!() }");
    return;
  }
  bool const rewraps = !is_attempt && ir.type_of(first) == ir.type_of(node),
             is_result = to == sink::result && function_.bubbles;
  put("match ");
  write_first_choice(node, prec::lowest);
  begin_block();
  fill(is_attempt ? "`Ok`(value) => " : rewraps ? "value @ `Some`(_) => " : "`Some`(value) => ");
  fill(is_result ? "`Ok`(value)," : "value,");
  line();
  use(is_attempt ? "Err" : "None");
  if (is_attempt) put('(', takes_error ? failure_name : "_", ')');
  write_arm(fallback, to);
  end_block();
}

/// A bubble leaves the inner block, and success the outer.
inline void translator::write_guarded(guarded labels, sink to, bool ends_block) {
  auto const [body, fallback] = ir.as<or_else>(labels.recovery);
  jump_targets const outer_targets = std::exchange(targets, {});
  std::string_view const success = ir.spelling(labels.success);
  bool const gives =
      (to == sink::value || to == sink::result) && ir.type_of(body) != type::void_ && ir.type_of(body) != type::never;
  bool const is_ignored = !gives && is_idle(ir, fallback) && to != sink::value && to != sink::result;
  bool const skips = !is_ignored && !(gives && to == sink::result) && completes_(body);
  if (skips) put('\'', success, ": ");
  bool const has_braces = skips || (!is_ignored && !ends_block);
  if (has_braces) {
    put('{');
    out.open_block();
  }
  bool const takes_error = looks_at_error(ir, fallback);
  if (takes_error) {
    // Clippy overlooks the `break`s that give the block its value.
    line("#[allow(clippy::diverging_sub_expression)]");
    put("let ", failure_name, " = ");
  }
  begin_block('\'', ir.spelling(labels.failure), ':');
  symbol const outer = std::exchange(function_.guard, labels.failure);
  bool const outer_takes_error = std::exchange(function_.guard_takes_error, takes_error);
  ref value = body;
  for (; gives && ir.is<block>(value); value = ir.as<block>(value).value)
    write_steps(ir[ir.as<block>(value).statements], ref::none, sink::dropped);
  if (!gives) {
    write_contents(body, sink::dropped);
    if (skips) line("break '", success, ';');
  } else if (present(value)) {
    if (to == sink::result) {
      put("return ");
      write_returned(value);
    } else {
      put("break '", success, ' ', value);
    }
    line(';');
  }
  function_.guard = outer;
  function_.guard_takes_error = outer_takes_error;
  end_block();
  if (takes_error) put(';');
  if (!is_ignored) {
    line();
    write_contents(fallback, to);
  }
  if (has_braces) end_block();
  targets = outer_targets;
}

}  // namespace tempest::rust
