// F#'s blocks. `exits` has left each `return` at the end of its function, where it is only its value.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include <tempest/backends/fsharp/print/expressions.hpp>

namespace tempest::fsharp {

inline void translator::open_block() {
  out.open_block();
  ++blocks_;
}

inline void translator::close_block() {
  --blocks_;
  out.close_block();
}

// Functions.

inline void translator::write_parameters(std::span<symbol const> parameters, bool is_curried) {
  if (!is_curried) {
    return separated("(", parameters.size(), ")", [&](std::size_t index) { write_annotated(parameters[index]); });
  }
  if (parameters.empty()) put(" ()");
  for (symbol const parameter : parameters) {
    put(" (");
    write_annotated(parameter);
    put(')');
  }
}

inline void translator::rebind_parameters(std::span<symbol const> parameters) {
  for (symbol const parameter : parameters) {
    bool const is_assigned = ir[parameter].is(trait::assigned);
    if (ir[parameter].is(trait::copied)) {
      put(is_assigned ? "let mutable " : "let ", parameter, " = ");
      write_own_copy(ir[parameter].type, ir.spelling(parameter));
      line();
    } else if (is_assigned) {
      line("let mutable ", parameter, " = ", parameter);
    }
  }
}

inline void translator::write_own_copy_or_null(type held, std::string_view value) {
  put(value, " |> Option.map (", item_lambda);
  write_own_copy(held, "item");
  put(')');
}

inline void translator::write_function_body(std::span<symbol const> parameters, ref body, type result, bool loads) {
  auto const steps = steps_of(ir, body);
  put(" =");
  bool const has_plain_start =
      !loads && parameters.size() <= 1 && (parameters.empty() || !ir[parameters[0]].is(trait::copied));
  if (has_plain_start && steps.size() == 1 && ir.is<return_>(steps[0]) && ir.height_of(steps[0]) <= 3) {
    return write_right_side(ir.as<return_>(steps[0]).value);
  }
  open_block();
  if (loads) line(load_call);
  rebind_parameters(parameters);
  write_statements(steps, {result != type::void_});
  close_block();
}

inline void translator::write_local_function(local_function node) {
  auto const [parameters, body] = ir.as<lambda>(node.value);
  type const result = ir[ir.type_of(node.value)].result;
  put("let ", node.function);
  write_parameters(ir[parameters], true);
  put(" : ", result);
  write_function_body(ir[parameters], body, result);
}

// Runs of statements.

inline void translator::write_indented(std::span<ref const> steps, ending end) {
  open_block();
  write_statements(steps, end);
  close_block();
}

inline void translator::write_leading(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    symbol const declared = ir.is<let>(steps[index]) ? ir.as<let>(steps[index]).variable : symbol::none;
    if (ir[declared].is(starts_with_next) && index + 1 < steps.size()) {
      write_joined_let(declared, steps[++index]);
    } else {
      write_statement(steps[index], {});
    }
  }
}

inline void translator::write_statements(std::span<ref const> steps, ending end) {
  if (steps.empty()) return line("()");
  write_leading(steps.first(steps.size() - 1));
  write_statement(steps.back(), {end.has_value, end.local, true});
  if (ir.is<let, local_function>(steps.back()) && !present(variable_set_by(ir, steps.back()))) line("()");
}

// Values, and the statements that store them.

inline bool translator::takes_lines(ref value) const {
  return ir.is<match_>(value) || (ir.is<if_>(value) && ir.height_of(value) > 3);
}

/// On lines of its own, in a place whose type F# knows.
inline void translator::write_value(ref node) {
  if (takes_lines(node)) return write_statement(node, {true});
  write_whole(without_plain_upcast(node));
  line();
}

inline void translator::write_right_side(ref value) {
  if (takes_lines(value)) return write_indented({&value, 1}, {true});
  put(mark::open, mark::gap);
  write_whole(without_plain_upcast(value));
  line(mark::close);
}

/// Writes a `let` without a value, and the `next` statement, which gives it one, as one `let`.
inline void translator::write_joined_let(symbol variable, ref next) {
  put(ir[variable].is(is_reassigned) ? "let mutable " : "let ");
  write_annotated(variable);
  put(" =");
  write_indented({&next, 1}, {true, variable});
}

