// Turns each match into a chain of tests, or into a switch if it only tells literals apart.
//
//     match t { Leaf => 0, Node(Leaf, x, _) if x > 0 => x, Node(l, _, _) => f(l) }
//  => if (t is Leaf) 0 else if (t.left is Leaf && t.value > 0) { let x = t.value; x } else { let l = t.left; f(l) }
//
// Each arm appears once, with one test for each part of its pattern at most, so the output is linear in the match.
// A record that is made only to be matched is not made.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <tempest/passes/lower/matches/patterns.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class match_lowerer {
 public:
  explicit match_lowerer(factory& make) : make_(make), ir_(make.ir), cases_(make.ir) {}

  ref lower(ref code) {
    if (!search::for_kinds<match_>().may_match(ir_, code)) return code;
    walk(ir_, code, search::everything(), [&](ref node) {
      if (ir_.is<get>(node)) ++reads_[ir_.as<get>(node).variable];
    });
    return rewrite(ir_, code, search::for_kinds<match_>(),
                   [&](ref node) { return ir_.is<match_>(node) ? lower_match(node) : node; });
  }

 private:
  static constexpr std::size_t longest_chain = 48, fewest_switch_cases = 3;

  struct branch {
    ref condition;  ///< Unused for the last.
    ref body;
  };

  bool gives_value() const { return result_ != type::void_ && result_ != type::never; }

  ref lower_match(ref node) {
    auto const [written, arms] = ir_.as<match_>(node);
    result_ = ir_.type_of(node);
    make_.at = ir_.position_of(node);
    if (ir_.type_of(written) == type::never)
      return gives_value() ? make_(block{list::none, written}, result_) : written;
    std::vector<ref> lets;
    ref const subject = hold_subject(written, arms, lets);
    ref choice = as_switch(subject, arms);
    if (!present(choice)) {
      std::vector<branch> const branches = branches_of(subject, arms);
      make_.at = ir_.position_of(node);
      choice = branches.size() > longest_chain ? as_sequence(branches, lets) : as_chain(branches);
    }
    return prepend_steps(std::move(lets), choice);
  }

  /// A block of `steps` and then `last`, which gives the match's value if there is one.
  ref prepend_steps(std::vector<ref> steps, ref last) {
    if (steps.empty()) return last;
    bool const is_value = gives_value() && ir_.type_of(last) != type::never;
    if (ir_.is<block>(last)) {
      auto const [statements, value] = ir_.as<block>(last);
      steps.insert(steps.end(), ir_[statements].begin(), ir_[statements].end());
      return make_.rebuild(last, block{ir_.sequence(steps), value});
    }
    if (is_value) return make_(block{ir_.sequence(steps), last}, result_);
    steps.push_back(last);
    return make_.statements(steps);
  }

  // The subject.

  ref hold_subject(ref subject, list arms, std::vector<ref>& lets) {
    effects later = effects::none;
    for (ref const item : ir_[arms]) later = later | ir_.effects_of(ir_.as<match_arm>(item).guard);
    bool const is_plain_record = ir_.is<new_>(subject) && is_record(ir_, ir_[ir_.type_of(subject)].declared) &&
                                 !present(sum_of(ir_, ir_[ir_.type_of(subject)].declared));
    if (!is_plain_record) return hold_value(subject, ir_.type_of(subject), later, lets);
    auto const [constructor, arguments] = ir_.as<new_>(subject);
    auto const wanted = ir_.types.arguments(member_type(ir_, constructor, ir_.type_of(subject)));
    later = later | ir_.effects_of(arguments);
    std::vector<ref> parts;
    for (ref const argument : ir_[arguments]) parts.push_back(hold_value(argument, wanted[parts.size()], later, lets));
    return make_.rebuild(subject, new_{constructor, ir_.sequence(parts)});
  }

  /// A mutable local needs no copy unless code with the effects `later` could assign it, or keep a read of it for
  /// later. A literal gets a name, since strict checkers refuse to compare two.
  ref hold_value(ref value, type of, effects later, std::vector<ref>& lets) {
    bool const may_change =
        ir_.has(value, effects::reads) ||
        (ir_.has(value, effects::reads_var) && any(later, effects::assigns | effects::calls | effects::closes));
    if (ir_.is<get>(value) && ir_.type_of(value) == of && !may_change) return value;
    symbol const copy = make_.fresh("subject", of);
    lets.push_back(make_.bind(copy, value));
    return make_.read(copy);
  }

  // Arms.

  ref body_of(match_arm arm, pattern_reader& patterns) {
    std::vector<ref> lets;
    for (auto const& bound : patterns.bindings_of(arm.pattern)) lets.push_back(make_.bind(bound.variable, bound.value));
    return prepend_steps(std::move(lets), arm.body);
  }

  /// The guard reads the parts of the subject for the variables, which only the body declares.
  ref guard_of(match_arm arm, pattern_reader& patterns) {
    std::vector<ref> lets;
    std::unordered_map<symbol, ref> values;
    for (auto const& bound : patterns.bindings_of(arm.pattern)) {
      if (bound.is_helper) {
        lets.push_back(make_.bind(bound.variable, bound.value));
      } else {
        values.emplace(bound.variable, bound.value);
      }
    }
    // A closure gets a copy, since a target's checker may forget there what a test has shown.
    bool const copies = ir_.has(arm.guard, effects::closes);
    std::unordered_set<symbol> copied;
    ref const guard = rewrite(ir_, arm.guard, search::everything(), [&](ref node) {
      auto const found = ir_.is<get>(node) ? values.find(ir_.as<get>(node).variable) : values.end();
      if (found == values.end()) return node;
      --reads_[found->first];
      if (copies && copied.insert(found->first).second) {
        symbol const copy = make_.fresh(ir_.name_of(found->first), ir_[found->first].type);
        lets.push_back(make_.bind(copy, std::exchange(found->second, make_.read(copy))));
      }
      return found->second;
    });
    return lets.empty() ? guard : make_(block{ir_.sequence(lets), guard}, type::boolean);
  }

  /// The arms without guards cover every value, so the last of them needs no test and those after it never run.
  std::vector<branch> branches_of(ref subject, list arms) {
    std::size_t reached = 0;
    pattern_reader patterns(make_, cases_, reads_, subject);
    std::vector<branch> branches;
    for (ref const item : ir_[arms]) {
      match_arm const arm = ir_.as<match_arm>(item);
      make_.at = ir_.position_of(item);
      ref condition = patterns.condition_for(arm.pattern, present(arm.guard));
      if (is_boolean(ir_, condition, false)) continue;
      if (present(arm.guard)) {
        ref const guard = guard_of(arm, patterns);
        condition = present(condition) ? make_(and_{condition, guard}, type::boolean) : guard;
      }
      branches.push_back({condition, body_of(arm, patterns)});
      if (!present(arm.guard)) reached = branches.size();
      if (!present(condition)) break;
    }
    branches.resize(reached);
    return branches;
  }

  // The three shapes.

  ref as_chain(std::span<branch const> branches) {
    ref rest = branches.back().body;
    for (std::size_t left = branches.size() - 1; left-- > 0;) {
      auto const [condition, body] = branches[left];
      rest = gives_value() ? make_(if_{condition, body, rest}, result_) : make_.branch(condition, body, rest);
    }
    if (ir_.type_of(rest) == result_) return rest;
    return gives_value() ? make_(block{list::none, rest}, result_) : make_.statements({rest});
  }

  /// One `if` after another, which nests no deeper for more arms.
  ref as_sequence(std::span<branch const> branches, std::vector<ref>& before) {
    symbol const done = make_.label("matched");
    symbol const chosen = gives_value() ? make_.fresh("result", result_, flags::mutable_) : symbol::none;
    std::vector<ref> steps;
    bool leaves = false;
    for (branch const& each : branches) {
      bool const completes = ir_.type_of(each.body) != type::never;
      ref const run = present(chosen) && completes ? make_.write(chosen, each.body) : each.body;
      if (&each == &branches.back()) {
        steps.push_back(run);
      } else {
        steps.push_back(make_.branch(each.condition, completes ? make_.statements({run, make_.leave(done)}) : run));
        leaves = leaves || completes;
      }
    }
    ref const all = leaves ? make_(labelled{done, make_.statements(steps)}, type::void_) : make_.statements(steps);
    if (!present(chosen)) return all;
    before.insert(before.end(), {make_.bind(chosen), all});
    return make_.read(chosen);
  }

  /// Whether the pattern is made only of literals that a switch can list.
  bool lists_literals(ref pattern, std::vector<ref>& literals) const {
    if (!ir_.is<either_pattern>(pattern))
      return ir_.is<int32_literal, int64_literal, string_literal>(literals.emplace_back(pattern));
    bool all = true;
    ir_.for_children(pattern, [&](ref alternative) { all = lists_literals(alternative, literals) && all; });
    return all;
  }

  /// A number that tells a literal from the others of its type: Int32, Int64 or String.
  std::int64_t key_of(ref literal) const {
    if (ir_.is<string_literal>(literal)) return index_of(ir_.as<string_literal>(literal).value);
    return ir_.is<int32_literal>(literal) ? ir_.as<int32_literal>(literal).value
                                          : ir_.as<int64_literal>(literal).value.get();
  }

  /// None unless several arms of literals, and then one that takes anything, come first and have no guards.
  ref as_switch(ref subject, list arms) {
    std::vector<ref> cases;
    std::unordered_set<std::int64_t> seen;
    for (ref const item : ir_[arms]) {
      match_arm const arm = ir_.as<match_arm>(item);
      std::vector<ref> literals;
      if (present(arm.guard)) break;
      if (!lists_literals(arm.pattern, literals)) {
        pattern_reader patterns(make_, cases_, reads_, subject);
        if (cases.size() < fewest_switch_cases || present(patterns.condition_for(arm.pattern, false))) break;
        return make_(switch_{subject, ir_.sequence(cases), body_of(arm, patterns)}, result_);
      }
      std::erase_if(literals, [&](ref literal) { return !seen.insert(key_of(literal)).second; });
      if (!literals.empty()) cases.push_back(make_(case_{ir_.sequence(literals), arm.body}, result_));
    }
    return ref::none;
  }

  factory& make_;
  store& ir_;
  sum_cases cases_;
  symbol_map<word> reads_;    ///< Apart from those in the guards that have been lowered.
  type result_ = type::none;  ///< Of the match being lowered.
};

}  // namespace detail

struct matches : pass {
  static constexpr std::string_view tag = "matches";
  using forbids = set<named>;
  using removes = match_kinds;
  using adds = set<switch_, case_, labelled>;
  static constexpr bool only_removes = true;

  static void run(lowering<matches>& make) {
    detail::match_lowerer lowerer(make);
    rewrite_bodies(make.ir, search::for_kinds<match_>(),
                   [&](symbol /*owner*/, ref body) { return lowerer.lower(body); });
  }
};

}  // namespace tempest
