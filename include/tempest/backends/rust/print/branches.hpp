// `if`, `if let`, `let ... else` after a test, and `match` on constants.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Whether it is an `if` that fits among other things on a line.
inline bool translator::is_short(ref node) const {
  constexpr word max_height = 4;
  return ir.is<if_>(node) && !ir.has(node, effects::statement | effects::closes) && ir.height_of(node) <= max_height &&
         !ir.is<if_>(ir.as<if_>(node).otherwise);
}

/// Whether it gives null for a null local, and else one plain expression.
inline bool translator::is_null_map(ref node) const {
  if (!ir.is<if_>(node)) return false;
  auto const [condition, then, otherwise] = ir.as<if_>(node);
  if (!ir.is<null_literal>(sole_part(ir, otherwise)) || !ir.is<block>(then)) return false;
  auto const [statements, value] = ir.as<block>(then);
  return ir[statements].size() == 1 && declares_with(ir, ir[statements].front(), bound_by_test) && ir.is<some>(value) &&
         ir.is<non_null>(ir.as<let>(ir[statements].front()).value) &&
         !ir.has(value, effects::statement | effects::bubbles) && ir.type_of(ir.as<some>(value).value) != type::any &&
         ir[ir.type_of(ir.as<some>(value).value)].kind != type_kind::parameter;
}

inline void translator::write_null_map(ref node) {
  auto const [statements, value] = ir.as<block>(ir.as<if_>(node).then);
  let const binding = ir.as<let>(ir[statements].front());
  holding const held = narrowed_holding(binding);
  fill(held == holding::place ? "$.0.map(" : "$.p0.as_ref().map(", ir.as<non_null>(binding.value).value);
  locals_[binding.variable] = {held};
  ref const mapped = ir.as<some>(value).value;
  if (!try_function_name(std::span(&binding.variable, 1), mapped, false)) {
    put('|', binding.variable, "| ");
    write_typed(mapped);
  }
  put(')');
}

inline holding translator::narrowed_holding(let binding) {
  bool const is_class = ir.is<downcast>(binding.value) && narrows_in_place(ir, binding.value);
  return is_class ? holding::reference : holding_for(binding.variable, binding.value);
}

/// `let Some(name) = tested`, for a `let` whose variable is `bound_by_test`.
inline void translator::write_narrowing_pattern(let binding) {
  ref const tested = converted_value(ir, binding.value);
  type const narrowed = ir[binding.variable].type;
  if (ir.is<downcast>(binding.value) && is_sum(ir, ir[ir.type_of(tested)].declared) &&
      !is_unit_case(ir, ir[narrowed].declared)) {
    put("let ");
    write_variant_pattern(ir[narrowed].declared, binding);
    put(" = ");
    return write_borrowed(tested);
  }
  holding const held = narrowed_holding(binding);
  fill("let `Some`(");
  put(is_reassigned(binding.variable) ? "mut " : "", binding.variable, ") = ");
  if (ir.is<non_null>(binding.value) || narrowed == type::string_index) {
    write_bound_value(held, tested);
  } else if (is_interface(ir, narrowed)) {
    fill("`cast`::<$R>(", {}, binding.value);
    write_object_argument(tested);
    put(')');
  } else {
    fill("`view`::<$R>($b0)", std::span(&tested, 1), binding.value);
  }
  locals_[binding.variable] = {held};
}

/// Whether a branch does what `?` does for a `None`.
inline bool translator::passes_null_on(ref branch) const {
  branch = sole_part(ir, branch);
  return !function_.bubbles && ir.is<return_>(branch) && ir.is<null_literal>(ir.as<return_>(branch).value);
}

/// An `if` that lets only the narrowed case past, and the `let` after it, as one statement.
inline void translator::write_guard(if_ guard, let binding) {
  if (passes_null_on(guard.then) && ir.is<non_null>(binding.value)) {
    holding const held = narrowed_holding(binding);
    put("let ", binding.variable, " = ");
    fill(held == holding::place ? "$.0?" : "$.p0.as_ref()?", ir.as<non_null>(binding.value).value);
    locals_[binding.variable] = {held};
  } else {
    write_narrowing_pattern(binding);
    put(" else ");
    write_in_braces(guard.then, sink::dropped);
  }
  line(';');
}

inline void translator::write_else_if_chain(ref node, sink to) {
  while (true) {
    auto const [condition, then, otherwise] = ir.as<if_>(node);
    ref const inner = sole_part(ir, then);
    if (declares_with(ir, first_statement_of(ir, then), bound_by_test)) {
      auto const steps = ir[ir.as<block>(then).statements];
      put("if ");
      write_narrowing_pattern(ir.as<let>(steps.front()));
      begin_block();
      write_steps(steps.subspan(1), ir.as<block>(then).value, to);
      end_block();
    } else if (!present(otherwise) && ir.is<or_else>(inner) && !is_idle(ir, ir.as<or_else>(inner).fallback) &&
               !looks_at_error(ir, ir.as<or_else>(inner).fallback)) {
      put("if ", mark::open_chain, bound{condition, prec::and_}, mark::gap, "&& ");
      write_attempt(ir.as<or_else>(inner).body);
      put(".is_err() ", mark::close);
      write_in_braces(ir.as<or_else>(inner).fallback, to);
    } else {
      put("if ", condition, ' ');
      write_in_braces(then, to);
    }
    if (!present(otherwise)) return;
    put(" else ");
    node = sole_part(ir, otherwise);
    if (!ir.is<if_>(node)) return write_in_braces(node, to);
  }
}

inline void translator::write_arm(ref body, sink to) {
  body = sole_part(ir, body);
  if (!present(body)) return line(" => {}");
  put(" => ");
  if ((to == sink::result || to == sink::ending) && ir.is<return_>(body) && present(ir.as<return_>(body).value)) {
    body = ir.as<return_>(body).value;
    to = sink::result;
  }
  if (ir.has(body, effects::statement) || (to != sink::value && to != sink::result)) {
    write_in_braces(body, to);
    return line();
  }
  write_value(body, to);
  line(',');
}

inline void translator::write_switch(ref node, sink to) {
  auto const [subject, cases, otherwise] = ir.as<switch_>(node);
  put("match ");
  if (ir.type_of(subject) == type::string) {
    write_as_slice(subject, prec::lowest);
  } else {
    expression(subject);
  }
  begin_block();
  for (ref const each : ir[cases]) {
    auto const values = ir[ir.as<case_>(each).values];
    auto const number_at = [&](std::size_t index) { return std::int64_t{ir.as<int32_literal>(values[index]).value}; };
    put(mark::open);
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (index != 0) put(mark::fill, "| ");
      write_raw(values[index]);
      std::size_t last = index;
      while (ir.is<int32_literal>(values[index]) && last + 1 < values.size() &&
             number_at(last + 1) == number_at(last) + 1)
        ++last;
      if (last >= index + 2) {
        index = last;
        put("..=", values[last]);
      }
    }
    put(mark::close);
    write_arm(ir.as<case_>(each).body, to);
  }
  put('_');
  write_arm(otherwise, to);
  end_block();
}

}  // namespace tempest::rust
