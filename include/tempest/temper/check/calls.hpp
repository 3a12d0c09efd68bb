// Finds what a call refers to, chooses among overloads and extensions, and makes the call.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

inline argument_list checker::arguments_of(list_id written) {
  argument_list arguments;
  for (id const each : at(written)) arguments.push_back({each, ref::none, at(each).where});
  return arguments;
}

/// Gives `failure`, after looking for errors in the arguments that can be checked without a callee.
inline ref checker::abandon(ref failure, argument_list& arguments) {
  for (argument& each : arguments) {
    if (!present(each.value) && !waits_for_types(each.source) && at(each.source).kind != form::object)
      expression(each.source, type::none);
  }
  return failure;
}

inline ref checker::call_expression(phrase const& whole, type want) {
  id called = whole.child(0);
  call_site site{whole.where, name::none, list_id::none, want};
  if (at(called).kind == form::instantiate) site.type_arguments = at(called).list(1), called = at(called).child(0);
  phrase const& head = at(called);
  argument_list arguments = arguments_of(whole.list(1));
  if (head.kind != form::name && head.kind != form::member)
    return call_function_value(operand(called), arguments, site);
  site.called = head.text(head.kind == form::name ? 0 : 1);
  if (meaning const means = denotation(called); means.is != sense::none) return call_named(means, arguments, site);
  if (head.kind == form::name) return abandon(undeclared(site.called, head.where), arguments);
  if (meaning const owner = denotation(head.child(0)); is_type(owner))
    return call_static(head_of(owner), arguments, site);
  if (at(head.child(0)).kind == form::this_ && present(frame_.self))
    return call_named({sense::member, 0}, arguments, site);
  ref const object = operand(head.child(0));
  auto const send = [&](ref receiver) { return call_member(receiver, arguments, site); };
  return head.sign == tok::safe_dot ? unless_null(object, send) : send(object);
}

inline ref checker::call_named(meaning means, argument_list& arguments, call_site const& site) {
  if (means.is == sense::builtin) return call_builtin(builtin{means.id}, arguments, site);
  if (means.is == sense::member && !present(stand_in_for(site.called, site.where)))
    return call_member(read_this(site.where), arguments, site);
  if (is_type(means)) {
    char const* const help = means == type_kind::string ? "write `\"${x}\"`" : "put `new` before it";
    return abandon(fail("NotCallable", site.where, shown(site.called) + " is a type, not a function", help), arguments);
  }
  if (!is_function(means))
    return call_function_value(value_of(means, site.called, site.where, type::none), arguments, site);
  callee target = callee_of(means.declared());
  return invoke(target, arguments, site);
}

inline ref checker::call_function_value(ref function, argument_list& arguments, call_site const& site) {
  type const of = ir.type_of(function);
  if (ends(function)) return abandon(function, arguments);
  if (kind_of(of) != type_kind::function) {
    bool const may_be_null = kind_of(ir.types.non_null(of)) == type_kind::function;
    return abandon(after(function, fail("NotCallable", site.where, "a " + shown(of) + " cannot be called",
                                        may_be_null ? "it may be null: test a `let` of it with `!= null`" : "")),
                   arguments);
  }
  callee target{
      .how = callee::kind::value, .receiver = function, .signature = of, .required = count_of(ir.types.arguments(of))};
  return invoke(target, arguments, site);
}

