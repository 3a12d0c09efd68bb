// Puts nodes together: blocks, temporaries, returns, guards against bubbling, and constants.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// A node that needs all its operands, or just those up to the first that does not complete.
inline ref checker::strict(ref node) {
  bool cut_short = false;
  ir.for_children(node, [&](ref child) { cut_short = cut_short || ends(child); });
  if (!cut_short) return node;
  sequence code;
  ir.for_children(node, [&](ref child) { append(code, child); });
  return code.items.size() == 1 && ends(code.items[0]) ? code.items[0] : finish(code);
}

inline ref checker::apply(op code, std::initializer_list<ref> operands, type result) {
  return strict(make.apply(code, operands, result));
}

/// Adds a node for its effects alone.
inline void checker::append(sequence& code, ref node) {
  if (!present(node) || code.ended) return;
  if (ir.is<block>(node)) {
    auto const [statements, value] = ir.as<block>(node);
    bool const declares =
        std::ranges::any_of(ir[statements], [this](ref each) { return ir.is<let, local_function>(each); });
    if (!declares) {
      code.items.append(ir[statements]);
      append(code, value);
    } else {
      code.items.push_back(present(value) ? as_statement(node) : node);
    }
  } else if (ir.is<upcast, downcast, some, non_null>(node)) {
    append(code, ref{ir.word_at(node, 0)});
  } else if (ir.has(node, effects::statement) || !is_harmless(ir.effects_of(node))) {
    code.items.push_back(settled(node));
  }
  code.ended = code.ended || ends(node);
}

/// A block, unless there is a value and nothing before it.
inline ref checker::finish(sequence& code, ref value) {
  if (present(value) && !code.ended && code.items.empty()) return value;
  if (present(value) && !code.ended && ir.type_of(value) != type::void_ && !ends(value)) {
    return make(block{ir.sequence(code.items), value}, ir.type_of(value));
  }
  append(code, value);
  return make(block{ir.sequence(code.items)}, code.ended ? type::never : type::void_);
}

/// A block without a value.
inline ref checker::as_statement(ref node) {
  sequence code;
  if (ir.is<block>(node)) {
    if (!present(ir.as<block>(node).value)) return node;
    code.items.append(ir[ir.as<block>(node).statements]);
    node = ir.as<block>(node).value;
  }
  append(code, node);
  return finish(code);
}

inline ref checker::after(ref first, ref value) {
  sequence code;
  append(code, first);
  return finish(code, value);
}

/// Returns `value`, from within its branches unless they are small.
inline void checker::give_back(sequence& code, ref value) {
  if (code.ended || ends(value)) return append(code, value);
  auto const returning = [this](ref part) {
    sequence inner;
    give_back(inner, part);
    return finish(inner);
  };
  position const place = ir.position_of(value);
  if (ir.is<block>(value)) {
    code.items.append(ir[ir.as<block>(value).statements]);
    give_back(code, ir.as<block>(value).value);
  } else if (ir.is<if_>(value) && (ir.has(value, effects::statement) || ir.height_of(value) > 3 ||
                                   ir.is<if_>(ir.as<if_>(value).otherwise))) {
    auto const [test, then, otherwise] = ir.as<if_>(value);
    ref rest = returning(otherwise);
    if (auto const inner = ir[ir.as<block>(rest).statements]; inner.size() == 1 && ir.is<if_>(inner[0]))
      rest = inner[0];
    append(code, ir.add(if_{test, returning(then), rest}, type::never, place));
  } else if (ir.is<switch_>(value)) {
    auto const [subject, cases, otherwise] = ir.as<switch_>(value);
    list const leaving = map_items(ir, cases, [&](ref each) {
      return ir.add(case_{ir.as<case_>(each).values, returning(ir.as<case_>(each).body)}, type::never,
                    ir.position_of(each));
    });
    append(code, ir.add(switch_{subject, leaving, returning(otherwise)}, type::never, place));
  } else {
    append(code, ir.add(return_{value}, type::never, place));
  }
}

/// Whether evaluating it twice in a row is as good as once, and about as cheap.
inline bool checker::is_repeatable(ref value) const {
  while (ir.is<get_field, upcast, downcast, some, non_null>(value)) value = ref{ir.word_at(value, 0)};
  return ir.is<get, boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal,
               function_ref>(value);
}

/// Evaluates `value` now, and gives a node that reads it at any later time.
inline ref checker::hold(sequence& code, ref value, std::string_view hint) {
  if (ends(value)) return append(code, value), value;
  if (is_repeatable(value) && ir.effects_of(value) == effects::none) return value;
  value = settled(value);
  symbol const temporary = make.fresh(hint, ir.type_of(value));
  append(code, make.bind(temporary, value));
  return make.read(temporary);
}

