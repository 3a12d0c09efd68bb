// Matches a call's arguments with its parameters, and checks them in the order that tells inference most.
#pragma once

#include <algorithm>
#include <string>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/nodes/conversions.hpp>
#include <tempest/temper/check/types/annotations.hpp>
#include <tempest/temper/check/types/bounds.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

struct needs_of_argument_matcher {
  reporter& reporter_;
  subtyping& subtyping_;
  type_heads& heads_;
  bounds& bounds_;
  scopes& scopes_;
  annotations& annotations_;
  conversions& conversions_;
  dispatcher& dispatcher_;
};

class argument_matcher : checker_part, needs_of_argument_matcher {
 public:
  argument_matcher(program_tables& tables, needs_of_argument_matcher const& needs)
      : checker_part(tables), needs_of_argument_matcher(needs) {}

  /// The written arguments, not yet checked.
  argument_list list_arguments(list_id written) {
    argument_list arguments;
    for (id const each : at(written)) arguments.push_back({each, ref::none, at(each).where});
    return arguments;
  }

  /// Gives `failure`, after looking for errors in the arguments that can be checked without a callee.
  ref abandon(ref failure, argument_list& arguments) {
    for (argument& each : arguments) {
      if (can_check_alone(each)) dispatcher_.check(each.source, type::none);
    }
    return failure;
  }

  /// Whether the argument has yet to be checked, and needs no callee for that.
  bool can_check_alone(argument const& given) {
    return !present(given.value) && !waits_for_types(given.source) && at(given.source).kind != form::object;
  }

  /// Tells the callee's solver what the receiver, the written type arguments and the expected type say. False if it has
  /// reported that there are too many type arguments.
  bool learn_from_site(callee& target, call_site const& site) {
    auto const written = at(site.type_arguments);
    word const own = target.own_parameter_count();
    if (target.takes_receiver && (written.empty() || written.size() < own)) {
      target.solver.learn(ir.types.argument(target.signature), ir.type_of(target.receiver), evidence::exact);
    }
    word next = target.own_from;
    for (id const each : written) {
      next = target.solver.find_open_parameter(next);
      if (next == target.solver.parameters().size()) {
        reporter_.report("TypeArgumentCount", site.where,
                         formatted("{} takes {}, not {}", present(site.called) ? shown(site.called) : "this",
                                   counted(own, "type argument"), written.size()));
        return false;
      }
      target.solver.fix(next, annotations_.resolve_value_type(each));
    }
    if (own == 0 || !present(site.want)) return true;
    type const result = ir[target.signature].result, wanted = ir.types.non_null(site.want);
    if (kind_of(ir.types.non_null(result)) == type_kind::parameter) {
      target.solver.learn(result, site.want, evidence::last_resort);
    } else if (type const seen = view_as(ir, ir.types.non_null(result), kind_of(wanted), ir[wanted].declared);
               present(seen)) {
      target.solver.learn(seen, wanted, evidence::expected);
    }
    return true;
  }

  /// Checks the arguments and solves the type arguments. False if it has reported that the call cannot be made.
  bool check_arguments(callee& target, argument_list& arguments, call_site const& site, type_list& solution) {
    auto const patterns = ir.types.arguments(target.signature);
    if (!learn_from_site(target, site)) return false;
    if (!site.by_name && !place_arguments(target, arguments)) {
      report_argument_count(target, arguments.size(), site);
      return false;
    }
    for (argument& each : arguments) {
      if (looks_like_named_argument(each.source)) {
        each.value = reporter_.fail("NamedArgument", each.where, "there are no named arguments",
                                    "take an options class, and pass an object literal");
      }
      if (!present(each.value) && waits_for_types(each.source)) {
        learn_from_header(target, patterns[each.slot], each.source);
      } else {
        check_plain_argument(target, each, patterns[each.slot], site.want);
      }
    }
    for (argument& each : arguments) {
      if (present(each.value)) continue;
      each.value = dispatcher_.check_operand(each.source, hint_for_callback(target, patterns[each.slot]));
      target.solver.learn(patterns[each.slot], ir.type_of(each.value), evidence::joined);
    }
    if (target.passes_on_failure()) take_on_failure(target, ir.type_of(arguments.back().value));
    if (target.solver.parameters().empty()) return true;
    solution = target.solver.conclude();
    if (std::ranges::any_of(arguments, [this](argument const& each) { return ends(each.value); })) return true;
    bool const constructs =
        target.row != nullptr ? target.row->used_as == usage::constructor : target.how == callee::kind::constructor;
    if (!constructs)
      return target.row != nullptr || !bounds_.report_missed_bound(target.solver.parameters(), solution, site.where);
    return !bounds_.report_bad_argument(target.solver.instantiate(ir[target.signature].result, solution), site.where);
  }

