// Turns switches into chains of tests.
//
//     switch (f()) { case 1, 2: a; case 3: b; default: c }
//  => let subject = f(); if (subject == 1 || subject == 2) a else if (subject == 3) b else c
//
// A long switch on numbers is bisected. No arm is ever copied, so where that would take copies, the tests only find
// the arm's number, and a second switch runs it.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Whether the target's own switch takes a subject of this type.
inline bool can_switch_on(target_rules const& rules, type subject) {
  if (subject == type::int64) return rules.switches_on_int64;
  return subject != type::string || rules.switches_on_string;
}

/// Each switch is on a type that `target_rules` allows.
struct native_switches : fact {
  static void verify(store& ir, target_rules const& rules) {
    breach_reporter const report(ir, "foreign_switches");
    walk_program(ir, search::for_kinds<switch_>(), [&](ref node) {
      if (!ir.is<switch_>(node) || can_switch_on(rules, ir.type_of(ir.as<switch_>(node).subject))) return;
      report(node, "is on a type that the target's own does not take");
    });
  }
};

namespace detail {

/// Builds the tests of one subject, an atom, that give a value of one type.
class switch_tests {
 public:
  switch_tests(factory& make, ref subject, type result)
      : make_(make), ir_(make.ir), subject_(subject), result_(result) {}

  ref dispatch(std::vector<case_> arms, ref otherwise) {
    if (arms.size() <= short_chain) return chain(arms, otherwise);
    bool const are_single =
        std::all_of(arms.begin(), arms.end(), [&](case_ arm) { return ir_[arm.values].size() == 1; });
    if (ir_.type_of(subject_) != type::string && are_single && is_shareable(otherwise)) {
      std::sort(arms.begin(), arms.end(), [&](case_ left, case_ right) { return number(left) < number(right); });
      return bisect(arms, otherwise);
    }
    return arms.size() <= longest_chain ? chain(arms, otherwise) : by_number(arms, otherwise);
  }

 private:
  static constexpr std::size_t short_chain = 8, longest_chain = 48, leaf_chain = 4;

  bool is_shareable(ref otherwise) const {
    bool declares = false;
    if (ir_.height_of(otherwise) > 3) return false;
    walk(ir_, otherwise, search::everything(), [&](ref node) { declares = declares || ir_.kind_of(node).binds; });
    return !declares && !(ir_.is<block>(otherwise) && ir_[ir_.as<block>(otherwise).statements].size() > 1);
  }

  std::int64_t number(case_ arm) const {
    ref const value = ir_[arm.values].front();
    return ir_.is<int32_literal>(value) ? ir_.as<int32_literal>(value).value : ir_.as<int64_literal>(value).value.get();
  }

  ref matches(std::span<ref const> values) {
    if (values.empty()) return make_.boolean(false);
    if (values.size() > short_chain) {
      ref const left = matches(values.first(values.size() / 2));
      return make_(or_{left, matches(values.subspan(values.size() / 2))}, type::boolean);
    }
    type const of = ir_.type_of(subject_);
    op const equals = of == type::string ? op::string_eq : of == type::int64 ? op::int64_eq : op::int32_eq;
    ref const last = make_.apply(equals, {subject_, values.back()}, type::boolean);
    return values.size() == 1 ? last : make_(or_{matches(values.first(values.size() - 1)), last}, type::boolean);
  }

  ref choose(ref condition, ref then, ref otherwise) {
    if (result_ == type::void_ || result_ == type::never) return make_.branch(condition, then, otherwise);
    return make_(if_{condition, then, otherwise}, result_);
  }

  ref chain(std::span<case_ const> arms, ref otherwise) {
    for (auto arm = arms.rbegin(); arm != arms.rend(); ++arm) {
      otherwise = choose(matches(ir_[arm->values]), arm->body, otherwise);
    }
    return present(otherwise) ? otherwise : make_.statements({});
  }

