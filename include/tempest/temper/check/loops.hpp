// Checks loops, labels and the jumps that leave them.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline jump_target checker::new_target(name label, bool is_loop) const {
  return {label, is_loop, flow_.mark(), ir.symbol_count()};
}

/// Made on first use, so a loop that nothing jumps to has none.
inline symbol checker::label_of(jump_target& target) {
  if (!present(target.label)) {
    target.label = present(target.called)
                       ? ir.declare({role::label, flags::none, target.called, type::none, symbol::none, make.at})
                       : make.label("loop");
  }
  return target.label;
}

inline ref checker::loop(id source, name label) {
  phrase const& whole = at(source);
  switch (whole.kind) {
    case form::while_:
    case form::do_while: return while_loop(whole, label);
    case form::for_: return for_loop(source, label);
    case form::for_of: return for_of_loop(whole, label);
    case form::block: break;
    case form::error: return failed();
    default:
      return after(expression(source, type::void_),
                   fail("BadLabel", whole.where, "only a loop or a `do` block can have a label"));
  }
  jump_target target = new_target(label, false);
  ref const body = loop_body(source, target);
  if (target.repeats.reached) flow_.arrive_with(target.exits, target.repeats.common);
  flow_.learn(target.exits.common);
  return present(target.label) ? make(labelled{target.label, body}, type::void_) : body;
}

/// Notes in `target` how the body ends, and forgets what was found since its mark.
inline ref checker::loop_body(id body, jump_target& target) {
  targets_.push_back(std::move(target));
  ref const made = as_statement(block_expression(body, type::void_));
  target = std::move(targets_.back());
  targets_.pop_back();
  if (!ends(made)) flow_.arrive(target.repeats, target.mark);
  flow_.forget(target.mark);
  return made;
}

/// `is_endless` if the only ways out are those in `target.exits`.
inline ref checker::leave_loop(ref node, jump_target& target, bool is_endless) {
  for (finding const each : target.repeats.common) {
    if (each.says != finding::kind::touched || !facts(each.subject).fixed ||
        index_of(each.subject) >= target.first_symbol)
      continue;
    report("BadAssignment", {make.at}, "this loop may assign " + shown(ir[each.subject].name) + " more than once",
           "declare it with `var`");
  }
  if (is_endless && !target.exits.reached) return make(block{ir.sequence({node})}, type::never);
  if (!is_endless) flow_.arrive_with(target.exits, {}), flow_.arrive_with(target.exits, target.repeats.common);
  flow_.learn(target.exits.common);
  return node;
}

inline bool is_true(store const& ir, ref value) {
  return ir.is<boolean_literal>(value) && ir.as<boolean_literal>(value).value == truth::yes;
}

inline ref checker::while_loop(phrase const& whole, name label) {
  if (whole.kind == form::while_) {
    outcome const test = condition(whole.child(0));
    jump_target target = new_target(label);
    flow_.learn(test.yes);
    ref const body = loop_body(whole.child(1), target);
    if (ends(test.value)) return test.value;
    return leave_loop(make(while_{target.label, test.value, body}, type::void_), target, is_true(ir, test.value));
  }
  jump_target target = new_target(label);
  ref const body = loop_body(whole.child(1), target);
  flow_.learn(target.repeats.common);
  ref const test = condition(whole.child(0)).value;
  if (!is_true(ir, test)) flow_.arrive(target.exits, target.mark);
  flow_.forget(target.mark);
  if (!present(target.label) && ends(body)) return body;

  return leave_loop(make(do_while{target.label, body, test}, type::void_), target, true);
}

/// Whether it is `for (var i = a; i < b; ++i)`, and nothing else assigns or captures `i`, nor does `b` use it.
inline bool checker::is_counted(id source) {
  phrase const& whole = at(source);
  auto const starts = at(whole.list(0)), parts = at(whole.list(1));
  if (starts.size() != 1 || parts.size() != 2 || at(starts[0]).kind != form::variable) return false;
  declared const& counter = parts_of(starts[0]);
  auto const is_counter = [&](id one) { return at(one).kind == form::name && at(one).text(0) == counter.text; };
  phrase const &test = at(parts[0]), &step = at(parts[1]);
  bool const adds_one =
      step.sign == tok::increment || (step.kind == form::assign && step.sign == tok::plus &&
                                      at(step.child(1)).kind == form::int32 && at(step.child(1)).bits() == 1);
  if (!counter.modifiers.has(modifier::var) || !present(counter.value) || test.kind != form::binary ||
      test.sign != tok::less || !is_counter(test.child(0)) || !adds_one || !is_counter(step.child(0))) {
    return false;
  }
  for (word index = index_of(test.child(0)) + 1; index < index_of(parts[0]); ++index) {
    if (is_counter(id{index})) return false;
  }
  position last_use = position::none;
  for (word index = index_of(parts[1]) + 1; index < index_of(whole.child(2)); ++index) {
    phrase const& each = at(id{index});
    if (is_counter(id{index})) last_use = each.where.begin;
    bool const assigns = each.kind == form::assign || each.sign == tok::increment || each.sign == tok::decrement;
    bool const captures = (each.kind == form::lambda || each.kind == form::function) && last_use >= each.where.begin;
    if (captures || (assigns && is_counter(each.child(0)))) return false;
  }
  return true;
}