inline void translator::write_local(let node) {
  // A struct can change only within a mutable local.
  put(ir[node.variable].is(trait::assigned) || ir.is<dotnet::counted_list>(node.value) ? "let mutable " : "let ");
  if (!present(node.value)) {
    put(node.variable);
    write_generic(" = Unchecked.defaultof", std::array{ir[node.variable].type});
    return line();
  }
  if (shows_its_type(node.value) && !takes_lines(node.value) && !ir.is<upcast>(node.value)) {
    put(node.variable);
  } else {
    write_annotated(node.variable);
  }
  put(" =");
  write_right_side(node.value);
}

inline void translator::write_store(symbol variable, ref value, ending end) {
  if (variable == end.local) return write_value(value);
  put(variable, " <-");
  if (storages.at(variable) != storage::boxed) return write_right_side(value);
  put(" box (");
  write_flat(value);
  line(": ", ir[variable].type, ')');
}

inline void translator::write_field_store(set_field node) {
  instantiation const where{node.field, ir.type_of(node.object)};
  write_member(node.object, node.field);
  put(" <-");
  if (!is_reheld(ir, ir[node.field].type, where)) return write_right_side(node.value);
  put(' ');
  write_reheld(ir[node.field].type, where, true, [&] { put(node.value); });
  line();
}

// Choices.

/// Only `&&` and `||` may start a line here.
inline void translator::write_condition(ref test) {
  expression(test, ir.is<and_, or_>(test) ? prec::lowest : prec::or_);
}

inline void translator::write_negation(ref test) {
  one_line const guard(out, !is_operation(ir, test, op::boolean_not));
  if (ir.is<operation>(test)) {
    auto const [id, operands] = ir.as<operation>(test);
    if (id == op::boolean_not) return write_condition(ir[operands].front());
    if (opposite_of(id) != id) return write(operation{opposite_of(id), operands}, test, prec::or_);
  }
  if (!try_write_opposite(test, prec::or_)) fill("not $a0", test);
}

/// Deep within a function, what would be the last branch goes unindented, as after an early return.
inline bool translator::stays_level(ending end) const {
  constexpr word deep = 12;
  return end.is_last && blocks_ > deep;
}

/// A block, an `if_` statement or an expression, at the start of a line.
inline void translator::write_side(ref body, ending end) {
  if (ir.is<block>(body) || !present(body)) return write_statements(steps_of(ir, body), end);
  if (ir.type_of(body) == type::void_ || ir.type_of(body) == type::never) return write_statement(body, end);
  write_value(body);
}

/// Ends the line, and writes a side indented.
inline void translator::write_branch(ref body, ending end) {
  open_block();
  write_side(body, end);
  close_block();
}

inline void translator::write_if(if_ node, ending end) {
  if (ir.is<succeeds>(node.condition)) return write_tested_attempt(node, end);
  put("if ");
  if (stays_level(end) && !present(node.otherwise)) {
    write_negation(node.condition);
    line(" then () else");
    return write_side(node.then, end);
  }
  while (true) {
    write_condition(node.condition);
    put(" then");
    write_branch(node.then, end);
    if (!ir.is<if_>(node.otherwise)) break;
    node = ir.as<if_>(node.otherwise);
    put("elif ");
  }
  if (!present(node.otherwise)) return;
  put("else");
  if (!stays_level(end)) return write_branch(node.otherwise, end);
  line();
  write_side(node.otherwise, end);
}

/// From the `->` on.
inline void translator::write_arm_body(ref body, ending end, bool is_last) {
  put(" ->");
  ref const only = sole_part(ir, body);
  if (!present(body) || (ir.is<block>(only) && !present(ir.as<block>(only).statements))) return line(" ()");
  if (ir.is<return_>(only)) return write_right_side(ir.as<return_>(only).value);
  if (ir.is<assign>(only) && ir.as<assign>(only).variable == end.local) {
    return write_right_side(ir.as<assign>(only).value);
  }
  if (ir.is<panic, bubble>(only)) {
    put(' ');
    return write_statement(only, end);
  }
  if (!ir.is<block>(body)) return write_right_side(body);
  if (!is_last || !stays_level(end)) return write_indented(steps_of(ir, body), end);
  line();
  write_statements(steps_of(ir, body), end);
}

inline void translator::write_switch(switch_ node, ending end) {
  constexpr std::size_t numbers_in_a_line = 8;
  line("match ", bound{node.subject, prec::or_}, " with");
  for (ref const each : ir[node.cases]) {
    auto const values = ir[ir.as<case_>(each).values];
    for (std::size_t index = 0; index < values.size(); ++index) {
      bool const starts_line = ir.is<string_literal>(values[index]) || index % numbers_in_a_line == 0;
      if (starts_line && index != 0) line();
      put(starts_line ? "| " : " | ", values[index]);
    }
    write_arm_body(ir.as<case_>(each).body, end);
  }
  put("| _");
  write_arm_body(node.otherwise, end, true);
}

