// Matches a call's arguments with its parameters, and solves its type arguments.
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Whether an argument can only be checked once the others have said what type it needs.
inline bool checker::waits_for_types(id source) {
  if (at(source).kind == form::lambda) return true;
  meaning const means = at(source).kind == form::name ? lookup(at(source).text(0)) : meaning();
  return is_function(means) && !parameters_of(means).empty();
}

/// Takes what the receiver, the written type arguments and the expected type say.
inline bool checker::start_call(callee& target, call_site const& site) {
  auto const written = at(site.type_arguments);
  word const own = target.generics.size() - target.own_from;
  if (target.takes_receiver && (written.empty() || written.size() < own)) {
    gather(target, ir.types.argument(target.signature), ir.type_of(target.receiver), evidence::exact);
  }
  word next = target.own_from;
  for (id const each : written) {
    while (next < target.generics.size() && present(target.unknowns[next].exact)) ++next;
    if (next == target.generics.size()) {
      report("TypeArgumentCount", site.where,
             (present(site.called) ? shown(site.called) : "this") + " takes " + counted(own, "type argument") +
                 ", not " + std::to_string(written.size()));
      return false;
    }
    target.unknowns[next].exact = value_annotation(each);
  }
  if (own == 0 || !present(site.want)) return true;
  type const result = ir[target.signature].result, wanted = ir.types.non_null(site.want);
  if (kind_of(ir.types.non_null(result)) == type_kind::parameter) {
    gather(target, result, site.want, evidence::last_resort);
  } else if (type const seen = view_as(ir, ir.types.non_null(result), kind_of(wanted), ir[wanted].declared);
             present(seen)) {
    gather(target, seen, wanted, evidence::expected);
  }
  return true;
}