inline ref checker::call_member(ref object, argument_list& arguments, call_site const& site) {
  std::vector<callee> options;
  if (ir.types.is_nullable(ir.type_of(object))) {
    add_extensions(options, settled(object), {}, site.called);
    std::erase_if(options,
                  [this](callee const& each) { return !ir.types.is_nullable(ir.types.argument(each.signature)); });
    if (!options.empty()) return call_best(options, 0, arguments, site);
  }
  object = receiver_of(object, site.where);
  if (ends(object)) return abandon(object, arguments);
  type const of = ir.type_of(object);
  symbol const member = find_member(of, site.called);
  core_member const* const row = present(member) ? nullptr : find_core_member(of, site.called);
  bool const is_method =
      row != nullptr ? row->used_as == usage::method
                     : ir[member].role == role::method || (facts(member).takes_receiver && !facts(member).is_getter);
  if (!present(member) && row == nullptr) add_overloads(options, of, object, site.called);
  word preferred = count_of(options);
  add_extensions(options, object, {}, site.called, present(member) || row != nullptr);
  if (is_method) {
    if (present(member) && is_ambiguous(of, member, site.where)) return abandon(failed(), arguments);
    callee target = row != nullptr ? core_callee(*row, object) : callee_of(member, object);
    if (options.empty()) return invoke(target, arguments, site);
    options.insert(options.begin(), target);
    ++preferred;
  } else if (present(member) || row != nullptr) {
    ref const property = read_member(object, site.called, site.where);
    if (options.empty() || kind_of(ir.type_of(property)) == type_kind::function)
      return call_function_value(property, arguments, site);
  }
  if (options.empty()) return abandon(after(object, no_member(of, site.called, site.where)), arguments);
  return call_best(options, preferred, arguments, site);
}

inline ref checker::call_static(meaning head, argument_list& arguments, call_site const& site) {
  if (head == type_kind::list && ir[site.called] == "of") {
    auto const written = at(site.type_arguments);
    small_list<id> items;
    for (argument const& each : arguments) items.push_back(each.source);
    return list_of(items, written.empty() ? type::none : value_annotation(written[0]), !written.empty());
  }
  type const of = generic_form(head);
  symbol const member = static_member(head, site.called);
  core_member const* const row = find_core_member(of, site.called, true);
  std::vector<callee> options;
  if (ir[member].role == role::function) options.push_back(callee_of(member));
  if (row != nullptr && row->used_as == usage::static_method) options.push_back(core_callee(*row));
  if (!present(member)) add_overloads(options, of, ref::none, site.called);
  word const preferred = count_of(options);
  if (ir[member].role != role::variable) add_extensions(options, ref::none, head, site.called);
  if (options.empty())
    return call_function_value(read_static(head, site.called, site.where, type::none), arguments, site);
  return call_best(options, preferred, arguments, site);
}

/// Statics if there is no receiver.
inline void checker::add_overloads(std::vector<callee>& options, type of, ref receiver, name text) {
  for (type const above : ancestry(ir, of)) {
    auto const found = overloads_.find(key_of(ir[above].declared, text));
    if (found == overloads_.end()) continue;
    for (symbol method : found->second) {
      if (present(receiver) != (ir[method].role == role::method) || (!present(receiver) && above != of)) continue;
      if (symbol const nearest = find_member(of, ir[method].name);
          present(receiver) && ir[nearest].role == role::method)
        method = nearest;
      if (std::ranges::find(options, method, &callee::target) == options.end())
        options.push_back(callee_of(method, receiver));
    }
  }
}