// Failure.

inline void translator::write_panic(std::string_view message) {
  fill("raise (`PanicException`(");
  string(message);
  line("))");
}

inline void translator::write_raise(bubble node) {
  one_line const guard(out);
  if (present(node.error)) {
    fill("raise $a0", without_plain_upcast(node.error));
  } else {
    fill("raise (`BubbleException`())");
  }
  line();
}

inline void translator::write_try(try_ node, ending end) {
  symbol const caught = caught_variable(ir, node.handler);
  put("try");
  write_indented(steps_of(ir, node.body), end);
  put("with :? ");
  write_caught_class(caught);
  if (ir[caught].is(trait::read)) put(" as ", caught);
  put(" ->");
  write_indented(steps_of(ir, node.handler).subspan(present(caught) ? 1 : 0), end);
}

/// For an `if_` whose condition is a `succeeds`.
inline void translator::write_tested_attempt(if_ node, ending end) {
  succeeds const test = ir.as<succeeds>(node.condition);
  {
    one_line const guard(out);
    put("match ");
    write_attempt(test);
  }
  line(" with");
  put("| ", test.variable, " when ", test.variable, ".HasValue");
  write_arm_body(node.then, end);
  put("| _");
  write_arm_body(node.otherwise, end, true);
}

// Loops.

/// F#'s range includes its end, and taking one from the least Int32 would wrap.
inline void translator::write_range(for_range loop) {
  constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();
  one_line const guard(out);
  if (ir.is<int32_literal>(loop.limit) && !is_int32_literal(ir, loop.limit, least)) {
    put(bound{loop.from, prec::additive}, " .. ");
    number(ir.as<int32_literal>(loop.limit).value - 1);
  } else if (is_operation(ir, loop.limit, op::list_length)) {
    put(bound{loop.from, prec::additive}, " .. ", loop.limit, " - 1");
  } else {
    fill("`Ints`.Range($0, $1)", std::array{loop.from, loop.limit});
  }
}

inline void translator::write_loop(ref loop) {
  if (ir.is<while_>(loop)) {
    put("while ");
    write_condition(ir.as<while_>(loop).condition);
  } else if (ir.is<for_range>(loop)) {
    put("for ", ir.as<for_range>(loop).variable, " in ");
    write_range(ir.as<for_range>(loop));
  } else {
    for_each const each = ir.as<for_each>(loop);
    put("for ", each.variable, " in ");
    receiver(each.sequence);
    put(ir.type_of(each.sequence) == type::string ? ".CodePoints()" : ".Items()");
  }
  put(" do");
  write_indented(steps_of(ir, body_of_loop(ir, loop)), {});
}

inline void translator::write_statement(ref node, ending end) {
  switch (ir.kind_id(node)) {
    case id_of<let>: {
      let const binding = ir.as<let>(node);
      if (ir[binding.variable].role != role::variable) return write_local(binding);
      if (end.has_value) return write_value(binding.value);
      return write_store(binding.variable, binding.value, end);
    }
    case id_of<assign>: return write_store(ir.as<assign>(node).variable, ir.as<assign>(node).value, end);
    case id_of<set_field>: return write_field_store(ir.as<set_field>(node));
    case id_of<local_function>: return write_local_function(ir.as<local_function>(node));
    case id_of<return_>: return write_value(ir.as<return_>(node).value);
    case id_of<if_>: return write_if(ir.as<if_>(node), end);
    case id_of<switch_>: return write_switch(ir.as<switch_>(node), end);
    case id_of<match_>: return write_match(ir.as<match_>(node), end);
    case id_of<try_>: return write_try(ir.as<try_>(node), end);
    case id_of<bubble>: return write_raise(ir.as<bubble>(node));
    case id_of<panic>: {
      name const message = ir.as<panic>(node).message;
      return write_panic(ir[present(message) ? message : ir.plain_panic]);
    }
    default: break;
  }
  if (is_loop(ir, node)) {
    write_loop(node);
  } else if (ir.type_of(node) == type::void_) {
    write_whole(node);
    line();
  } else {
    line(node, " |> ignore");
  }
  if (end.has_value) write_panic("unreachable");
}

}  // namespace tempest::fsharp