  /// Whether the arguments that have been checked fit, and the others might. It reports nothing.
  bool accepts(callee target, argument_list arguments, call_site const& site) {
    if (at(site.type_arguments).size() > target.own_parameter_count()) return false;
    if (!learn_from_site(target, {site.where, site.called, site.type_arguments}) || !place_arguments(target, arguments))
      return false;
    if (target.takes_receiver) arguments.push_back({id::none, target.receiver, site.where, 0});
    auto const patterns = ir.types.arguments(target.signature);
    for (argument const& each : arguments) {
      if (present(each.value)) target.solver.learn(patterns[each.slot], ir.type_of(each.value), evidence::joined);
    }
    type_list const solution = target.solver.conclude();
    for (word index = target.own_from; index < solution.size(); ++index) {
      for (type const bound : ir[ir.definition_of(target.solver.parameters()[index]).supertypes]) {
        if (solution[index] != type::never &&
            !is_subtype(ir, solution[index], target.solver.instantiate(bound, solution)))
          return false;
      }
    }
    return std::ranges::all_of(arguments, [&](argument const& each) {
      type const parameter = target.solver.instantiate(patterns[each.slot], solution),
                 inner = ir.types.non_null(parameter);
      if (present(each.value)) return subtyping_.fits(ir.type_of(each.value), parameter);
      if (at(each.source).kind == form::object) return kind_of(inner) == type_kind::nominal || inner == type::any;
      return kind_of(inner) == type_kind::function &&
             (at(each.source).kind != form::lambda ||
              at(parts_of(each.source).parameters).size() == ir.types.arguments(inner).size());
    });
  }

 private:
  type hint_for_callback(callee& target, type pattern) {
    type const hint = target.solver.hint_for_function(pattern);
    if (!target.passes_on_failure() || kind_of(pattern) != type_kind::function) return hint;
    return ir.types.function(ir[hint].arguments, ir[hint].result, false, undecided_error);
  }

  /// Lets a member of core take a callback of this type, and fail as that does.
  void take_on_failure(callee& target, type callback) {
    if (!may_fail(callback)) return;
    auto const failing = [&](types parameters, type function) {
      return ir.types.function(parameters, ir[function].result, true, ir[callback].thrown);
    };
    type_list parameters;
    push_all(parameters, ir.types.arguments(target.signature));
    parameters.back() = failing(ir[parameters.back()].arguments, parameters.back());
    target.signature = failing(ir.types.sequence(parameters), target.signature);
  }

  void check_plain_argument(callee& target, argument& given, type pattern, type want) {
    if (!present(given.value)) given.value = dispatcher_.check_operand(given.source, target.solver.hint_for(pattern));
    type const before = kind_of(pattern) == type_kind::parameter ? target.solver.hint_for(pattern) : type::none;
    target.solver.learn(pattern, ir.type_of(given.value), evidence::joined);
    // An argument that would widen a core type to AnyValue, which nothing asked for, is taken to be a mistake.
    if (present(before) && before != type::any && is_core(kind_of(before)) && ir.type_of(given.value) != type::any &&
        target.solver.hint_for(pattern) == type::any && want != type::any) {
      given.value = conversions_.coerce(given.value, before, given.where);
    }
  }

  /// Whether it is `name = value`, and the name is not declared.
  bool looks_like_named_argument(id source) {
    if (at(source).kind != form::assign || at(source).parenthesised) return false;
    phrase const& target = at(at(source).child(0));
    return target.kind == form::name && scopes_.meaning_of(target.text(0)).is == sense::none;
  }

  void report_argument_count(callee const& target, std::size_t given, call_site const& site) {
    word const hidden = target.takes_receiver ? 1 : 0;
    word const least = target.required - hidden, most = count_of(ir.types.arguments(target.signature)) - hidden;
    std::string const range = least == most ? "" : formatted("{} to ", least);
    reporter_.report("ArgumentCount", site.where,
                     formatted("{} takes {}{}, not {}", present(site.called) ? shown(site.called) : "this function",
                               range, counted(most, "argument"), given));
  }

  /// Whether an argument can only be checked once the others have said what type it needs.
  bool waits_for_types(id source) {
    if (at(source).kind == form::lambda) return true;
    meaning const means = at(source).kind == form::name ? scopes_.meaning_of(at(source).text(0)) : meaning();
    return names_function(means) && !heads_.parameters_of(means).empty();
  }

  /// Gives each argument its parameter; false if their number is wrong. A function literal at the end goes to the last
  /// parameter that takes a function.
  bool place_arguments(callee const& target, argument_list& arguments) {
    auto const parameters = ir.types.arguments(target.signature);
    word const first = target.takes_receiver ? 1 : 0, count = first + count_of(arguments);
    if (count < target.required || count > parameters.size()) return false;
    word last = count - 1;
    if (!arguments.empty() && at(arguments.back().source).kind == form::lambda) {
      for (word slot = count > target.required ? count_of(parameters) : target.required; slot-- > first;) {
        if (kind_of(ir.types.non_null(parameters[slot])) != type_kind::function) continue;
        last = slot;
        break;
      }
    }
    for (word index = 0; index < arguments.size(); ++index) {
      arguments[index].slot = index + 1 == arguments.size() ? last : first + index + (first + index >= last ? 1 : 0);
    }
    return true;
  }

  /// Tells the callee's solver what the header of a function literal says, before its body is checked.
  void learn_from_header(callee& target, type pattern, id literal) {
    pattern = ir.types.non_null(pattern);
    if (at(literal).kind != form::lambda || kind_of(pattern) != type_kind::function || ir[pattern].is_open == 0) return;
    declared const& parts = parts_of(literal);
    auto const written = at(parts.parameters);
    auto const patterns = ir.types.arguments(pattern);
    for (std::size_t index = 0; index < std::min(written.size(), patterns.size()); ++index) {
      if (id const given = parts_of(written[index]).type; present(given))
        target.solver.learn(patterns[index], annotations_.resolve_type(given), evidence::last_resort);
    }
    if (!present(parts.type)) return;
    result_type result = annotations_.resolve_result(parts.type);
    annotations_.apply_coroutine_marker(parts, result);
    target.solver.learn(ir[pattern].result, result.value, evidence::joined);
  }
};

}  // namespace tempest::temper::detail
