// Removes `break` and `continue`, and leaves a `return` only where a function ends, for targets that have no jumps.
//
//     while (a) { if (b) continue; if (c) return 1; f(); } return 2;
//  => var returned = false; var result;
//     while (!returned && a) { if (!b) { if (c) { result = 1; returned = true; } else { f(); } } }
//     if (returned) { return result; } else { return 2; }
//
// What follows a jump moves into the one branch that can reach it. Where several can, or a loop is in the way, the jump
// sets a flag. A `for_range` stays only if it runs to its end.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

namespace detail {

/// For one function's body.
class exit_remover {
 public:
  explicit exit_remover(factory& make) : make_(make), ir_(make.ir) {}

  ref remove(ref body) {
    ways raised;
    statement_list lowered;
    lower_all(statements_of(ir_, body), {returning}, raised, lowered);
    statement_list whole;
    declare_flag(returning, whole);
    if (present(result_)) whole.push_back(make_.bind(result_));
    whole.insert(whole.end(), lowered.begin(), lowered.end());
    return make_.statements(whole);
  }

 private:
  /// Where a jump goes.
  struct way {
    symbol label = symbol::none;  ///< None for a return.
    bool repeats = false;

    bool operator==(way const&) const = default;
  };
  static constexpr way returning{symbol::none, false};
  using ways = std::vector<way>;
  using statement_list = std::vector<ref>;

  static bool has(ways const& all, way wanted) { return std::find(all.begin(), all.end(), wanted) != all.end(); }

  way way_of(ref jump) const {
    return ir_.is<return_>(jump) ? returning : way{first_symbol(ir_, jump), ir_.is<continue_>(jump)};
  }

  symbol flag_of(way target) {
    symbol& flag = flags_(index_of(target.label), target.repeats ? 2 : 1);
    char const* const hint = target == returning ? "returned" : target.repeats ? "skipped" : "finished";
    if (!present(flag)) flag = make_.fresh(hint, type::boolean, flags::mutable_);
    return flag;
  }

  void declare_flag(way target, statement_list& into) {
    symbol const flag = flags_.at(index_of(target.label), target.repeats ? 2 : 1);
    if (present(flag)) into.push_back(make_.bind(flag, make_.boolean(false)));
  }

  /// `condition`, if there is one, after tests that none of these jumps was taken.
  ref unless_taken(ways const& taken, ref condition = ref::none) {
    for (way const each : taken) {
      ref const clear = make_.negate(make_.read(flag_of(each)));
      bool const is_alone = !present(condition) || is_boolean(ir_, condition, true);
      condition = is_alone ? clear : make_(and_{clear, condition}, type::boolean);
    }
    return condition;
  }

  bool is_left(ref node) const {
    if (ir_.has(node, effects::returns)) return true;
    std::vector<symbol> inner;
    bool leaves = false;
    walk(ir_, node, search::for_effects(effects::jumps), [&](ref part) {
      if (is_loop(ir_, part) || ir_.is<labelled>(part)) inner.push_back(first_symbol(ir_, part));
      leaves = leaves || (ir_.is<break_, continue_>(part) && std::ranges::count(inner, first_symbol(ir_, part)) == 0);
    });
    return leaves;
  }

  /// How many of its sides can run off their end. Nothing may move into the body of a `try_`, so that counts twice.
  word open_ends(ref side) const {
    if (!present(side)) return 1;
    if (ir_.type_of(side) == type::never) return 0;
    if (ir_.is<if_>(side)) return open_ends(ir_.as<if_>(side).then) + open_ends(ir_.as<if_>(side).otherwise);
    if (ir_.is<try_>(side)) return 2 * open_ends(ir_.as<try_>(side).body) + open_ends(ir_.as<try_>(side).handler);
    if (!ir_.is<switch_>(side)) return 1;
    word count = open_ends(ir_.as<switch_>(side).otherwise);
    for (ref const arm : ir_[ir_.as<switch_>(side).cases]) count += open_ends(ir_.as<case_>(arm).body);
    return count;
  }

