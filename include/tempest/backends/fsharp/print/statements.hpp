// F#'s blocks. `exits` has left each `return` at the end of its function, where it is only its value.
#pragma once

#include <tempest/backends/fsharp/print/expressions.hpp>

namespace tempest::fsharp {

inline void translator::parameter_list(std::span<symbol const> parameters, bool is_curried) {
  auto const one = [&](std::size_t index) { put(parameters[index], ": "), annotation(ir[parameters[index]].type); };
  if (!is_curried) return separated("(", parameters.size(), ")", one);
  if (parameters.empty()) put(" ()");
  for (std::size_t index = 0; index < parameters.size(); ++index) put(" ("), one(index), put(')');
}

inline void translator::copy_assigned(std::span<symbol const> parameters) {
  for (symbol const parameter : parameters) {
    if (ir[parameter].is(trait::assigned)) line("let mutable ", parameter, " = ", parameter);
  }
}

inline void translator::function_body(std::span<symbol const> parameters, ref body, type result) {
  auto const steps = tempest::detail::statements_of(ir, body);
  put(" =");
  if (steps.size() == 1 && ir.is<return_>(steps[0]) && ir.height_of(steps[0]) <= 3 && parameters.size() <= 1) {
    return right_side(ir.as<return_>(steps[0]).value);
  }
  out.open_block();
  ++blocks_;
  copy_assigned(parameters);
  statements(steps, {result != type::void_});
  --blocks_;
  out.close_block();
}

inline void translator::indented(std::span<ref const> steps, ending end) {
  out.open_block();
  ++blocks_;
  statements(steps, end);
  --blocks_;
  out.close_block();
}

/// A block, an `if_` statement or an expression, at the start of a line.
inline void translator::side(ref body, ending end) {
  if (ir.is<block>(body) || !present(body)) return statements(tempest::detail::statements_of(ir, body), end);
  bool const is_statement = ir.type_of(body) == type::void_ || ir.type_of(body) == type::never;
  is_statement ? statement(body, end) : value(body);
}

inline void translator::leading(std::span<ref const> steps) {
  for (std::size_t index = 0; index < steps.size(); ++index) {
    symbol const declared = ir.is<let>(steps[index]) ? ir.as<let>(steps[index]).variable : symbol::none;
    if (ir[declared].is(starts_with_next) && index + 1 < steps.size()) {
      write_joined_let(declared, steps[++index]);
    } else {
      statement(steps[index], {});
    }
  }
}

inline void translator::statements(std::span<ref const> steps, ending end) {
  if (steps.empty()) return line("()");
  leading(steps.first(steps.size() - 1));
  statement(steps.back(), {end.has_value, end.local, true});
  if (ir.is<let, local_function>(steps.back()) && !present(variable_set_by(ir, steps.back()))) line("()");
}

inline bool translator::takes_lines(ref value) const {
  return ir.is<match_>(value) || (ir.is<if_>(value) && ir.height_of(value) > 3);
}

/// On lines of its own, in a place whose type F# knows.
inline void translator::value(ref node) {
  if (takes_lines(node)) return statement(node, {true});
  whole(coerced(node));
  line();
}

inline void translator::right_side(ref value) {
  if (takes_lines(value)) return indented({&value, 1}, {true});
  put(mark::open, mark::gap);
  whole(coerced(value));
  line(mark::close);
}

/// Writes a `let` without a value, and the `next` statement, which gives it one, as one `let`.
inline void translator::write_joined_let(symbol variable, ref next) {
  put(ir[variable].is(is_reassigned) ? "let mutable " : "let ", variable, ": ");
  annotation(ir[variable].type);
  put(" =");
  indented({&next, 1}, {true, variable});
}

inline void translator::local(let node) {
  type const declared = ir[node.variable].type;
  put(ir[node.variable].is(trait::assigned) ? "let mutable " : "let ", node.variable);
  if (!present(node.value)) return put(" = Unchecked.defaultof<"), annotation(declared), line('>');
  if (!shows_its_type(node.value) || takes_lines(node.value) || ir.is<upcast>(node.value))
    put(": "), annotation(declared);
  put(" =");
  right_side(node.value);
}

/// Only `&&` and `||` may start a line here.
inline void translator::condition(ref test) { expression(test, ir.is<and_, or_>(test) ? prec::lowest : prec::or_); }

/// Deep within a function, what would be the last branch goes unindented, as after an early return.
inline bool translator::stays_level(ending end) const {
  constexpr word deep = 12;
  return end.is_last && blocks_ > deep;
}

inline void translator::choice(if_ node, ending end) {
  if (ir.is<succeeds>(node.condition)) return write_tested_attempt(node, end);
  auto const branch = [&](ref body) {
    out.open_block();
    ++blocks_;
    side(body, end);
    --blocks_;
    out.close_block();
  };
  if (stays_level(end) && !present(node.otherwise)) {
    put("if "), condition(factory(ir).negate(node.condition)), line(" then () else");
    return side(node.then, end);
  }
  put("if "), condition(node.condition);
  for (put(" then"), branch(node.then); ir.is<if_>(node.otherwise); put(" then"), branch(node.then)) {
    node = ir.as<if_>(node.otherwise);
    put("elif "), condition(node.condition);
  }
  if (!present(node.otherwise)) return;
  put("else");
  stays_level(end) ? (line(), side(node.otherwise, end)) : branch(node.otherwise);
}

/// From the `->` on.
inline void translator::arm(ref body, ending end, bool is_last) {
  put(" ->");
  ref const only = sole_part(ir, body);
  if (!present(body) || (ir.is<block>(only) && !present(ir.as<block>(only).statements))) return line(" ()");
  if (ir.is<return_>(only)) return right_side(ir.as<return_>(only).value);
  if (ir.is<assign>(only) && first_symbol(ir, only) == end.local) return right_side(ir.as<assign>(only).value);
  if (ir.is<panic, bubble>(only)) return put(' '), statement(only, end);
  if (!ir.is<block>(body)) return right_side(body);
  auto const steps = ir[ir.as<block>(body).statements];
  is_last&& stays_level(end) ? (line(), statements(steps, end)) : indented(steps, end);
}

inline void translator::choice(switch_ node, ending end) {
  put("match "), flat(node.subject, prec::or_), line(" with");
  for (ref const each : ir[node.cases]) {
    auto const values = ir[ir.as<case_>(each).values];
    for (ref const& literal : values) {
      if (&literal != values.data())
        ir.is<string_literal>(literal) || (&literal - values.data()) % 8 == 0 ? line() : put(' ');
      put("| ", literal);
    }
    arm(ir.as<case_>(each).body, end);
  }
  put("| _");
  arm(node.otherwise, end, true);
}

inline void translator::attempt(try_ node, ending end) {
  put("try");
  indented(tempest::detail::statements_of(ir, node.body), end);
  fill("with :? `BubbleException` ->");
  indented(tempest::detail::statements_of(ir, node.handler), end);
}

/// For an `if_` whose condition is a `succeeds`. The variable holds a `Nullable`, and for a map an entry within that.
inline void translator::write_tested_attempt(if_ node, ending end) {
  auto const [found, tried] = ir.as<succeeds>(node.condition);
  auto const [id, operands] = ir.as<operation>(tried);
  found_values_[found] = id == op::map_get ? ".Value.Value" : ".Value";
  bool const outer = std::exchange(out.is_unbreakable, true);
  put("match ");
  fill(dotnet::nullable_attempt(id), ir[operands]);
  line(" with");
  out.is_unbreakable = outer;
  put("| ", found, " when ", found, ".HasValue");
  arm(node.then, end);
  put("| _");
  arm(node.otherwise, end, true);
}

/// The range includes its end, and taking one from the least Int32 would wrap.
inline void translator::count(for_range loop) {
  constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();
  bool const outer = std::exchange(out.is_unbreakable, true);
  put("for ", loop.variable, " in ");
  if (ir.is<int32_literal>(loop.limit) && ir.as<int32_literal>(loop.limit).value != least) {
    put(bound{loop.from, prec::additive}, " .. "), number(ir.as<int32_literal>(loop.limit).value - 1);
  } else if (is_operation(ir, loop.limit, op::list_length)) {
    put(bound{loop.from, prec::additive}, " .. ", loop.limit, " - 1");
  } else {
    fill("`Ints`.Range($0, $1)", std::array{loop.from, loop.limit});
  }
  out.is_unbreakable = outer;
  put(" do");
  indented(tempest::detail::statements_of(ir, loop.body), {});
}

inline void translator::each(for_each loop) {
  put("for ", loop.variable, " in "), receiver(loop.sequence);
  put(ir.type_of(loop.sequence) == type::string ? ".CodePoints() do" : ".Items() do");
  indented(tempest::detail::statements_of(ir, loop.body), {});
}

inline void translator::statement(ref node, ending end) {
  switch (ir.kind_id(node)) {
    case id_of<let>:
      if (!present(variable_set_by(ir, node))) return local(ir.as<let>(node));
      if (end.has_value) return value(ir.as<let>(node).value);
      [[fallthrough]];
    case id_of<assign>: {
      symbol const variable = first_symbol(ir, node);
      ref const given = tempest::field<"value", let, assign>(ir, node);
      if (variable == end.local) return value(given);
      put(variable, " <-");
      if (storages.at(variable) != storage::boxed) return right_side(given);
      return put(" box ("), flat(given), put(": ", ir[variable].type), line(')');
    }
    case id_of<set_field>: {
      auto const [object, field, given] = ir.as<set_field>(node);
      instantiation const where{field, ir.type_of(object)};
      member(object, field), put(" <-");
      if (!is_reheld(ir, ir[field].type, where)) return right_side(given);
      return put(' '), reheld(ir[field].type, where, true, [&, part = given] { put(part); }), line();
    }
    case id_of<local_function>: {
      auto const [function, closure] = ir.as<local_function>(node);
      auto const [parameters, body] = ir.as<lambda>(closure);
      put("let ", function), parameter_list(ir[parameters], true), put(" : ", ir[ir.type_of(closure)].result);
      return function_body(ir[parameters], body, ir[ir.type_of(closure)].result);
    }
    case id_of<return_>: return value(ir.as<return_>(node).value);
    case id_of<if_>: return choice(ir.as<if_>(node), end);
    case id_of<switch_>: return choice(ir.as<switch_>(node), end);
    case id_of<match_>: return choice(ir.as<match_>(node), end);
    case id_of<try_>: return attempt(ir.as<try_>(node), end);
    case id_of<bubble>: return fill("raise (`BubbleException`())"), line();
    case id_of<panic>: {
      name const message = ir.as<panic>(node).message;
      return fill("raise (`PanicException`($0))", factory(ir).string(present(message) ? ir[message] : "panic")), line();
    }
    case id_of<for_range>: count(ir.as<for_range>(node)); break;
    case id_of<for_each>: each(ir.as<for_each>(node)); break;
    case id_of<while_>:
      put("while "), condition(ir.as<while_>(node).condition), put(" do");
      indented(tempest::detail::statements_of(ir, ir.as<while_>(node).body), {});
      break;
    default: ir.type_of(node) == type::void_ ? whole(node) : (expression(node), put(" |> ignore")); line();
  }
  if (end.has_value) fill("raise (`PanicException`(\"unreachable\"))"), line();
}

}  // namespace tempest::fsharp
