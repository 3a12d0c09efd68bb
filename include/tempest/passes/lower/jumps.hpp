// Leaves only jumps to the innermost loop, for targets with neither labels nor `goto`.
//
//     check: { if (a) break check; f(); }      outer: while (a) { while (b) { if (c) break outer; } g(); }
//  => if (!a) { f(); }                      => while (a) { var done = false;
//                                                while (b) { if (c) { done = true; break; } }
//                                                if (done) break; g(); }
//
// What follows a jump moves into the one branch that can reach it. Only where several can, or a loop is in the way,
// does it take a flag.
#pragma once

#include <vector>

#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/statement_form.hpp>

namespace tempest {

namespace detail {

/// Rewrites one labelled statement so that each way out of it is to run off its end.
class label_remover {
 public:
  label_remover(factory& make, symbol label) : make_(make), ir_(make.ir), label_(label) {}

  /// A block to stand in its place.
  ref remove(ref body) {
    std::vector<ref> statements;
    if (count_jumps<break_>(ir_, body, label_) > most_jumps) {
      append_flat(ir_, statements, body);
      if (ir_.type_of(body) != type::never) statements.push_back(make_.leave(label_));
      return make_.statements({make_(while_{label_, make_.boolean(true), make_.statements(statements)}, type::void_)});
    }
    body = restructure(statements_of(ir_, body), false);
    if (!present(flag_)) return body;
    statements.push_back(make_.bind(flag_, make_.boolean(false)));
    append_flat(ir_, statements, body);
    return make_.statements(statements);
  }

  /// The same, or none if that would take a flag.
  ref remove_by_nesting(ref body) {
    if (count_jumps<break_>(ir_, body, label_) > most_jumps || !is_left_by_branches(body)) return ref::none;
    body = restructure(statements_of(ir_, body), false);
    return present(flag_) ? ref::none : body;
  }

 private:
  /// Each jump nests what follows it, so a statement with more than this becomes a loop that runs once.
  static constexpr word most_jumps = 8;

  bool leaves(ref node) const { return count_jumps<break_>(ir_, node, label_) != 0; }

  bool is_left_by_branches(ref node) const {
    if (!ir_.is<block, if_, try_>(node)) return ir_.is<break_>(node) || !leaves(node);
    bool holds = true;
    ir_.for_children(node, [&](ref part) { holds = holds && is_left_by_branches(part); });
    return holds;
  }

  symbol flag() {
    if (!present(flag_)) flag_ = make_.fresh("skip", type::boolean, flags::mutable_);
    return flag_;
  }

  /// How many branches of a chain can run off their end.
  word open_ends(ref side) const {
    if (ir_.is<if_>(side)) return open_ends(ir_.as<if_>(side).then) + open_ends(ir_.as<if_>(side).otherwise);
    return present(side) && ir_.type_of(side) == type::never ? 0 : 1;
  }

  ref followed_by(ref side, std::span<ref const> rest) {
    if (present(side) && ir_.type_of(side) == type::never) return side;
    if (ir_.is<if_>(side)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(side);
      ref const first = followed_by(then, rest);
      return make_.branch(condition, first, followed_by(otherwise, rest));
    }
    std::vector<ref> statements;
    if (present(side)) append_flat(ir_, statements, side);
    statements.insert(statements.end(), rest.begin(), rest.end());
    return make_.statements(statements);
  }

  /// `signals` says whether later code is guarded by the flag.
  ref restructure(std::span<ref const> items, bool signals) {
    auto const found = std::find_if(items.begin(), items.end(), [&](ref item) { return leaves(item); });
    std::vector<ref> statements(items.begin(), found);
    if (found == items.end()) return make_.statements(statements);
    std::span<ref const> const rest(found + 1, items.end());
    if (ir_.is<break_>(*found)) {
      if (signals) statements.push_back(make_.write(flag(), make_.boolean(true)));
    } else if (rest.empty()) {
      statements.push_back(within(*found, signals));
    } else if (ir_.is<if_>(*found) && open_ends(*found) == 1) {
      statements.push_back(within(followed_by(*found, rest), signals));
    } else {
      statements.push_back(within(*found, true));
      statements.push_back(make_.branch(make_.negate(make_.read(flag())), restructure(rest, signals)));
    }
    return make_.statements(statements);
  }