/// Gives each argument its parameter. A function literal at the end goes to the last parameter that takes a function.
inline bool checker::place_arguments(callee const& target, argument_list& arguments) {
  auto const parameters = ir.types.arguments(target.signature);
  word const first = target.takes_receiver ? 1 : 0, count = first + arguments.size();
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

/// Records what a value of type `actual` for `pattern` says about the callee's type parameters.
inline void checker::gather(callee& target, type pattern, type actual, evidence strength) {
  type_shape const& shape = ir[pattern];
  if (shape.is_open == 0 || !present(actual) || actual == type::never) return;
  if (shape.kind == type_kind::parameter) {
    auto const found = std::ranges::find(target.generics, shape.declared);
    if (found == target.generics.end()) return;
    if (actual == type::void_) actual = type::empty;
    unknown& known = target.unknowns[static_cast<std::size_t>(found - target.generics.begin())];
    type& slot = strength == evidence::exact      ? known.exact
                 : strength == evidence::expected ? known.expected
                 : strength == evidence::joined   ? known.joined
                                                  : known.last_resort;
    slot = !present(slot) ? actual : strength == evidence::joined ? join(slot, actual) : slot;
    return;
  }
  if (shape.kind == type_kind::nullable)
    return gather(target, ir.types.argument(pattern), ir.types.non_null(actual), strength);
  type_shape const& seen = ir[view_as(ir, ir.types.non_null(actual), shape.kind, shape.declared)];
  // A list or a function can be converted to suit a wider solution; other arguments of a type are invariant.
  evidence inner = strength;
  if (strength == evidence::joined && shape.kind != type_kind::list && shape.kind != type_kind::listed) {
    inner = shape.kind == type_kind::function ? evidence::last_resort : evidence::exact;
  }
  auto const patterns = ir[shape.arguments], actuals = ir[seen.arguments];
  for (std::size_t index = 0; index < std::min(patterns.size(), actuals.size()); ++index)
    gather(target, patterns[index], actuals[index], inner);
  gather(target, shape.result, seen.result, strength);
}

/// A function literal says only what its header does.
inline void checker::gather_declared(callee& target, type pattern, id literal) {
  pattern = ir.types.non_null(pattern);
  if (at(literal).kind != form::lambda || kind_of(pattern) != type_kind::function || ir[pattern].is_open == 0) return;
  declared const& parts = parts_of(literal);
  auto const written = at(parts.parameters);
  auto const patterns = ir.types.arguments(pattern);
  for (std::size_t index = 0; index < std::min(written.size(), patterns.size()); ++index) {
    if (id const given = parts_of(written[index]).type; present(given))
      gather(target, patterns[index], annotation(given), evidence::last_resort);
  }
  if (!present(parts.type)) return;
  result_type result = result_annotation(parts.type);
  is_coroutine(parts, result);
  gather(target, ir[pattern].result, result.value, evidence::joined);
}

inline type checker::best_guess(unknown const& known) {
  if (present(known.exact)) return known.exact;
  if (present(known.expected) && (!present(known.joined) || fits(known.joined, known.expected))) return known.expected;
  bool const lacks_type = !present(known.joined) || (is_loose(known.joined) && present(known.last_resort));
  return !lacks_type ? known.joined : present(known.joined) ? join(known.joined, known.last_resort) : known.last_resort;
}

/// `pattern` under the best guesses so far; none if one of its parameters has none.
inline type checker::hint_for(callee& target, type pattern) {
  if (ir[pattern].is_open == 0) return pattern;
  type_list guesses;
  for (word index = 0; index < target.generics.size(); ++index) {
    guesses.push_back(best_guess(target.unknowns[index]));
    if ((!present(guesses.back()) || is_loose(guesses.back())) && mentions(pattern, ir[target.generics[index]].type))
      return type::none;
  }
  return substitute(ir, pattern, target.generics, guesses);
}

/// The type for a function literal to take. Its result is absent if the literal's body is to decide it.
inline type checker::function_hint(callee& target, type pattern) {
  pattern = ir.types.non_null(pattern);
  if (kind_of(pattern) != type_kind::function || ir[pattern].is_open == 0) return hint_for(target, pattern);
  type const inputs = ir.types.function(ir[pattern].arguments, type::void_);
  type_list const solution = conclude(target, inputs);
  types const parameters = ir[substitute(ir, inputs, target.generics, solution)].arguments;
  return ir.types.function(parameters, hint_for(target, ir[pattern].result), ir[pattern].bubbles != 0);
}

/// Fixes the type arguments, or only those that a type mentions. One that nothing has spoken of becomes its bound.
inline checker::type_list checker::conclude(callee& target, type only_those_in) {
  type_list solution;
  for (word index = 0; index < target.generics.size(); ++index) {
    unknown& known = target.unknowns[index];
    if (!present(only_those_in) || mentions(only_those_in, ir[target.generics[index]].type)) {
      type const guess = best_guess(known);
      auto const bounds = ir[ir.definition_of(target.generics[index]).supertypes];
      known.exact = present(guess)                                  ? settled(guess)
                    : !bounds.empty() && ir[bounds[0]].is_open == 0 ? bounds[0]
                                                                    : type::any;
    }
    solution.push_back(known.exact);
  }
  return solution;
}

/// Checks the arguments and solves the type arguments. False if it has reported that the call cannot be made.
inline bool checker::solve(callee& target, argument_list& arguments, call_site const& site, type_list& solution) {
  auto const patterns = ir.types.arguments(target.signature);
  if (!start_call(target, site)) return false;
  if (!site.by_name && !place_arguments(target, arguments)) {
    word const hidden = target.takes_receiver ? 1 : 0, least = target.required - hidden,
               most = count_of(patterns) - hidden;
    report("ArgumentCount", site.where,
           (present(site.called) ? shown(site.called) : "this function") + " takes " +
               (least == most ? "" : std::to_string(least) + " to ") + counted(most, "argument") + ", not " +
               std::to_string(arguments.size()));
    return false;
  }
  for (argument& each : arguments) {
    if (at(each.source).kind == form::assign && !at(each.source).parenthesised &&
        at(at(each.source).child(0)).kind == form::name &&
        lookup(at(at(each.source).child(0)).text(0)).is == sense::none) {
      each.value = fail("NamedArgument", each.where, "there are no named arguments",
                        "take an options class, and pass an object literal");
    }
    if (!present(each.value) && waits_for_types(each.source)) {
      gather_declared(target, patterns[each.slot], each.source);
      continue;
    }
    if (!present(each.value)) each.value = operand(each.source, hint_for(target, patterns[each.slot]));
    type const before =
        kind_of(patterns[each.slot]) == type_kind::parameter ? hint_for(target, patterns[each.slot]) : type::none;
    gather(target, patterns[each.slot], ir.type_of(each.value), evidence::joined);
    if (present(before) && before != type::any && is_core(kind_of(before)) && ir.type_of(each.value) != type::any &&
        hint_for(target, patterns[each.slot]) == type::any && site.want != type::any) {
      each.value = coerce(each.value, before, each.where);
    }
  }
  for (argument& each : arguments) {
    if (present(each.value)) continue;
    each.value = operand(each.source, function_hint(target, patterns[each.slot]));
    gather(target, patterns[each.slot], ir.type_of(each.value), evidence::joined);
  }
  if (target.generics.empty()) return true;
  solution = conclude(target);
  if (std::ranges::any_of(arguments, [this](argument const& each) { return ends(each.value); })) return true;
  if (target.how != callee::kind::core) return meets_bounds(target.generics, solution, site.where);
  return target.row->used_as != usage::constructor ||
         meets_bounds(substitute(ir, ir[target.signature].result, target.generics, solution), site.where);
}

/// Whether the arguments that have been checked fit, and the others might. It reports nothing.
inline bool checker::accepts(callee target, argument_list arguments, call_site const& site) {
  if (at(site.type_arguments).size() > target.generics.size() - target.own_from) return false;
  if (!start_call(target, {site.where, site.called, site.type_arguments}) || !place_arguments(target, arguments))
    return false;
  if (target.takes_receiver) arguments.push_back({id::none, target.receiver, site.where, 0});
  auto const patterns = ir.types.arguments(target.signature);
  for (argument const& each : arguments) {
    if (present(each.value)) gather(target, patterns[each.slot], ir.type_of(each.value), evidence::joined);
  }
  type_list const solution = conclude(target);
  for (word index = target.own_from; index < solution.size(); ++index) {
    for (type const bound : ir[ir.definition_of(target.generics[index]).supertypes]) {
      if (!is_subtype(ir, solution[index], substitute(ir, bound, target.generics, solution))) return false;
    }
  }
  return std::ranges::all_of(arguments, [&](argument const& each) {
    type const parameter = substitute(ir, patterns[each.slot], target.generics, solution),
               inner = ir.types.non_null(parameter);
    if (present(each.value)) return fits(ir.type_of(each.value), parameter);
    if (at(each.source).kind == form::object) return kind_of(inner) == type_kind::nominal || inner == type::any;
    return kind_of(inner) == type_kind::function &&
           (at(each.source).kind != form::lambda ||
            at(parts_of(each.source).parameters).size() == ir.types.arguments(inner).size());
  });
}

}  // namespace tempest::temper::detail
