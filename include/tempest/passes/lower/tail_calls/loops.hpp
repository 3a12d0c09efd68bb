// For `tail_calls`: the loop of a function that calls itself, and the one that several functions share.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include <tempest/analysis/captures.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/node_types.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/passes/lower/tail_calls/positions.hpp>
#include <tempest/passes/rewriting/transplant.hpp>

namespace tempest::detail {

/// A function or a local function, apart from where its parts are kept.
struct tail_caller {
  symbol id;
  symbols parameters;
  ref body;
};

class loop_maker {
 public:
  explicit loop_maker(factory& make) : make_(make), ir_(make.ir), captures_(make.ir) {}

  /// `replace(call)` for each tail call that passes on the function's own type parameters, and so can be a jump.
  ref replace_jumps(tail_caller const& function, std::function<ref(call)> const& replace) {
    types const own = own_type_arguments(function.id);
    return tail_replacer(make_, result_of(function.id) == type::void_,
                         [&](ref node) {
                           make_.at = ir_.position_of(node);
                           bool const can_jump = ir_.as<call>(node).type_arguments == own &&
                                                 result_of(ir_.as<call>(node).callee) != type::never;
                           return can_jump ? replace(ir_.as<call>(node)) : ref::none;
                         })
        .in_body(function.body);
  }

  /// For a function that calls only itself. Its parameters are the loop's variables.
  void loop(tail_caller& function) {
    auto const originals = ir_[function.parameters];
    std::vector<symbol> variables(originals.size());
    replace_jumps(function, [&](call jump) {
      for (std::size_t index = 0; jump.callee == function.id && index < originals.size(); ++index) {
        bool const is_kept =
            is_read_of(ir_, ir_[jump.arguments][index], originals[index]) && !ir_[originals[index]].is(flags::mutable_);
        if (!is_kept) variables[index] = originals[index];
      }
      return ref::none;
    });

    // A closure must keep the value of its own turn.
    captures_.analyse(function.body);
    std::vector<symbol> parameters(originals.begin(), originals.end());
    std::vector<ref> steps;
    for (std::size_t index = 0; index < variables.size(); ++index) {
      if (!present(variables[index])) continue;
      bool const is_captured = captures_.is_captured(originals[index]);
      if (is_captured) parameters[index] = variables[index] = ir_.declare(ir_[originals[index]]);
      ir_[variables[index]].flags = ir_[variables[index]].flags | flags::mutable_;
      make_.at = ir_[originals[index]].at;
      if (is_captured) steps.push_back(as_local(originals[index], make_.read(variables[index])));
    }
    function.body = refresh_reads(ir_, function.body);
    symbol const again = make_.label("again");
    ref const turn = replace_jumps(function, [&](call jump) {
      return jump.callee == function.id ? next_turn(again, variables, ir_[jump.arguments]) : ref::none;
    });
    make_.at = ir_.position_of(function.body);
    function = {function.id, ir_.sequence(parameters), forever(again, one_turn(function.id, std::move(steps), turn))};
  }

  /// For functions that call each other. Gives a new one with all their bodies, which each now calls.
  tail_caller merge(std::span<tail_caller* const> group) {
    make_.at = ir_[group.front()->id].at;
    tail_caller merged{declare_like(group), symbols::none, ref::none};
    auto const arguments = ir_[own_type_arguments(merged.id)];
    share_slots(group, arguments);
    symbol const state = make_.fresh("state", type::int32, flags::mutable_, role::parameter),
                 again = make_.label("again");
    std::vector<symbol> parameters{state};
    parameters.insert(parameters.end(), slots_.begin(), slots_.end());
    merged.parameters = ir_.sequence(parameters);
    type_shape const& first = ir_[ir_[group.front()->id].type];
    ir_[merged.id].type =
        signature_of(ir_, merged.parameters, moved(first.result, group.front()->id, arguments), first.bubbles != 0);

    std::vector<ref> cases;
    ref last = ref::none;
    for (tail_caller* const member : group) {
      tail_caller const before = *member;
      become_entry(*member, merged.id);
      ref const turn = turn_of(before, merged.id, state, again);
      if (member == group.back()) {
        last = turn;
      } else {
        cases.push_back(make_(case_{ir_.sequence({number_of(member->id)}), turn}, type::never));
      }
    }
    merged.body =
        forever(again, make_.statements({make_(switch_{make_.read(state), ir_.sequence(cases), last}, type::never)}));
    return merged;
  }

