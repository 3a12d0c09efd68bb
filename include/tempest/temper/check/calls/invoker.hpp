// Calls a known callee, or the best of several, or makes a function value of one.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/argument_matcher.hpp>
#include <tempest/temper/check/calls/call_emitter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/callees.hpp>
#include <tempest/temper/check/classes/member_access.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/module/uses.hpp>
#include <tempest/temper/check/names/declarer.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_invoker {
  frame& frame_;
  reporter& reporter_;
  subtyping& subtyping_;
  bounds& bounds_;
  declarer& declarer_;
  member_access& access_;
  uses& uses_;
  blocks& blocks_;
  conversions& conversions_;
  callees& callees_;
  call_emitter& emitter_;
  argument_matcher& matcher_;
  dispatcher& dispatcher_;
};

class invoker : checker_part, needs_of_invoker {
 public:
  invoker(program_tables& tables, needs_of_invoker const& needs) : checker_part(tables), needs_of_invoker(needs) {}

  ref invoke(callee& target, argument_list& arguments, call_site const& site) {
    if (present(target.target) && (access_.report_if_inaccessible(target.target, site.where) ||
                                   declarer_.report_if_captured_by_class(target.target, site.where))) {
      return matcher_.abandon(reporter_.fail_quietly(), arguments);
    }
    type_list solution;
    if (!matcher_.check_arguments(target, arguments, site, solution))
      return matcher_.abandon(reporter_.fail_quietly(), arguments);
    auto const parameters = ir.types.arguments(target.solver.instantiate(target.signature, solution));
    for (argument& each : arguments) each.value = conversions_.coerce(each.value, parameters[each.slot], each.where);
    refs values(parameters.size());
    sequence code;
    bool const needs_temporaries = would_overtake(arguments);
    if (needs_temporaries && present(target.receiver))
      target.receiver = blocks_.hold(code, target.receiver, "receiver");
    if (target.takes_receiver) values[0] = conversions_.coerce(target.receiver, parameters[0], site.where);
    for (argument const& each : arguments) {
      bool const is_held = needs_temporaries && ir.effects_of(each.value) != effects::none;
      values[each.slot] = is_held ? blocks_.hold(code, each.value, "argument") : each.value;
    }
    for (word slot = 0; slot < values.size(); ++slot) {
      if (!present(values[slot]))
        values[slot] = ir.types.is_nullable(parameters[slot]) ? make.null(parameters[slot]) : reporter_.fail_quietly();
    }
    return blocks_.finish(code, emitter_.emit(target, values, solution, site.where));
  }

  ref invoke_value(ref function, argument_list& arguments, call_site const& site) {
    type const of = ir.type_of(function);
    if (ends(function)) return matcher_.abandon(function, arguments);
    if (kind_of(of) != type_kind::function) {
      bool const may_be_null = kind_of(ir.types.non_null(of)) == type_kind::function;
      return matcher_.abandon(
          blocks_.run_before(function,
                             reporter_.fail("NotCallable", site.where, formatted("a {} cannot be called", shown(of)),
                                            may_be_null ? "it may be null: test a `let` of it with `!= null`" : "")),
          arguments);
    }
    callee target = callees_.of_value(function);
    return invoke(target, arguments, site);
  }

  /// Calls the most specific of the options that fit. The first `preferred`, which are the type's own, are tried first.
  ref invoke_best(std::vector<callee>& options, word preferred, argument_list& arguments, call_site const& site) {
    if (options.size() == 1) return invoke(options[0], arguments, site);
    for (argument& each : arguments) {
      if (matcher_.can_check_alone(each)) each.value = dispatcher_.check_operand(each.source);
      if (present(each.value) && ends(each.value)) return matcher_.abandon(each.value, arguments);
    }
    std::vector<callee*> fitting;
    for (word index = 0; index < options.size() && (index != preferred || fitting.empty()); ++index) {
      if (matcher_.accepts(options[index], arguments, site)) fitting.push_back(&options[index]);
    }
    if (fitting.empty() && preferred == 1) return invoke(options[0], arguments, site);
    if (fitting.empty())
      return reporter_.fail("NoOverload", site.where,
                            formatted("no form of {} takes these arguments", shown(site.called)));
    std::vector<callee*> best;
    for (callee* const one : fitting) {
      if (std::ranges::all_of(fitting, [&](callee const* other) { return is_as_specific(*one, *other); }))
        best.push_back(one);
    }
    // Of equal extensions, one that is declared further in wins.
    auto const depth = [this](callee const* one) {
      return facts(one->target).level * 2 + (is_own(one->target) ? 1 : 0);
    };
    if (best.size() == 1 || (best.size() > 1 && best[0] >= &options[0] + preferred && depth(best[0]) > depth(best[1])))
      return invoke(*best[0], arguments, site);
    return reporter_.fail("AmbiguousOverload", site.where,
                          formatted("{} could be {} or {}", shown(site.called), shown(ir[fitting[0]->target].name),
                                    shown(ir[fitting[1]->target].name)),
                          "call one by its own name");
  }