inline ref checker::for_loop(id source, name label) {
  phrase const& whole = at(source);
  auto const parts = at(whole.list(1));
  scope const inner(*this);
  sequence code;
  outcome test{make.boolean(true)};
  if (is_counted(source)) {
    declared const& counter = parts_of(at(whole.list(0))[0]);
    type of = present(counter.type) ? value_annotation(counter.type) : type::none;
    ref const from = initial_value(counter, of), limit = operand(at(parts[0]).child(1));
    symbol const variable = declare(role::local, counter, of);
    bind(counter.text, variable);
    if (ir.type_of(from) == type::int32 && ir.type_of(limit) == type::int32 && ir.effects_of(limit) == effects::none) {
      ir[variable].flags = flags::none;
      jump_target target = new_target(label);
      ref const body = loop_body(whole.child(2), target);
      return leave_loop(make(for_range{target.label, variable, from, limit, body}, type::void_), target, false);
    }
    initialise(code, variable, from);
    test.value = arithmetic(tok::less, read_variable(variable, counter.where), limit, at(parts[0]).where);
  } else {
    for (id const each : at(whole.list(0))) statement(code, each);
    if (!parts.empty() && present(parts[0])) test = condition(parts[0]);
  }
  jump_target target = new_target(label);
  flow_.learn(test.yes);
  ref const body = loop_body(whole.child(2), target);
  flow_.learn(target.repeats.common);
  sequence steps;
  for (id const each : parts.subspan(1)) append(steps, expression(each, type::void_));
  flow_.forget(target.mark);
  for (id const each : at(whole.list(0))) {
    if (at(each).kind == form::variable) settle_late_type(lookup(parts_of(each).text).declared());
  }
  if (code.ended || ends(test.value)) return finish(code, test.value);
  ref start = ref::none;
  if (code.items.size() == 1 && ir.is<let>(code.items[0]) && present(ir.as<let>(code.items[0]).value))
    start = code.items[0], code.items.pop_back();
  ref const made = make(for_{target.label, start, test.value, body, ir.sequence(steps.items)}, type::void_);
  return finish(code, leave_loop(made, target, is_true(ir, test.value)));
}

inline ref checker::for_of_loop(phrase const& whole, name label) {
  declared const& parts = parts_of(whole.child(0));
  type const written = present(parts.type) ? value_annotation(parts.type) : type::none;
  span const where = at(whole.child(1)).where;
  ref items = receiver_of(
      operand(whole.child(1), present(written) ? ir.types.core(type_kind::list, {written}) : type::none), where);
  name const method_name = named("forEach");
  symbol const method = find_member(ir.type_of(items), method_name);
  core_member const* const row = find_core_member(ir.type_of(items), method_name);
  type callback = type::none, item = type::invalid;
  if (row != nullptr && row->how == recipe::for_each) {
    items = convert(items, view_as(ir, ir.type_of(items), row->owner));
    item = row->owner == type_kind::string ? type::int32 : ir.types.argument(ir.type_of(items));
  } else if (!ends(items)) {
    auto const inputs =
        ir.types.arguments(ir[method].role == role::method ? member_type(ir, method, ir.type_of(items)) : type::none);
    if (inputs.size() == 1 && kind_of(inputs[0]) == type_kind::function && ir.types.arguments(inputs[0]).size() == 1 &&
        ir[inputs[0]].result == type::void_) {
      item = ir.types.argument(callback = inputs[0]);
    } else {
      items = after(items, !present(method) && row == nullptr ? no_member(ir.type_of(items), method_name, where)
                                                              : fail("NotIterable", where,
                                                                     "the `forEach` of " + shown(ir.type_of(items)) +
                                                                         " does not take a function of one item"));
    }
  }
  scope const inner(*this);
  jump_target target = new_target(label);
  role const kind = present(callback) ? role::parameter : role::local;
  bool const is_direct = (!present(written) || written == item) && !parts.modifiers.has(modifier::var);
  symbol const variable = declare(is_direct ? kind : role::local, parts, present(written) ? written : item);
  symbol const walker = is_direct ? variable : make.fresh("item", item, flags::none, kind);
  sequence turn;
  if (!is_direct) initialise(turn, variable, coerce(make.read(walker), ir[variable].type, parts.where));
  bind(parts.text, variable);
  ref body = loop_body(whole.child(2), target);
  if (ends(items)) return items;
  if (!is_direct) body = as_statement(finish(turn, body));
  if (!present(callback))
    return leave_loop(make(for_each{target.label, walker, items, body}, type::void_), target, false);

  if (ir.has(body, effects::pauses))
    return fail("BadPause", whole.where, "a loop over a type's own `forEach` cannot `yield` or `await`");
  sequence code, afterwards;
  body = callback_body(body, target.label, code, afterwards);
  argument_list arguments{
      {id::none, make(lambda{ir.sequence({walker}), body}, ir.types.function(ir[callback].arguments, type::void_)),
       whole.where}};
  append(code, call_member(items, arguments, {where, method_name}));
  return leave_loop(finish(code, finish(afterwards)), target, false);
}