/// A node that bubbles, made legal where it stands. A constant one is trusted to succeed.
inline ref checker::guard(ref node, span where, bool is_constant_call) {
  if (frame_.may_bubble || !ir.has(node, effects::bubbles)) return node;
  ref const fallback = is_constant_call || in_dead_code_
                           ? make(panic{named("a constant expression failed")}, type::never)
                           : fail("UnhandledBubble", where, "this may bubble, and nothing handles it",
                                  "add `orelse`, or declare the function with `throws Bubble`");
  if (ir.is<bubble>(node)) return fallback;
  return make(or_else{node, fallback}, ir.type_of(node));
}

/// A literal, a fixed name for a constant, or an operator or function applied to constants.
inline bool checker::is_constant(ref value) {
  if (ir.is<get>(value)) return present(facts(ir.as<get>(value).variable).constant);
  if (ir.is<call>(value)) {
    declaration const& function = ir[ir.as<call>(value).callee];
    if (function.role != role::function || function.is(flags::connected)) return false;
  } else if (ir.is<operation>(value)) {
    if (ir.as<operation>(value).id >= op::string_builder_new) return false;
  } else if (ir.is<or_else>(value)) {
    return ir.is<panic>(ir.as<or_else>(value).fallback) && is_constant(ir.as<or_else>(value).body);
  } else if (!ir.is<list_literal, concat, and_, or_, some, upcast>(value)) {
    return is_repeatable(value) && ir.height_of(value) == 1;
  }
  bool all = ir.height_of(value) < 16;
  ir.for_children(value, [&](ref child) { all = all && is_constant(child); });
  return all;
}

/// The literal that a constant of simple arithmetic or text comes to. Any other value is itself.
inline ref checker::folded(ref value) {
  if (ir.is<get>(value)) {
    ref const known = facts(ir.as<get>(value).variable).constant;
    return present(known) && ir.height_of(known) == 1 ? known : value;
  }
  if (ir.height_of(value) >= 16) return value;
  if (ir.is<concat>(value)) {
    std::string text;
    for (ref const part : ir[ir.as<concat>(value).parts]) {
      ref const known = folded(part);
      if (!ir.is<string_literal>(known) || text.size() > 1000) return value;
      text += ir[ir.as<string_literal>(known).value];
    }
    return make.string(text);
  }
  if (!ir.is<operation>(value) || !present(ir.as<operation>(value).operands)) return value;
  auto const operands = ir[ir.as<operation>(value).operands];
  ref const left = folded(operands[0]), right = operands.size() == 2 ? folded(operands[1]) : left;
  op const code = ir.as<operation>(value).id;
  if (code == op::boolean_not && ir.is<boolean_literal>(left)) return make.negate(left);
  if (ir.is<int32_literal>(left) && ir.is<int32_literal>(right)) {
    std::int64_t const one = ir.as<int32_literal>(left).value, other = ir.as<int32_literal>(right).value;
    auto const wrapped = [this](std::int64_t wide_value) { return make.int32(static_cast<std::int32_t>(wide_value)); };
    switch (code) {
      case op::int32_add: return wrapped(one + other);
      case op::int32_sub: return wrapped(one - other);
      case op::int32_mul: return wrapped(one * other);
      case op::int32_div_nonzero: return wrapped(one / other);
      case op::int32_shl: return wrapped(one << (other & 31));
      case op::int32_neg: return wrapped(-one);
      case op::int32_to_string: return make.string(std::to_string(one));
      case op::int32_to_int64: return make.int64(one);
      case op::int32_to_float64: return make.float64(static_cast<double>(one));
      default: return value;
    }
  }
  if (!ir.is<float64_literal>(left) || !ir.is<float64_literal>(right)) return value;
  double const one = ir.as<float64_literal>(left).value.get(), other = ir.as<float64_literal>(right).value.get();
  switch (code) {
    case op::float64_add: return make.float64(one + other);
    case op::float64_sub: return make.float64(one - other);
    case op::float64_mul: return make.float64(one * other);
    case op::float64_div_nonzero: return make.float64(one / other);
    case op::float64_neg: return make.float64(-one);
    default: return value;
  }
}

/// `body`, or an error if it nests more deeply than the IR allows.
inline ref checker::within_depth(ref body) {
  if (ir.height_of(body) < store::max_height) return body;
  std::vector<std::pair<ref, word>> pending{{body, 1}};
  while (!pending.empty()) {
    ref const node = pending.back().first;
    word const depth = pending.back().second;
    pending.pop_back();
    if (ir.height_of(node) == store::max_height) {
      ir.for_children(node, [&](ref child) { pending.emplace_back(child, depth + 1); });
    } else if (depth + ir.height_of(node) > max_node_depth - store::max_height) {
      report_nesting(ir.problems, {ir.position_of(node)});
      return make.statements({failed()});
    }
  }
  return body;
}

}  // namespace tempest::temper::detail