/// The first `preferred` options, which are the type's own, are tried before the rest.
inline ref checker::call_best(std::vector<callee>& options, word preferred, argument_list& arguments,
                              call_site const& site) {
  if (options.size() == 1) return invoke(options[0], arguments, site);
  for (argument& each : arguments) {
    if (!present(each.value) && !waits_for_types(each.source) && at(each.source).kind != form::object)
      each.value = operand(each.source);
    if (present(each.value) && ends(each.value)) return abandon(each.value, arguments);
  }
  std::vector<callee*> fitting;
  for (word index = 0; index < options.size() && (index != preferred || fitting.empty()); ++index) {
    if (accepts(options[index], arguments, site)) fitting.push_back(&options[index]);
  }
  if (fitting.empty() && preferred == 1) return invoke(options[0], arguments, site);
  if (fitting.empty())
    return fail("NoOverload", site.where, "no form of " + shown(site.called) + " takes these arguments");
  auto const is_as_specific = [this](callee const* one, callee const* other) {
    auto const mine = ir.types.arguments(one->signature), theirs = ir.types.arguments(other->signature);
    callee general = *other;
    for (std::size_t index = 0; index < std::min(mine.size(), theirs.size()); ++index)
      gather(general, theirs[index], mine[index], evidence::joined);
    type_list const solution = conclude(general);
    for (std::size_t index = 0; index < std::min(mine.size(), theirs.size()); ++index) {
      if (!fits(mine[index], substitute(ir, theirs[index], general.generics, solution))) return false;
    }
    return true;
  };
  std::vector<callee*> best;
  for (callee* const one : fitting) {
    if (std::ranges::all_of(fitting, [&](callee const* other) { return is_as_specific(one, other); }))
      best.push_back(one);
  }
  // Of equal extensions, one that is declared further in wins.
  auto const depth = [this](callee const* one) {
    return facts(one->target).level * 2 + (index_of(one->target) >= first_symbol_ ? 1 : 0);
  };
  if (best.size() == 1 || (best.size() > 1 && best[0] >= &options[0] + preferred && depth(best[0]) > depth(best[1])))
    return invoke(*best[0], arguments, site);
  return fail("AmbiguousOverload", site.where,
              shown(site.called) + " could be " + shown(ir[fitting[0]->target].name) + " or " +
                  shown(ir[fitting[1]->target].name),
              "call one by its own name");
}

/// A function takes `receiver` as its first argument.
inline callee checker::callee_of(symbol target, ref receiver) {
  declaration const& declared_as = ir[target];
  callee made{.target = target,
              .receiver = receiver,
              .signature = written_signature(target),
              .required = facts(target).required};
  if (is_instance_member(declared_as.role)) {
    made.how = callee::kind::method;
    made.generics.append(parameters_of(declared_as.owner));
    for (type const each : ir.types.arguments(view_as(ir, ir.type_of(receiver), type_kind::nominal, declared_as.owner)))
      made.unknowns.push_back({each});
    made.own_from = made.generics.size();
  } else {
    made.takes_receiver = present(receiver);
  }
  for (symbol const each : parameters_of(target)) made.generics.push_back(each), made.unknowns.push_back({});
  return made;
}

inline ref checker::invoke(callee& target, argument_list& arguments, call_site const& site) {
  if (present(target.target) &&
      (!may_access(target.target, site.where) || is_captured_by_class(target.target, site.where))) {
    return abandon(failed(), arguments);
  }
  type_list solution;
  if (!solve(target, arguments, site, solution)) return abandon(failed(), arguments);
  auto const parameters = ir.types.arguments(substitute(ir, target.signature, target.generics, solution));
  refs values(parameters.size());
  sequence code;
  // Arguments run as they are written, so those that would overtake one another go through temporaries.
  word latest = 0;
  bool reorders = false, acts = false;
  for (argument& each : arguments) {
    each.value = coerce(each.value, parameters[each.slot], each.where);
    if (ir.is<lambda>(each.value) || ir.effects_of(each.value) == effects::none) continue;
    reorders = reorders || each.slot < std::exchange(latest, each.slot);
    acts = acts || !is_harmless(ir.effects_of(each.value));
  }
  if (reorders && acts && present(target.receiver)) target.receiver = hold(code, target.receiver, "receiver");
  if (target.takes_receiver) values[0] = coerce(target.receiver, parameters[0], site.where);
  for (argument const& each : arguments) {
    bool const is_held = reorders && acts && ir.effects_of(each.value) != effects::none;
    values[each.slot] = is_held ? hold(code, each.value, "argument") : each.value;
  }
  for (word slot = 0; slot < values.size(); ++slot) {
    if (!present(values[slot]))
      values[slot] = ir.types.is_nullable(parameters[slot]) ? make.null(parameters[slot]) : failed();
  }
  return finish(code, emit_call(target, values, solution, site.where));
}