/// Makes a loop's body a function's. A way out of the loop sets a code, skips later turns, and is taken `afterwards`.
inline ref checker::callback_body(ref body, symbol label, sequence& before, sequence& afterwards) {
  symbol exit_code = symbol::none, result = symbol::none;
  std::int32_t exits = 0;
  auto const has_code = [&](std::int32_t code) {
    return make.apply(op::int32_eq, {make.read(exit_code), make.int32(code)}, type::boolean);
  };
  auto const leave_by = [&](ref way_out) {
    if (!present(exit_code))
      append(before, make.bind(exit_code = make.fresh("exit", type::int32, flags::mutable_), make.int32(0)));
    ++exits;
    if (present(way_out)) append(afterwards, make.branch(has_code(exits), make.statements({way_out})));
    return make.statements({make.write(exit_code, make.int32(exits)), make.give()});
  };
  body = rewrite(ir, body, search::for_effects(effects::jumps | effects::returns), [&](ref node) {
    if (ir.is<return_>(node)) {
      ref const value = ir.as<return_>(node).value;
      if (!present(value)) return leave_by(node);
      if (!present(result)) {
        result = make.fresh("result", ir.types.nullable(frame_.result), flags::mutable_);
        append(before, make.bind(result, make.null(ir[result].type)));
      }
      ref const kept =
          ir[result].type == frame_.result ? make.read(result) : make(non_null{make.read(result)}, frame_.result);
      return after(make.write(result, convert(value, ir[result].type)), leave_by(make.give(kept)));
    }
    if (!ir.is<break_, continue_>(node)) return node;
    symbol const goal{ir.word_at(node, 0)};
    if (goal == label) return ir.is<break_>(node) ? leave_by(ref::none) : make.give();
    bool const is_outside = std::ranges::find(targets_, goal, &jump_target::label) != targets_.end() ||
                            (frame_.building != nullptr && goal == frame_.building->exit);
    return is_outside ? leave_by(node) : node;
  });
  if (ir.has(body, effects::bubbles))
    body = make.statements({make(or_else{body, leave_by(make(bubble{}, type::never))}, ir.type_of(body))});
  return present(exit_code) ? make.statements({make.branch(has_code(0), body)}) : body;
}

inline ref checker::jump(phrase const& whole) {
  name const label = whole.text(0);
  bool const breaks = whole.kind == form::break_;
  for (word index = count_of(targets_); index-- > frame_.first_target;) {
    jump_target& target = targets_[index];
    if (present(label) ? target.called != label : !target.is_loop) continue;
    if (!breaks && !target.is_loop)
      return fail("BadJump", whole.where, shown(label) + " is not a loop, so it cannot be continued");
    flow_.arrive(breaks ? target.exits : target.repeats, target.mark);
    return breaks ? make.leave(label_of(target)) : make.repeat(label_of(target));
  }
  return fail(
      "BadJump", whole.where,
      present(label) ? "nothing around this is labelled " + shown(label) : "this is not in a loop",
      frame_.first_target != 0 ? "a jump cannot leave a function or block lambda; use `for (let x of ...)`" : "");
}

}  // namespace tempest::temper::detail