  /// Running off the end of `items` is the same as the jumps in `falls`. Others that are taken join `raised`.
  void lower_all(std::span<ref const> items, ways const& falls, ways& raised, statement_list& into) {
    for (ref const& item : items) {
      std::span<ref const> const rest(&item + 1, items.data() + items.size());
      if (!ir_.has(item, effects::jumps | effects::returns)) {
        into.push_back(item);
        continue;
      }
      make_.at = ir_.position_of(item);
      if (ir_.is<if_, switch_, try_>(item) && !rest.empty() && open_ends(item) == 1 && is_left(item)) {
        return into.push_back(lower_choice(item, rest, falls, raised));
      }
      ways taken;
      lower(item, rest.empty() ? falls : ways(), taken, into);
      if (!taken.empty()) return guard_rest(rest, taken, falls, raised, into);
    }
  }

  void guard_rest(std::span<ref const> rest, ways const& taken, ways const& falls, ways& raised, statement_list& into) {
    for (way const each : taken) {
      if (!has(falls, each) && !has(raised, each)) raised.push_back(each);
    }
    ref const after = rest.empty() ? ref::none : lower_block(rest, falls, raised);
    if (present(result_) && has(falls, returning) && has(taken, returning)) {
      ref const given = make_.give(make_.read(result_));
      into.push_back(present(after) ? choose({make_.read(flag_of(returning)), make_.statements({given}), after})
                                    : given);
    } else if (present(after)) {
      into.push_back(make_.branch(unless_taken(taken), after));
    }
  }

  ref choose(if_ choice) {
    choice = tidied(make_, choice);
    return make_.branch(choice.condition, choice.then, choice.otherwise);
  }

  ref lower_block(std::span<ref const> items, ways const& falls, ways& raised) {
    statement_list lowered;
    lower_all(items, falls, raised, lowered);
    return make_.statements(lowered);
  }

  void lower(ref node, ways const& falls, ways& raised, statement_list& into) {
    if (!ir_.has(node, effects::jumps | effects::returns)) return into.push_back(node);
    if (ir_.is<if_, switch_, try_>(node)) return into.push_back(lower_choice(node, {}, falls, raised));
    if (is_loop(ir_, node)) return lower_loop(node, raised, into);
    if (ir_.is<labelled>(node)) return lower_labelled(ir_.as<labelled>(node), falls, raised, into);
    way const target = way_of(node);
    ref const value = ir_.is<return_>(node) ? ir_.as<return_>(node).value : ref::none;
    if (has(falls, target)) {
      if (present(value)) into.push_back(node);
      return;
    }
    if (present(value)) {
      if (!present(result_)) result_ = make_.fresh("result", ir_.type_of(value), flags::mutable_);
      into.push_back(make_.write(result_, value));
    }
    into.push_back(make_.write(flag_of(target), make_.boolean(true)));
    if (!has(raised, target)) raised.push_back(target);
  }

  /// `rest` goes at the end of the side that can reach it.
  ref lower_choice(ref node, std::span<ref const> rest, ways const& falls, ways& raised) {
    auto const side = [&](ref part) {
      bool const is_open = !rest.empty() && open_ends(part) != 0;
      if (ir_.is<if_>(part)) return lower_choice(part, is_open ? rest : rest.first(0), falls, raised);
      auto const own = statements_of(ir_, part);
      if (!is_open) return present(part) ? lower_block(own, falls, raised) : part;
      if (own.empty()) return lower_block(rest, falls, raised);
      statement_list joined(own.begin(), own.end());
      joined.insert(joined.end(), rest.begin(), rest.end());
      return lower_block(joined, falls, raised);
    };
    auto const ends = [&](ref part) { return present(part) && ir_.type_of(part) == type::never; };
    if (ir_.is<if_>(node)) {
      ref const then = side(ir_.as<if_>(node).then);
      return choose({ir_.as<if_>(node).condition, then, side(ir_.as<if_>(node).otherwise)});
    }
    if (ir_.is<try_>(node)) {
      ref const body = side(ir_.as<try_>(node).body), handler = side(ir_.as<try_>(node).handler);
      return make_(try_{body, handler}, ends(body) && ends(handler) ? type::never : type::void_);
    }
    switch_ choice = ir_.as<switch_>(node);
    std::vector<case_> arms;
    for (ref const arm : ir_[choice.cases]) arms.push_back({ir_.as<case_>(arm).values, side(ir_.as<case_>(arm).body)});
    choice.otherwise = side(choice.otherwise);
    bool const all_end = ends(choice.otherwise) && std::ranges::all_of(arms, [&](case_ arm) { return ends(arm.body); });
    type const result = all_end ? type::never : type::void_;
    std::size_t next = 0;
    choice.cases = map_items(ir_, choice.cases, [&](ref /*arm*/) { return make_(arms[next++], result); });
    return make_(choice, result);
  }

