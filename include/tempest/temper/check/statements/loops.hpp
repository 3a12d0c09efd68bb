// Checks loops and labelled blocks.
#pragma once

#include <utility>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/expressions/arithmetic.hpp>
#include <tempest/temper/check/expressions/operators.hpp>
#include <tempest/temper/check/expressions/reads.hpp>
#include <tempest/temper/check/flow/flow.hpp>
#include <tempest/temper/check/flow/jumps.hpp>
#include <tempest/temper/check/flow/outcome.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/names/core_library.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/names/suggestions.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/statements/callback_loops.hpp>
#include <tempest/temper/check/statements/local_variables.hpp>
#include <tempest/temper/check/types/annotations.hpp>

namespace tempest::temper::detail {

struct needs_of_loops {
  flow& flow_;
  reporter& reporter_;
  member_table& members_;
  core_library& core_;
  scopes& scopes_;
  declarer& declarer_;
  suggestions& suggestions_;
  annotations& annotations_;
  blocks& blocks_;
  conversions& conversions_;
  jumps& jumps_;
  variables& variables_;
  reads& reads_;
  arithmetic& arithmetic_;
  operators& operators_;
  local_variables& locals_;
  callback_loops& callback_loops_;
  dispatcher& dispatcher_;
};

class loops : checker_part, needs_of_loops {
 public:
  loops(program_tables& tables, needs_of_loops const& needs) : checker_part(tables), needs_of_loops(needs) {}

  /// Checks a loop, or whatever else follows a label.
  ref check_loop(id source, name label) {
    phrase const& whole = at(source);
    switch (whole.kind) {
      case form::while_: return check_while(whole, label);
      case form::do_while: return check_do_while(whole, label);
      case form::for_: return check_for(source, label);
      case form::for_of: return check_for_of(whole, label);
      case form::block: break;
      case form::error: return reporter_.fail_quietly();
      default:
        return blocks_.run_before(
            dispatcher_.check(source, type::void_),
            reporter_.fail("BadLabel", whole.where, "only a loop or a `do` block can have a label"));
    }
    jump_target target = jumps_.make_target(label, false);
    ref const body = check_body(source, target);
    if (target.repeats.reached) flow_.arrive_with(target.exits, target.repeats.common);
    flow_.learn(target.exits.common);
    return present(target.label) ? make(labelled{target.label, body}, type::void_) : body;
  }

 private:
  /// How a `for ... of` gets its items.
  struct iteration {
    ref items;
    type item = type::invalid;
    type callback = type::none;  ///< The function that the collection's own `forEach` takes; none for a list or string.
  };

  /// Checks a loop's body, notes in `target` how it ends, and forgets what was found since the target's mark.
  ref check_body(id body, jump_target& target) {
    jumps_.push(std::move(target));
    ref const made = blocks_.as_statement(dispatcher_.check_block(body, type::void_));
    target = jumps_.pop();
    if (!ends(made)) flow_.arrive(target.repeats, target.mark);
    flow_.forget(target.mark);
    return made;
  }

  /// Joins the paths out of the loop `node`, and gives it. `is_endless` if the only ways out are those in
  /// `target.exits`.
  ref leave_loop(ref node, jump_target& target, bool is_endless) {
    for (finding const each : target.repeats.common) {
      if (each.says != finding::kind::touched || !facts(each.subject).fixed ||
          index_of(each.subject) >= target.first_symbol)
        continue;
      reporter_.report("BadAssignment", {make.at},
                       formatted("this loop may assign {} more than once", shown(ir[each.subject].name)),
                       "declare it with `var`");
    }
    if (is_endless && !target.exits.reached) return make(block{ir.sequence({node})}, type::never);
    if (!is_endless) {
      flow_.arrive_with(target.exits, {});
      flow_.arrive_with(target.exits, target.repeats.common);
    }
    flow_.learn(target.exits.common);
    return node;
  }

  ref check_while(phrase const& whole, name label) {
    outcome const test = operators_.check_condition(whole.child(0));
    jump_target target = jumps_.make_target(label);
    flow_.learn(test.yes);
    ref const body = check_body(whole.child(1), target);
    if (ends(test.value)) return test.value;
    return leave_loop(make(while_{target.label, test.value, body}, type::void_), target,
                      is_boolean(ir, test.value, true));
  }

  ref check_do_while(phrase const& whole, name label) {
    jump_target target = jumps_.make_target(label);
    ref const body = check_body(whole.child(1), target);
    flow_.learn(target.repeats.common);
    ref const test = operators_.check_condition(whole.child(0)).value;
    if (!is_boolean(ir, test, true)) flow_.arrive(target.exits, target.mark);
    flow_.forget(target.mark);
    if (!present(target.label) && ends(body)) return body;
    return leave_loop(make(do_while{target.label, body, test}, type::void_), target, true);
  }