  ref bisect(std::span<case_ const> arms, ref otherwise) {
    if (arms.size() <= leaf_chain) return chain(arms, otherwise);
    auto const low = arms.first(arms.size() / 2), high = arms.subspan(arms.size() / 2);
    op const below = ir_.type_of(subject_) == type::int64 ? op::int64_lt : op::int32_lt;
    ref const is_low = make_.apply(below, {subject_, ir_[high.front().values].front()}, type::boolean);
    ref const then = bisect(low, otherwise);
    return choose(is_low, then, bisect(high, otherwise));
  }

  ref by_number(std::span<case_ const> arms, ref otherwise) {
    symbol const chosen = make_.fresh("arm", type::int32, flags::mutable_);
    std::vector<ref> statements{make_.bind(chosen, make_.int32(static_cast<std::int32_t>(arms.size())))};
    std::vector<case_> finders;
    std::vector<ref> bodies;
    for (case_ const arm : arms) {
      finders.push_back({arm.values, make_.write(chosen, make_.int32(static_cast<std::int32_t>(bodies.size())))});
      bodies.push_back(arm.body);
      if (finders.size() < longest_chain && bodies.size() < arms.size()) continue;
      statements.push_back(switch_tests(make_, subject_, type::void_).chain(finders, ref::none));
      finders.clear();
    }
    bodies.push_back(present(otherwise) ? otherwise : make_.statements({}));
    ref const run = run_arm(chosen, bodies, 0);
    if (result_ != type::void_ && result_ != type::never) return make_(block{ir_.sequence(statements), run}, result_);
    statements.push_back(run);
    return make_.statements(statements);
  }

  ref run_arm(symbol chosen, std::span<ref const> bodies, std::size_t first) {
    if (bodies.size() == 1) return bodies.front();
    std::size_t const half = bodies.size() / 2;
    ref const middle = make_.int32(static_cast<std::int32_t>(first + half));
    ref const is_low = make_.apply(op::int32_lt, {make_.read(chosen), middle}, type::boolean);
    ref const then = run_arm(chosen, bodies.first(half), first);
    return choose(is_low, then, run_arm(chosen, bodies.subspan(half), first + half));
  }

  factory& make_;
  store& ir_;
  ref subject_;
  type result_;
};

inline ref as_tests(factory& make, switch_ choice, type result) {
  store& ir = make.ir;
  if (ir.type_of(choice.subject) == type::never) return choice.subject;
  ref naming = ref::none;
  if (!is_atom(ir, choice.subject) || ir.has(choice.subject, effects::reads)) {
    symbol const subject = make.fresh("subject", ir.type_of(choice.subject));
    naming = make.bind(subject, std::exchange(choice.subject, make.read(subject)));
  }
  std::vector<case_> arms;
  for (ref const arm : ir[choice.cases]) arms.push_back(ir.as<case_>(arm));
  ref const tests = switch_tests(make, choice.subject, result).dispatch(std::move(arms), choice.otherwise);
  if (!present(naming)) return tests;
  if (result == type::void_ || result == type::never) return make.statements({naming, tests});
  return make(block{ir.sequence({naming}), tests}, result);
}

}  // namespace detail

struct switches : pass {
  static constexpr std::string_view tag = "switches";
  using forbids = set<named>;
  using removes = set<switch_, case_>;

  static void run(lowering<switches>& make) {
    lower_where(make, [](type /*subject*/) { return true; });
  }

  /// Lowers each switch for whose subject's type `wanted` is true.
  template <class Wanted>
  static void lower_where(factory& make, Wanted wanted) {
    store& ir = make.ir;
    search const kinds = search::for_kinds<switch_>();
    rewrite_bodies(ir, kinds, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, kinds, [&](ref node) {
        if (!ir.is<switch_>(node) || !wanted(ir.type_of(ir.as<switch_>(node).subject))) return node;
        make.at = ir.position_of(node);
        return detail::as_tests(make, ir.as<switch_>(node), ir.type_of(node));
      });
    });
  }
};

/// Lowers only the switches that the target's own cannot express.
struct foreign_switches : pass {
  static constexpr std::string_view tag = "foreign_switches";
  using forbids = set<named>;
  using adds = set<native_switches>;

  static void run(lowering<foreign_switches>& make) {
    switches::lower_where(make, [&](type subject) { return !can_switch_on(make.rules, subject); });
  }
};

}  // namespace tempest