 private:
  /// Where a member of the group is in it, and the slot of each of its parameters.
  struct seat {
    std::int32_t number = 0;
    std::vector<word> slots;
  };

  type result_of(symbol function) const { return ir_[ir_[function].type].result; }

  types own_type_arguments(symbol function) {
    std::vector<type> own;
    for (symbol const parameter : ir_[ir_.definition_of(function).type_parameters]) own.push_back(ir_[parameter].type);
    return ir_.types.sequence(own);
  }

  type moved(type of, symbol function, std::span<type const> arguments) {
    return substitute(ir_, of, ir_[ir_.definition_of(function).type_parameters], arguments);
  }

  ref as_local(symbol parameter, ref value) {
    ir_[parameter].role = role::local;
    ir_[parameter].flags = ir_[parameter].flags - flags::optional;
    return make_.bind(parameter, value);
  }

  /// `first`, then the function's body, which returns if it reaches its end.
  ref one_turn(symbol function, std::vector<ref> first, ref body) {
    ir_.for_children(body, [&](ref step) { first.push_back(step); });
    bool const returns = result_of(function) == type::void_ && can_complete(ir_, body);
    if (returns) first.push_back(make_.give());
    return make_(block{ir_.sequence(first)},
                 !first.empty() && ir_.type_of(first.back()) == type::never ? type::never : type::void_);
  }

  ref forever(symbol label, ref turn) {
    return make_.statements({make_(while_{label, make_.boolean(true), turn}, type::void_)});
  }

  /// Gives each variable that is present its value, and goes round. A variable that a later value uses is assigned
  /// last.
  ref next_turn(symbol again, std::span<symbol const> variables, std::span<ref const> values) {
    std::unordered_map<symbol, std::size_t> last_uses;
    effects all = effects::none;
    for (std::size_t index = 0; index < values.size(); ++index) {
      all = all | ir_.effects_of(values[index]);
      walk(ir_, values[index], search::everything(), [&](ref node) { last_uses[local_used_by(ir_, node)] = index; });
    }
    std::vector<ref> steps, last;
    for (std::size_t index = 0; index < values.size(); ++index) {
      symbol const variable = variables[index];
      bool const must_wait = any(all, effects::jumps | effects::returns) || last_uses[variable] > index;
      if (!present(variable) || (is_read_of(ir_, values[index], variable) && !any(all, effects::assigns))) continue;
      if (!must_wait) {
        steps.push_back(make_.write(variable, values[index]));
        continue;
      }
      symbol const next = make_.fresh("next_" + std::string(ir_.name_of(variable)), ir_[variable].type);
      steps.push_back(make_.bind(next, values[index]));
      last.push_back(make_.write(variable, make_.read(next)));
    }
    steps.insert(steps.end(), last.begin(), last.end());
    steps.push_back(make_.repeat(again));
    return make_.statements(steps);
  }

  // Merging.

  /// Declares the merged function beside the group's members, with type parameters like theirs.
  symbol declare_like(std::span<tail_caller* const> group) {
    symbol const first = group[0]->id;
    bool const is_for_tests =
        std::all_of(group.begin(), group.end(), [&](tail_caller* one) { return ir_[one->id].is(flags::test_only); });
    flags traits = is_for_tests ? flags::synthetic | flags::test_only : flags::synthetic;
    if (ir_[ir_[first].owner].role == role::class_) traits = traits | flags::private_;
    name const called =
        ir_.names.intern(std::string(ir_.name_of(first)) + "_or_" + std::string(ir_.name_of(group[1]->id)));
    symbol const added = ir_.declare({ir_[first].role, traits, called, type::none, ir_[first].owner, make_.at});
    std::vector<symbol> copies;
    for (symbol const original : ir_[ir_.definition_of(first).type_parameters]) {
      copies.push_back(
          ir_.declare({role::type_parameter, ir_[original].flags, ir_[original].name, type::none, added, make_.at}));
      ir_.definition_of(copies.back()) = ir_.definition_of(original);
    }
    ir_.set_type_parameters(added, copies);
    for (symbol const copy : copies) {
      std::vector<type> bounds;
      for (type const bound : ir_[ir_.definition_of(copy).supertypes])
        bounds.push_back(moved(bound, first, ir_[own_type_arguments(added)]));
      ir_.definition_of(copy).supertypes = ir_.types.sequence(bounds);
    }
    return added;
  }

