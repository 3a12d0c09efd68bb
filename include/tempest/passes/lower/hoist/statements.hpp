// How `hoist` lowers a node whose value is dropped, returned or assigned.
#pragma once

#include <tempest/passes/lower/hoist/hoister.hpp>

namespace tempest::detail {

inline ref hoister::lower_function_body(ref body, bool may_finish) {
  if (ir_.is<coroutine>(body)) {
    return remake(body, coroutine{lower_function_body(ir_.as<coroutine>(body).body, true)}, ir_.type_of(body));
  }
  destination to;
  if (may_finish) to.next.how = jump::kind::finish;
  ref const lowered = lower_branch(body, to);
  live_ = true;
  return lowered;
}

inline void hoister::send(ref node, destination to) {
  if (!live_) return;
  ir_.look_ahead_of_statement(node);
  if (is_valueless(ir_.type_of(node))) to = {.next = to.how == destination::use::returned ? jump{} : to.next};
  bool const is_dropped = to.how == destination::use::dropped;
  position const outer = std::exchange(make_.at, ir_.position_of(node));
  switch (ir_.kind_id(node)) {
    case id_of<block>: send_block(ir_.as<block>(node), to); break;
    case id_of<let>: send_let(node); break;
    case id_of<assign>: {
      auto const [variable, assigned] = ir_.as<assign>(node);
      if (is_settled(assigned) && !ir_.is<if_>(assigned)) {
        if (!is_read_of(ir_, assigned, variable)) emit(node);
      } else {
        send(assigned, {destination::use::assigned, variable, false, to.next});
      }
      break;
    }
    case id_of<return_>: {
      ref const result = ir_.as<return_>(node).value;
      if (!present(result)) {
        if (to.next.how != jump::kind::finish) emit(node);
      } else if (is_settled(result) && !ir_.is<if_>(result)) {
        emit(node);
      } else {
        send(result, {destination::use::returned});
      }
      break;
    }
    case id_of<break_>:
    case id_of<continue_>: send_jump(node, to.next); break;
    case id_of<labelled>: send_labelled(node, to.next); break;
    case id_of<while_>: send_while(node, to.next); break;
    case id_of<for_>: send_for(node, to.next); break;
    case id_of<do_while>: send_do(node, to.next); break;
    case id_of<for_range>:
    case id_of<for_each>: send_walk(node, to.next); break;
    case id_of<switch_>: send_switch(node, to); break;
    case id_of<try_>: send_handled(node, ir_.as<try_>(node).body, ir_.as<try_>(node).handler, to); break;
    case id_of<if_>:
    case id_of<and_>:
    case id_of<or_>:
    case id_of<coalesce>:
    case id_of<or_else>:
      if (!is_dropped && !(to.is_branch && ir_.is<if_>(node)) && stays_expression(node)) {
        deliver(lower_value(node), to);
      } else if (ir_.is<if_>(node)) {
        send_if(node, to);
      } else if (ir_.is<or_else>(node)) {
        send_handled(node, ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback, to);
      } else if (!ir_.is<coalesce>(node)) {
        send_logic(node, to);
      } else if (ref const test = as_conditional(node); present(test)) {
        send(test, to);
      }
      break;
    default: deliver(is_settled(node) ? node : ir_.is<lambda>(node) ? lower_value(node) : lower_operands(node), to);
  }
  make_.at = outer;
}

inline void hoister::deliver(ref expression, destination to) {
  if (!present(expression)) return;
  if (to.how == destination::use::dropped) return discard(expression);
  if (to.how == destination::use::returned) return emit(make_.give(expression));
  if (!is_read_of(ir_, expression, to.variable)) emit(make_.write(to.variable, expression));
}

/// Keeps only the parts that do something. The children are lowered already.
inline void hoister::discard(ref expression) {
  effects const own =
      ir_.is<operation>(expression) ? about(ir_.as<operation>(expression).id).does : ir_.kind_of(expression).does;
  if (ir_.is<or_else>(expression)) return send(expression, {});
  if (any(own, effects::statement) || !is_harmless(own) || ir_.kind_id(expression) >= first_extension_id) {
    emit(expression);
    if (!live_ && !any(own, effects::statement)) emit(make_(panic{}, type::never));
  } else if (!is_harmless(ir_.effects_of(expression))) {
    if (ir_.is<if_, and_, or_, coalesce>(expression)) return send(expression, {});
    ir_.for_children(expression, [&](ref part) { discard(part); });
  }
}

inline void hoister::send_block(block node, destination to) {
  auto const items = ir_[node.statements];
  for (std::size_t index = 0; index < items.size() && live_; ++index) {
    bool const is_last = index + 1 == items.size() && !present(node.value);
    send(items[index], {.next = is_last ? to.next : jump{}});
  }
  if (present(node.value)) send(node.value, to);
}

inline void hoister::send_let(ref node) {
  auto [variable, initial] = ir_.as<let>(node);
  if (!present(initial) || (is_settled(initial) && !ir_.is<if_>(initial))) return emit(node);
  while (ir_.is<block>(initial) && present(ir_.as<block>(initial).value)) {
    send_block({ir_.as<block>(initial).statements}, {});
    initial = ir_.as<block>(initial).value;
  }
  if (live_ && ir_.is<coalesce>(initial) && !stays_expression(initial)) initial = as_conditional(initial);
  bool const is_global = ir_[variable].role == role::variable;
  // A closure may need its variable to be assigned just once, and a module's variable needs its value at once.
  if (!live_ || is_global || closures_.is_captured(variable) || !ir_.is<if_, switch_, or_else, and_, or_>(initial) ||
      is_valueless(ir_.type_of(initial)) || is_guard(initial) || stays_expression(initial)) {
    if (ref const result = lower_value(initial); present(result))
      emit(remake(node, let{variable, result}, type::void_));
    return;
  }
  std::size_t const mark = out_.size();
  flags const before = std::exchange(ir_[variable].flags, ir_[variable].flags | flags::mutable_);
  send(initial, {destination::use::assigned, variable, true});
  // The first statement that may assign it comes next, and if that does nothing else, the two join.
  auto first = out_.begin() + static_cast<std::ptrdiff_t>(mark);
  auto const assigns_it = [&](ref part) { return ir_.is<assign>(part) && first_symbol(ir_, part) == variable; };
  first = std::find_if(first, out_.end(), [&](ref statement) {
    bool found = false;
    walk(ir_, statement, search::for_effects(effects::assigns), [&](ref part) { found = found || assigns_it(part); });
    return found;
  });
  if (first == out_.end()) return;
  bool const is_constant = first + 1 == out_.end() && assigns_it(*first);
  if (is_constant) ir_[variable].flags = before;
  has_stale_reads_ = has_stale_reads_ || ir_[variable].flags != before;
  if (!assigns_it(*first)) {
    out_.insert(first, remake(node, let{variable}, type::void_));
    return;
  }

  *first = remake(node, let{variable, ir_.as<assign>(*first).value}, type::void_);
}

inline void hoister::send_if(ref node, destination to) {
  if_ choice = ir_.as<if_>(node);
  choice.condition = lower_value(choice.condition);
  if (!live_) return;
  if (ir_.is<boolean_literal>(choice.condition)) {
    ref const taken = is_boolean(ir_, choice.condition, true) ? choice.then : choice.otherwise;
    if (present(taken)) send(taken, to);
    return;
  }
  to.is_branch = true;
  choice.then = lower_branch(choice.then, to);
  bool const then_completes = live_;
  choice.otherwise = present(choice.otherwise) ? lower_branch(choice.otherwise, to) : ref::none;
  live_ = live_ || then_completes || !present(choice.otherwise);
  choice = tidied(make_, choice);
  if (statements_of(ir_, choice.then).empty()) return discard(choice.condition);
  emit(remake(node, choice, type_of_choice(choice.then, choice.otherwise)));
}

inline void hoister::send_logic(ref node, destination to) {
  bool const is_and = ir_.is<and_>(node);
  ref left = lower_value(field<"left", and_, or_>(ir_, node));
  if (!present(left)) return;
  ref const right = field<"right", and_, or_>(ir_, node);
  if (to.is_fresh && !ir_.is<boolean_literal>(left)) {
    emit(make_.write(to.variable, left));
    left = make_.read(to.variable);
  } else if (to.how == destination::use::returned) {
    send(make_.branch(is_and ? make_.negate(left) : left, make_.give(make_.boolean(!is_and))), {});
    return send(right, to);
  }
  bool const is_delivered = to.how == destination::use::dropped || is_read_of(ir_, left, to.variable);
  ref const settled = is_delivered ? ref::none : make_.boolean(!is_and);
  send_if(make_(if_{is_and ? left : make_.negate(left), right, settled}, type::void_), to);
}

inline void hoister::send_switch(ref node, destination to) {
  switch_ choice = ir_.as<switch_>(node);
  choice.subject = lower_value(choice.subject);
  if (!live_) return;
  if (!present(choice.cases)) {
    discard(choice.subject);
    if (present(choice.otherwise)) send(choice.otherwise, to);
    return;
  }
  bool completes = !present(choice.otherwise);
  std::vector<case_> arms;
  for (ref const arm : ir_[choice.cases]) {
    arms.push_back({ir_.as<case_>(arm).values, lower_branch(ir_.as<case_>(arm).body, to)});
    completes = completes || live_;
  }
  if (present(choice.otherwise)) {
    choice.otherwise = lower_branch(choice.otherwise, to);
    completes = completes || live_;
    if (statements_of(ir_, choice.otherwise).empty()) choice.otherwise = ref::none;
  }
  live_ = completes;
  bool const ends = std::all_of(arms.begin(), arms.end(),
                                [&](case_ arm) { return type_of_choice(arm.body, choice.otherwise) == type::never; });
  type const result = ends ? type::never : type::void_;
  std::size_t next = 0;
  choice.cases = map_items(ir_, choice.cases, [&](ref arm) { return remake(arm, arms[next++], result); });
  emit(remake(node, choice, result));
}

inline void hoister::send_handled(ref node, ref body, ref handler, destination to) {
  to.is_fresh = false;  // Otherwise a failed body could leave half a value.
  body = lower_branch(body, to);
  bool const completes = live_;
  if (!ir_.has(body, effects::bubbles)) {
    for (ref const statement : statements_of(ir_, body)) emit(statement);
    return;
  }
  handler = lower_branch(handler, to);
  live_ = live_ || completes;
  emit(remake(node, try_{body, handler}, type_of_choice(body, handler)));
}

/// Where leaving a labelled statement equals another jump, that jump stands in and the label goes.
inline void hoister::send_labelled(ref node, jump next) {
  auto const [label, body] = ir_.as<labelled>(node);
  std::size_t const mark = out_.size();
  targets_.push_back({label, false, next});
  send(body, {.next = next.how == jump::kind::none ? jump{jump::kind::leave, label} : next});
  bool const is_left = targets_.back().is_left;
  targets_.pop_back();
  if (!is_left) return;
  live_ = true;
  emit(remake(node, labelled{label, close_block(mark, body)}, type::void_));
}

inline void hoister::send_jump(ref node, jump next) {
  auto const target_of = [&](symbol label) {
    return std::find_if(targets_.rbegin(), targets_.rend(), [&](target const& open) { return open.label == label; });
  };
  jump going{ir_.is<break_>(node) ? jump::kind::leave : jump::kind::repeat, first_symbol(ir_, node)};
  if (auto const open = target_of(going.label); !open->is_loop && open->next.how != jump::kind::none)
    going = open->next;
  if (going == next) return;
  if (going.how == jump::kind::finish) return emit(make_.give());
  auto const loop = std::find_if(targets_.rbegin(), targets_.rend(), [](target const& open) { return open.is_loop; });
  if (loop != targets_.rend() && loop->next == going) {
    if (!present(loop->label)) loop->label = make_.label("loop");
    going = {jump::kind::leave, loop->label};
  }
  if (going.how == jump::kind::leave) {
    target_of(going.label)->is_left = true;
    emit(remake(node, break_{going.label}, type::never));
  } else {
    target_of(going.label)->is_repeated = true;
    emit(remake(node, continue_{going.label}, type::never));
  }
}

/// A loop's condition. One that needs statements becomes `true`, and a test in `prologue`. So does one that never
/// changes, which Java might take for a constant and then reject the code that it cuts off.
inline ref hoister::lower_loop_test(ref condition, symbol& label, std::vector<ref>& prologue) {
  aside test = lower_aside(condition);
  if (test.is_plain() && (ir_.is<boolean_literal>(test.value) || ir_.effects_of(test.value) != effects::none)) {
    return test.value;
  }
  if (!present(label)) label = make_.label("loop");
  prologue = std::move(test.statements);
  if (present(test.value)) prologue.push_back(make_.branch(make_.negate(test.value), make_.leave(label)));
  return make_.boolean(true);
}

inline ref hoister::lower_loop_body(target& loop, ref body, std::span<ref const> prologue) {
  std::size_t const mark = out_.size();
  targets_.push_back(loop);
  for (ref const statement : prologue) send(statement, {});
  send(body, {.next = present(loop.label) ? jump{jump::kind::repeat, loop.label} : jump{}});
  loop = targets_.back();
  targets_.pop_back();
  if (!loop.is_left && !loop.is_repeated) loop.label = symbol::none;
  return close_block(mark, body);
}

inline void hoister::emit_loop(ref loop, target const& used, bool is_endless) {
  emit(loop);
  live_ = used.is_left || !is_endless;
}

inline void hoister::send_while(ref node, jump next) {
  auto const [label, condition, body] = ir_.as<while_>(node);
  target loop{label, true, next};
  std::vector<ref> prologue;
  ref const test = lower_loop_test(condition, loop.label, prologue);
  if (is_boolean(ir_, test, false)) return;
  ref const repeated = lower_loop_body(loop, body, prologue);
  emit_loop(remake(node, while_{loop.label, test, repeated}, type::void_), loop, is_boolean(ir_, test, true));
}

inline void hoister::send_for(ref node, jump next) {
  for_ parts = ir_.as<for_>(node);
  if (present(parts.start)) {
    symbol const variable = ir_.as<let>(parts.start).variable;
    send(std::exchange(parts.start, ref::none), {});
    if (!live_) return;
    bool const fits = ir_.is<let>(out_.back()) && present(ir_.as<let>(out_.back()).value);
    if (fits && !closures_.is_captured(variable)) parts.start = take_output(out_.size() - 1).front();
  }
  parts.steps = ir_.as<block>(lower_branch(make_(block{parts.steps}, type::void_), {})).statements;
  auto const steps = ir_[parts.steps];
  bool const are_simple =
      std::all_of(steps.begin(), steps.end(), [&](ref step) { return is_simple_statement(ir_, step); });
  live_ = true;
  if (steps.empty() || !are_simple) return send(as_while(make_, parts), {.next = next});
  target loop{parts.label, true, next};
  std::vector<ref> prologue;
  parts.condition = lower_loop_test(parts.condition, loop.label, prologue);
  if (is_boolean(ir_, parts.condition, false)) {
    if (present(parts.start)) emit(parts.start);
    return;
  }
  parts.body = lower_loop_body(loop, parts.body, prologue);
  parts.label = loop.label;
  bool const is_endless = is_boolean(ir_, parts.condition, true);
  if (live_ || loop.is_repeated) return emit_loop(remake(node, parts, type::void_), loop, is_endless);
  if (present(parts.start)) emit(parts.start);
  emit_loop(make_(while_{parts.label, parts.condition, parts.body}, type::void_), loop, is_endless);
}

inline void hoister::send_do(ref node, jump next) {
  do_while parts = ir_.as<do_while>(node);
  aside test = lower_aside(parts.condition);
  if (!test.is_plain() || (ir_.effects_of(test.value) == effects::none && !ir_.is<boolean_literal>(test.value))) {
    if (present(test.value) || !test.statements.empty()) {
      ref const last = present(test.value) ? test.value : make_(panic{}, type::never);
      parts.condition = make_(block{ir_.sequence(test.statements), last}, type::boolean);
    }
    return send(as_while(make_, parts), {.next = next});
  }
  target loop{parts.label, true, next};
  ref const body = lower_loop_body(loop, parts.body);
  if (!live_ && !loop.is_repeated) {
    return emit_loop(make_(while_{loop.label, make_.boolean(true), body}, type::void_), loop, true);
  }
  emit_loop(remake(node, do_while{loop.label, body, test.value}, type::void_), loop, is_boolean(ir_, test.value, true));
}

/// For a `for_range` or a `for_each`.
inline void hoister::send_walk(ref node, jump next) {
  ref const body = body_of_loop(ir_, node);
  bool is_ready = !rules_.unordered_operands;
  ir_.for_children(node, [&](ref part) { is_ready = is_ready && (part == body || is_settled(part)); });
  target loop{first_symbol(ir_, node), true, next};
  ref const head = is_ready ? node : lower_operands(rebuild_loop(ir_, node, loop.label, ref::none));
  if (!live_) return;
  ref const repeated = lower_loop_body(loop, body);
  emit_loop(rebuild_loop(ir_, head, loop.label, repeated), loop, false);
}

}  // namespace tempest::detail