  /// Whether it is `for (var i = a; i < b; ++i)`, and nothing else assigns or captures `i`, nor does `b` use it.
  bool is_counted(id source) {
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

  ref check_for(id source, name label) {
    phrase const& whole = at(source);
    auto const parts = at(whole.list(1));
    auto const inner = scopes_.open();
    sequence code;
    outcome test{make.boolean(true)};
    if (is_counted(source)) {
      declared const& counter = parts_of(at(whole.list(0))[0]);
      type of = present(counter.type) ? annotations_.resolve_value_type(counter.type) : type::none;
      ref const from = locals_.check_initialiser(counter, of), limit = dispatcher_.check_operand(at(parts[0]).child(1));
      symbol const variable = declarer_.declare(role::local, counter, of);
      scopes_.bind(counter.text, variable);
      if (ir.type_of(from) == type::int32 && ir.type_of(limit) == type::int32 &&
          ir.effects_of(limit) == effects::none) {
        ir[variable].flags = flags::none;
        jump_target target = jumps_.make_target(label);
        ref const body = check_body(whole.child(2), target);
        return leave_loop(make(for_range{target.label, variable, from, limit, body}, type::void_), target, false);
      }
      variables_.initialise(code, variable, from);
      test.value =
          arithmetic_.apply_binary(tok::less, variables_.read(variable, counter.where), limit, at(parts[0]).where);
    } else {
      for (id const each : at(whole.list(0))) dispatcher_.check_statement(code, each);
      if (!parts.empty() && present(parts[0])) test = operators_.check_condition(parts[0]);
    }
    jump_target target = jumps_.make_target(label);
    flow_.learn(test.yes);
    ref const body = check_body(whole.child(2), target);
    flow_.learn(target.repeats.common);
    sequence steps;
    for (id const each : parts.subspan(1)) blocks_.append(steps, dispatcher_.check(each, type::void_));
    flow_.forget(target.mark);
    for (id const each : at(whole.list(0))) {
      if (at(each).kind == form::variable)
        variables_.settle_late_type(scopes_.meaning_of(parts_of(each).text).declared());
    }
    if (code.ended || ends(test.value)) return blocks_.finish(code, test.value);
    ref start = ref::none;
    if (code.items.size() == 1 && ir.is<let>(code.items[0]) && present(ir.as<let>(code.items[0]).value)) {
      start = code.items[0];
      code.items.pop_back();
    }
    ref const made = make(for_{target.label, start, test.value, body, ir.sequence(steps.items)}, type::void_);
    return blocks_.finish(code, leave_loop(made, target, is_boolean(ir, test.value, true)));
  }

  ref check_for_of(phrase const& whole, name label) {
    declared const& parts = parts_of(whole.child(0));
    type const written = present(parts.type) ? annotations_.resolve_value_type(parts.type) : type::none;
    span const where = at(whole.child(1)).where;
    type const hint = present(written) ? ir.types.core(type_kind::list, {written}) : type::none;
    auto const [items, item, callback] =
        find_iteration(reads_.require_receiver(dispatcher_.check_operand(whole.child(1), hint), where), where);

    auto const inner = scopes_.open();
    jump_target target = jumps_.make_target(label);
    role const kind = present(callback) ? role::parameter : role::local;
    bool const is_direct = (!present(written) || written == item) && !parts.modifiers.has(modifier::var);
    symbol const variable = declarer_.declare(is_direct ? kind : role::local, parts, present(written) ? written : item);
    symbol const walker = is_direct ? variable : make.fresh("item", item, flags::none, kind);
    sequence turn;
    if (!is_direct)
      variables_.initialise(turn, variable, conversions_.coerce(make.read(walker), ir[variable].type, parts.where));
    scopes_.bind(parts.text, variable);
    ref body = check_body(whole.child(2), target);
    if (ends(items)) return items;
    if (!is_direct) body = blocks_.as_statement(blocks_.finish(turn, body));

    if (!present(callback))
      return leave_loop(make(for_each{target.label, walker, items, body}, type::void_), target, false);
    if (ir.has(body, effects::pauses))
      return reporter_.fail("BadPause", whole.where, "a loop over a type's own `forEach` cannot `yield` or `await`");
    ref const made =
        callback_loops_.call_for_each(items, walker, ir[callback].arguments, body, target.label, whole.where, where);
    return leave_loop(made, target, false);
  }

  iteration find_iteration(ref items, span where) {
    if (ends(items)) return {items};
    type const of = ir.type_of(items);
    name const method_name = named("forEach");
    symbol const method = members_.find(of, method_name);
    core_member const* const row = core_.find_member(of, method_name);
    if (row != nullptr && row->how == recipe::for_each) {
      items = core_.items_of(conversions_.convert(items, view_as(ir, of, row->owner)));
      return {items, row->owner == type_kind::string ? type::int32 : ir.types.argument(ir.type_of(items))};
    }
    core_member const* const copier = core_.find_member(of, named("toList"));
    if (copier != nullptr && copier->owner == type_kind::listed) return iterate_over_copy(items);
    if (!present(method) && row == nullptr)
      return {blocks_.run_before(items, suggestions_.fail_without_member(of, method_name, where))};
    auto const inputs = ir.types.arguments(ir[method].role == role::method ? member_type(ir, method, of) : type::none);
    if (inputs.size() == 1 && kind_of(inputs[0]) == type_kind::function && ir.types.arguments(inputs[0]).size() == 1 &&
        ir[inputs[0]].result == type::void_) {
      return {items, ir.types.argument(inputs[0]), inputs[0]};
    }
    return {blocks_.run_before(
        items, reporter_.fail("NotIterable", where,
                              formatted("the `forEach` of {} does not take a function of one item", shown(of))))};
  }

  /// A `Listed` may be a builder that the loop changes, so the loop walks its `toList()`.
  iteration iterate_over_copy(ref items) {
    type const of = ir.type_of(items), view = view_as(ir, of, type_kind::listed);
    type const item = ir.types.argument(view);
    if (!is_core(kind_of(of))) items = conversions_.convert(items, view);
    return {make.apply(op::list_to_list, {items}, ir.types.core(type_kind::list, {item})), item};
  }
};

}  // namespace tempest::temper::detail