  void lower_labelled(labelled node, ways falls, ways& raised, statement_list& into) {
    falls.push_back({node.label});
    ref const body = lower_block(statements_of(ir_, node.body), falls, raised);
    declare_flag({node.label}, into);
    append_flat(ir_, into, body);
  }

  void lower_loop(ref node, ways& raised, statement_list& into) {
    symbol const label = first_symbol(ir_, node);
    way const leaving{label}, repeating{label, true};
    ways taken;
    ref const turn = lower_block(statements_of(ir_, body_of_loop(ir_, node)), {repeating}, taken);
    statement_list steps;
    if (present(label)) {
      declare_flag(repeating, steps);
      declare_flag(leaving, into);
    }
    append_flat(ir_, steps, turn);
    for (way const each : taken) {
      if ((!present(label) || each != leaving) && !has(raised, each)) raised.push_back(each);
    }
    if (taken.empty()) return into.push_back(rebuild_loop(ir_, node, symbol::none, make_.statements(steps)));
    make_.at = ir_.position_of(node);
    ref const condition = ir_.is<while_>(node)      ? ir_.as<while_>(node).condition
                          : ir_.is<for_range>(node) ? count_through(ir_.as<for_range>(node), into, steps)
                                                    : step_through(ir_.as<for_each>(node), into, steps);
    into.push_back(make_(while_{symbol::none, unless_taken(taken, condition), make_.statements(steps)}, type::void_));
  }

  ref hold_value(std::string_view hint, ref value, statement_list& before) {
    bool const is_length = is_operation(ir_, value, op::list_length) && ir_.height_of(value) == 2;
    if (ir_.effects_of(value) == effects::none && (is_atom(ir_, value) || is_length)) return value;
    symbol const copy = make_.fresh(hint, ir_.type_of(value));
    before.push_back(make_.bind(copy, value));
    return make_.read(copy);
  }

  ref increment(symbol counter) {
    return make_.write(counter, make_.apply(op::int32_add, {make_.read(counter), make_.int32(1)}, type::int32));
  }

  /// Spells the loop with a counter, and gives the condition of its `while_`. A closure needs a variable for each turn.
  ref count_through(for_range loop, statement_list& before, statement_list& steps) {
    bool const is_fresh = ir_.has(loop.body, effects::closes) || ir_.type_of(steps.back()) == type::never;
    symbol const counter = is_fresh ? make_.fresh("next", type::int32) : loop.variable;
    ir_[counter].flags = ir_[counter].flags | flags::mutable_;
    before.push_back(make_.bind(counter, loop.from));
    if (is_fresh) {
      steps.insert(steps.begin(), {make_.bind(loop.variable, make_.read(counter)), increment(counter)});
    } else {
      for (ref& step : steps) step = refresh_reads(ir_, step);
      steps.push_back(increment(counter));
    }
    return make_.apply(op::int32_lt, {make_.read(counter), hold_value("limit", loop.limit, before)}, type::boolean);
  }

  ref step_through(for_each loop, statement_list& before, statement_list& steps) {
    bool const is_text = ir_.type_of(loop.sequence) == type::string;
    ref const whole = hold_value(is_text ? "text" : "items", loop.sequence, before);
    auto const [start, has_more, bind_item, step] = walk_by_index(make_, whole, loop.variable, "index");
    before.push_back(start);
    steps.insert(steps.begin(), {bind_item, step});
    return has_more;
  }

  factory& make_;
  store& ir_;
  pair_map<symbol> flags_;
  symbol result_ = symbol::none;
};

}  // namespace detail

struct exits : pass {
  static constexpr std::string_view tag = "exits";
  using needs = set<statement_form>;
  using forbids = set<named, for_, do_while, coroutine, goto_>;
  using removes = set<labelled, break_, continue_>;

  static void run(lowering<exits>& make) {
    detail::rewrite_functions(make.ir, effects::jumps | effects::returns,
                              [&](ref body) { return detail::exit_remover(make).remove(body); });
  }
};

}  // namespace tempest