inline ref checker::emit_call(callee const& target, refs& values, type_list const& solution, span where) {
  type const result = substitute(ir, ir[target.signature].result, target.generics, solution);
  types const type_arguments = ir.types.sequence(std::span(solution).subspan(target.own_from));
  symbol_facts& known = facts(target.target);
  if (present(target.target)) note_use(target.target);
  if (ir[target.target].role == role::local_function && known.state == progress::waiting) known.used_early = true;
  ref made = ref::none;
  if (target.how == callee::kind::core) {
    made = emit_core(*target.row, values, result);
  } else if (list const arguments = ir.sequence(values); known.operation != 0) {
    made = make(operation{op{known.operation - 1U}, arguments}, result);
  } else if (target.how == callee::kind::function) {
    made = make(call{target.target, arguments, type_arguments}, result);
  } else if (target.how == callee::kind::method) {
    type const wider =
        known.is_narrower ? substitute(ir, ir[ir[target.target].type].result, target.generics, solution) : result;
    made = make(call_method{target.receiver, target.target, arguments, type_arguments}, wider);
    if (ir[ir[target.target].type].bubbles > ir[target.signature].bubbles) {
      sequence code;
      ref const receiver = hold(code, target.receiver, "receiver");
      for (ref& each : values) each = hold(code, each, "argument");
      ref const sure = strict(make(call_method{receiver, target.target, ir.sequence(values), type_arguments}, wider));
      made = finish(code, make(or_else{sure, make(panic{}, type::never)}, wider));
    }
    if (wider != result && !ends(made)) made = narrow(made, result);
  } else if (target.how == callee::kind::value) {
    made = make(call_value{target.receiver, arguments}, result);
  } else {
    made = make(new_{target.target, arguments}, result);
  }
  if (ir.is<operation, call, call_method, call_value, new_>(made)) made = strict(made);
  if (ir[target.signature].bubbles != 0 && !frame_.may_bubble) {
    bool const is_static =
        target.how == callee::kind::function || (target.row != nullptr && target.row->used_as == usage::static_method);
    made = guard(made, where, is_static && !present(target.receiver) && is_constant(made));
  }
  return known.never_returns
             ? after(made, make(panic{named("a function that never returns has returned")}, type::never))
             : made;
}

/// A function or a bound method, as a value. The receiver must be repeatable.
inline ref checker::callee_value(callee target, call_site const& site) {
  if (is_captured_by_class(target.target, site.where) ||
      !start_call(target, {site.where, site.called, site.type_arguments}))
    return failed();
  auto const patterns = ir.types.arguments(target.signature).subspan(target.takes_receiver ? 1 : 0);
  if (type const wanted = ir.types.non_null(site.want); kind_of(wanted) == type_kind::function) {
    auto const given = ir.types.arguments(wanted);
    for (std::size_t index = 0; index < std::min(patterns.size(), given.size()); ++index)
      gather(target, patterns[index], given[index], evidence::joined);
    gather(target, ir[target.signature].result, ir[wanted].result, evidence::last_resort);
  }
  type_list const solution = conclude(target);
  if (!meets_bounds(target.generics, solution, site.where)) return failed();
  type const whole = substitute(ir, target.signature, target.generics, solution);
  if (symbol_facts& known = facts(target.target);
      target.how == callee::kind::function && !target.takes_receiver && known.operation == 0) {
    note_use(target.target);
    known.used_early = known.used_early || known.state == progress::waiting;
    return make(function_ref{target.target, ir.types.sequence(solution)}, whole);
  }
  types const parameters = ir.types.sequence(ir.types.arguments(whole).subspan(target.takes_receiver ? 1 : 0));
  temporarily const handled(frame_.may_bubble, true);
  return closure(ir.types.function(parameters, ir[whole].result, ir[whole].bubbles != 0), [&](refs const& given) {
    refs values;
    if (target.takes_receiver) values.push_back(convert(target.receiver, ir.types.argument(whole)));
    values.append(given);
    return emit_call(target, values, solution, site.where);
  });
}

}  // namespace tempest::temper::detail