  /// A function or a bound method, as a value. The receiver must be repeatable.
  ref make_function_value(callee target, call_site const& site) {
    if (declarer_.report_if_captured_by_class(target.target, site.where) ||
        !matcher_.learn_from_site(target, {site.where, site.called, site.type_arguments}))
      return reporter_.fail_quietly();
    auto const patterns = ir.types.arguments(target.signature).subspan(target.takes_receiver ? 1 : 0);
    if (type const wanted = ir.types.non_null(site.want); kind_of(wanted) == type_kind::function) {
      auto const given = ir.types.arguments(wanted);
      for (std::size_t index = 0; index < std::min(patterns.size(), given.size()); ++index)
        target.solver.learn(patterns[index], given[index], evidence::joined);
      target.solver.learn(ir[target.signature].result, ir[wanted].result, evidence::last_resort);
    }
    type_list const solution = target.solver.conclude();
    if (bounds_.report_missed_bound(target.solver.parameters(), solution, site.where)) return reporter_.fail_quietly();
    emitter_.note_error_arguments(target, solution);
    target.solver.expect_values_through(target.signature);
    type const whole = noted_function_type(target.solver.instantiate(target.signature, solution));
    if (symbol_facts& known = facts(target.target);
        target.how == callee::kind::function && !target.takes_receiver && known.operation == 0) {
      uses_.note(target.target);
      known.used_early = known.used_early || known.state == progress::waiting;
      return make(function_ref{target.target, ir.types.sequence(solution)}, whole);
    }
    types const parameters = ir.types.sequence(ir.types.arguments(whole).subspan(target.takes_receiver ? 1 : 0));
    temporarily const handled(frame_.failures, {});
    return blocks_.make_closure(
        ir.types.function(parameters, ir[whole].result, ir[whole].bubbles != 0, ir[whole].thrown),
        [&](refs const& given) {
          refs values;
          if (target.takes_receiver) values.push_back(conversions_.convert(target.receiver, ir.types.argument(whole)));
          push_all(values, given);
          return emitter_.emit(target, values, solution, site.where);
        });
  }

 private:
  /// Arguments run as they are written. Whether running them in the order of their parameters could be told from that.
  bool would_overtake(argument_list const& arguments) const {
    word latest = 0;
    bool reorders = false, acts = false;
    for (argument const& each : arguments) {
      if (ir.is<lambda>(each.value) || ir.effects_of(each.value) == effects::none) continue;
      reorders = reorders || each.slot < latest;
      latest = each.slot;
      acts = acts || !is_harmless(ir.effects_of(each.value));
    }
    return reorders && acts;
  }

  /// Whether `general` takes all the arguments that `special` does.
  bool is_as_specific(callee const& special, callee general) {
    auto const mine = ir.types.arguments(special.signature), theirs = ir.types.arguments(general.signature);
    std::size_t const count = std::min(mine.size(), theirs.size());
    for (std::size_t index = 0; index < count; ++index)
      general.solver.learn(theirs[index], mine[index], evidence::joined);
    type_list const solution = general.solver.conclude();
    for (std::size_t index = 0; index < count; ++index) {
      if (!subtyping_.fits(mine[index], general.solver.instantiate(theirs[index], solution))) return false;
    }
    return true;
  }
};

}  // namespace tempest::temper::detail