  /// What a slot holds while its type is of no use; none if that takes a null.
  ref filler_for(type of) {
    if (ir_.types.is_nullable(of)) return make_.null(of);
    switch (of) {
      case type::boolean: return make_.boolean(false);
      case type::int32: return make_.int32(0);
      case type::int64: return make_.int64(0);
      case type::float64: return make_.float64(0);
      case type::string: return make_.string("");
      default: return ref::none;
    }
  }

  /// The members' first parameters of one type share a slot, as do their second ones, and so on.
  void share_slots(std::span<tail_caller* const> group, std::span<type const> arguments) {
    slots_.clear();
    seats_.clear();
    std::map<type, std::vector<word>> by_type;
    std::vector<std::size_t> users;
    for (tail_caller const* const member : group) {
      seat taken{static_cast<std::int32_t>(seats_.size()), {}};
      std::map<type, std::size_t> counts;
      for (symbol const parameter : ir_[member->parameters]) {
        type const of = moved(ir_[parameter].type, member->id, arguments);
        if (counts[of] == by_type[of].size()) {
          by_type[of].push_back(count_of(slots_));
          slots_.push_back(
              make_.fresh("next_" + std::string(ir_.name_of(parameter)), of, flags::mutable_, role::parameter));
          users.push_back(0);
        }
        ++users[taken.slots.emplace_back(by_type[of][counts[of]++])];
      }
      seats_.emplace(member->id, std::move(taken));
    }
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      type& of = ir_[slots_[index]].type;
      if (users[index] < group.size() && !present(filler_for(of))) of = ir_.types.nullable(of);
    }
  }

  ref number_of(symbol member) { return make_.int32(seats_.at(member).number); }

  /// `value`, which may not complete, as one of a slot's type.
  ref fitted(ref value, type slot) {
    type const own = ir_.type_of(value);
    return own == slot || own == type::never ? value : make_(some{value}, slot);
  }

  void become_entry(tail_caller& member, symbol merged) {
    make_.at = ir_[member.id].at;
    types const own = own_type_arguments(member.id);
    std::vector<ref> arguments{number_of(member.id)};
    for (symbol const slot : slots_) arguments.push_back(filler_for(moved(ir_[slot].type, merged, ir_[own])));
    std::vector<symbol> parameters;
    for (word const slot : seats_.at(member.id).slots) {
      parameters.push_back(ir_.declare(ir_[ir_[member.parameters][parameters.size()]]));
      ir_[parameters.back()].flags = ir_[parameters.back()].flags - flags::mutable_;
      arguments[slot + 1] = fitted(make_.read(parameters.back()), moved(ir_[slots_[slot]].type, merged, ir_[own]));
    }
    type const result = result_of(member.id);
    ref const run = make_(call{merged, ir_.sequence(arguments), own}, result);
    member = {member.id, ir_.sequence(parameters), make_.statements({result == type::void_ ? run : make_.give(run)})};
  }

  /// A member's body as a part of the merged function.
  ref turn_of(tail_caller member, symbol merged, symbol state, symbol again) {
    auto const own = ir_[ir_.definition_of(member.id).type_parameters];
    auto const arguments = ir_[own_type_arguments(merged)];
    std::vector<ref> steps;
    for (word const slot : seats_.at(member.id).slots) {
      symbol const parameter = ir_[member.parameters][steps.size()];
      type const of = ir_[parameter].type = moved(ir_[parameter].type, member.id, arguments);
      ref const held = make_.read(slots_[slot]);
      steps.push_back(as_local(parameter, ir_.type_of(held) == of ? held : make_(non_null{held}, of)));
    }
    ref const body = own.empty() ? member.body : transplant(ir_, member.body, own, arguments);
    ref const turn = replace_jumps({merged, symbols::none, body}, [&](call jump) {
      auto const target = seats_.find(jump.callee);
      if (target == seats_.end()) return ref::none;
      std::vector<symbol> variables;
      std::vector<ref> values;
      for (word const slot : target->second.slots) {
        values.push_back(fitted(ir_[jump.arguments][variables.size()], ir_[slots_[slot]].type));
        variables.push_back(slots_[slot]);
      }
      if (jump.callee != member.id) {
        variables.push_back(state);
        values.push_back(number_of(jump.callee));
      }
      return next_turn(again, variables, values);
    });
    make_.at = ir_.position_of(member.body);
    return one_turn(merged, std::move(steps), turn);
  }

  factory& make_;
  store& ir_;
  captures captures_;
  std::vector<symbol> slots_;  ///< The parameters of the merged function, after its state.
  std::unordered_map<symbol, seat> seats_;
};

}  // namespace tempest::detail