  /// For a statement, or a side of one, that nothing follows.
  ref within(ref node, bool signals) {
    if (!leaves(node)) return node;
    make_.at = ir_.position_of(node);
    if (ir_.is<block>(node)) return restructure(statements_of(ir_, node), signals);
    if (ir_.is<if_>(node)) {
      if_ choice = ir_.as<if_>(node);
      choice.then = within(choice.then, signals);
      choice.otherwise = within(choice.otherwise, signals);
      choice = tidied(make_, choice);
      return make_.branch(choice.condition, choice.then, choice.otherwise);
    }
    if (ir_.is<try_>(node)) {
      ref const body = within(ir_.as<try_>(node).body, signals);
      return make_(try_{body, within(ir_.as<try_>(node).handler, signals)}, type::void_);
    }
    symbol const loop = present(first_symbol(ir_, node)) ? first_symbol(ir_, node) : make_.label("loop");
    ref const body = replace_statements(make_, body_of_loop(ir_, node), effects::jumps, [&](ref part) {
      if (!ir_.is<break_>(part) || first_symbol(ir_, part) != label_) return part;
      return signals ? make_.statements({make_.write(flag(), make_.boolean(true)), make_.leave(loop)})
                     : make_.leave(loop);
    });
    return rebuild_loop(ir_, node, loop, body);
  }

  factory& make_;
  store& ir_;
  symbol label_, flag_ = symbol::none;
};

/// Passes a jump to an outer loop from loop to loop, by a flag.
class jump_relay {
 public:
  explicit jump_relay(factory& make) : make_(make), ir_(make.ir) {}

  /// May give a block of several statements for one.
  ref lower(ref node) {
    if (!ir_.has(node, effects::jumps)) return node;
    if (ir_.is<break_, continue_>(node)) return lower_jump(node);
    if (is_loop(ir_, node)) return lower_loop(node);
    return map_statements(make_, node, [&](ref part) { return lower(part); });
  }

 private:
  /// A jump that is on its way out of a loop.
  struct signal {
    symbol target;
    bool repeats;
    symbol flag;
  };

  struct open_loop {
    symbol label;
    std::vector<signal> passing = {};
    bool is_used = false;
  };

  ref leave_innermost() {
    open_loop& loop = loops_.back();
    if (!present(loop.label)) loop.label = make_.label("loop");
    loop.is_used = true;
    return make_.leave(loop.label);
  }

  ref lower_jump(ref node) {
    symbol const target = first_symbol(ir_, node);
    bool const repeats = ir_.is<continue_>(node);
    if (target == loops_.back().label) {
      loops_.back().is_used = true;
      return node;
    }
    make_.at = ir_.position_of(node);
    auto loop = std::find_if(loops_.begin(), loops_.end(), [&](open_loop const& open) { return open.label == target; });
    symbol flag = symbol::none;
    while (++loop != loops_.end()) {
      auto const known = std::find_if(loop->passing.begin(), loop->passing.end(), [&](signal const& other) {
        return other.target == target && other.repeats == repeats;
      });
      if (known != loop->passing.end()) {
        flag = known->flag;
        continue;
      }
      if (!present(flag)) flag = make_.fresh(repeats ? "skip" : "done", type::boolean, flags::mutable_);
      loop->passing.push_back({target, repeats, flag});
    }
    return make_.statements({make_.write(flag, make_.boolean(true)), leave_innermost()});
  }

  /// A flag is declared just inside its target, so it is clear again on the next turn.
  ref lower_loop(ref node) {
    loops_.push_back({first_symbol(ir_, node)});
    ref const body = lower(body_of_loop(ir_, node));
    open_loop const loop = std::move(loops_.back());
    loops_.pop_back();
    ref const lowered = rebuild_loop(ir_, node, loop.is_used ? loop.label : symbol::none, body);
    if (loop.passing.empty()) return lowered;
    make_.at = ir_.position_of(node);
    std::vector<ref> statements, tests{lowered};
    for (auto const [target, repeats, flag] : loop.passing) {
      bool const arrives = target == loops_.back().label;
      if (arrives) statements.push_back(make_.bind(flag, make_.boolean(false)));
      loops_.back().is_used = true;
      ref const onward = arrives && repeats ? make_.repeat(target) : leave_innermost();
      tests.push_back(make_.branch(make_.read(flag), make_.statements({onward})));
    }
    statements.insert(statements.end(), tests.begin(), tests.end());
    return make_.statements(statements);
  }

  factory& make_;
  store& ir_;
  std::vector<open_loop> loops_;
};

}  // namespace detail

struct jumps : pass {
  static constexpr std::string_view tag = "jumps";
  using needs = set<statement_form>;
  using forbids = set<named, switch_>;
  using removes = set<labelled>;

  static void run(lowering<jumps>& make) {
    store& ir = make.ir;
    auto const unlabelled = [&](ref node) {
      if (!ir.is<labelled>(node)) return node;
      make.at = ir.position_of(node);
      return detail::label_remover(make, ir.as<labelled>(node).label).remove(ir.as<labelled>(node).body);
    };
    detail::rewrite_functions(ir, effects::jumps, [&](ref body) {
      body = detail::replace_statements(make, body, effects::jumps, unlabelled);
      return detail::jump_relay(make).lower(body);
    });
  }
};

}  // namespace tempest
