// Finds the tests that Rust writes as patterns and ranges.
//
//     if (x != null) { let y = x!; ... }              =>   if let Some(y) = x { ... }
//     if (x == null) { return }; let y = x!;          =>   let Some(y) = x else { return };
//     if (s is A) { let a = s as A; ... } else ...    =>   match s { Sum::A(a) => ..., Sum::B => ... }
//     1 <= n && n < 9                                 =>   (1..9).contains(&n)
//
// A pattern's variable keeps its `let` and gains a trait. It is not an `is_as`, as in `binding_tests`: these tests may
// stand within expressions, may bind a mutable local, and move their subject only where they hold.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

/// Joins two neighbours in a chain of `Junction`, which is `and_` or `or_`, that limit one local from both sides.
template <class Junction>
class range_joiner {
 public:
  explicit range_joiner(node_factory& make) : make_(make), ir_(make.ir) {}

  ref join_limits(ref node) {
    auto const [left, right] = ir_.as<Junction>(node);
    auto low = limit_of(last_test_of(left)), high = limit_of(first_test_of(right));
    if (!low || !high || low->is_upper == high->is_upper) return node;
    if (low->is_upper) std::swap(low, high);
    if (!low->is_inclusive || !is_read_of(ir_, high->subject, variable_read_by(ir_, low->subject))) return node;
    make_.at = ir_.position_of(node);
    truth const includes_high = high->is_inclusive ? truth::yes : truth::no;
    ref const range = make_(in_range{low->subject, low->constant, high->constant, includes_high}, type::boolean);
    return join(join(without_last_test(left), is_negated ? make_.negate(range) : range), without_first_test(right));
  }

 private:
  /// An `||` of two tests says that the local is outside the range that their opposites give.
  static constexpr bool is_negated = std::is_same_v<Junction, or_>;

  /// A comparison of an integer local with a constant.
  struct limit {
    ref subject, constant;
    bool is_upper, is_inclusive;
  };

  bool is_fixed(ref node) const { return is_constant(ir_, node) || ir_[variable_read_by(ir_, node)].is(inlined); }

  std::optional<limit> limit_of(ref test) const {
    if (!ir_.is<operation>(test)) return {};
    auto const [id, operands] = ir_.as<operation>(test);
    std::optional<comparison> const compared = as_comparison(id);
    if (!compared || (compared->family != op::int32_eq && compared->family != op::int64_eq)) return {};
    relation asked = is_negated ? opposite_of(compared->asked) : compared->asked;
    ref subject = ir_[operands].front(), constant = ir_[operands].back();
    if (is_fixed(subject)) {
      std::swap(subject, constant);
      asked = mirror_of(asked);
    }
    bool const is_local = ir_.is<get>(subject) && present(local_used_by(ir_, subject));
    if (!is_local || !is_fixed(constant) || asked == relation::eq || asked == relation::ne) return {};
    return limit{subject, constant, asked == relation::lt || asked == relation::le,
                 asked == relation::le || asked == relation::ge};
  }

  ref first_test_of(ref chain) const {
    while (ir_.is<Junction>(chain)) chain = ir_.as<Junction>(chain).left;
    return chain;
  }

  ref last_test_of(ref chain) const {
    while (ir_.is<Junction>(chain)) chain = ir_.as<Junction>(chain).right;
    return chain;
  }

  ref without_first_test(ref chain) {
    if (!ir_.is<Junction>(chain)) return ref::none;
    auto const [left, right] = ir_.as<Junction>(chain);
    return join(without_first_test(left), right);
  }

  ref without_last_test(ref chain) {
    if (!ir_.is<Junction>(chain)) return ref::none;
    auto const [left, right] = ir_.as<Junction>(chain);
    return join(left, without_last_test(right));
  }

  /// Either side may be none.
  ref join(ref left, ref right) {
    if (!present(left)) return right;
    return present(right) ? make_(Junction{left, right}, type::boolean) : left;
  }

  node_factory& make_;
  store& ir_;
};

class pattern_finder {
 public:
  explicit pattern_finder(node_factory& make) : make_(make), ir_(make.ir), completes_(make.ir), cases_(make.ir) {}

  ref visit(ref node) {
    if (!present(node) || ir_.height_of(node) <= 2) return node;
    if (ir_.is<block>(node)) mark_guards(ir_[ir_.as<block>(node).statements]);
    if (ir_.is<if_>(node)) {
      mark_binding(ir_.as<if_>(node).condition, true, first_statement_of(ir_, ir_.as<if_>(node).then));
      if (auto const test = case_test_of(ir_, ir_.as<if_>(node).condition)) return visit_cases(node, test->variable);
    }
    node = visit_children(node);
    if (ir_.is<and_>(node)) return range_joiner<and_>(make_).join_limits(node);
    if (ir_.is<or_>(node)) return range_joiner<or_>(make_).join_limits(node);
    return node;
  }

 private:
  struct arm {
    ref choice;
    narrowing_test test;
  };

  ref visit_children(ref node) {
    return ir_.map_children(node, [&](ref child) { return visit(child); });
  }

  /// Marks the variable of `statement`, if one pattern can both bind it and test that `condition` has this outcome.
  void mark_binding(ref condition, bool outcome, ref statement) {
    auto const test = narrowing_test_of(ir_, condition);
    if (!test || test->if_true != outcome || !binds_narrowed(ir_, statement, *test)) return;
    auto const [variable, value] = ir_.as<let>(statement);
    bool const is_object_cast = is_object(ir_, ir_[test->variable].type) &&
                                ir_[test->variable].role != role::receiver && !is_copy(ir_, test->narrowed);
    bool const has_cast_pattern = is_object_cast || test->narrowed == type::string_index;
    if (ir_.is<non_null>(value) || (has_cast_pattern && !ir_[variable].is(flags::mutable_))) {
      ir_[variable].traits.insert(bound_by_test);
    }
  }

  /// Marks each `let` after an `if` that lets only the narrowed case past.
  void mark_guards(std::span<ref const> steps) {
    for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
      if (!ir_.is<if_>(steps[index]) || !ir_.is<let>(steps[index + 1])) continue;
      auto const [condition, then, otherwise] = ir_.as<if_>(steps[index]);
      bool const is_guard = !present(otherwise) && narrowing_test_of(ir_, condition) && !completes_(then);
      if (is_guard) mark_binding(condition, false, steps[index + 1]);
    }
  }

  void mark_arm_binding(narrowing_test test, ref body) {
    ref const first = first_statement_of(ir_, body);
    if (!binds_narrowed(ir_, first, test) || ir_[ir_[test.narrowed].declared].is(without_struct)) return;
    declaration& variable = ir_[ir_.as<let>(first).variable];
    if (!variable.is(flags::mutable_)) variable.traits.insert(bound_by_arm);
  }

  /// The leading `if`s of a chain that test `subject` for one of the cases `left`, which each takes away.
  std::vector<arm> take_arms(ref node, symbol subject, std::vector<symbol>& left) const {
    std::vector<arm> arms;
    for (; ir_.is<if_>(node); node = sole_part(ir_, ir_.as<if_>(node).otherwise)) {
      auto const test = case_test_of(ir_, ir_.as<if_>(node).condition);
      if (!test || test->variable != subject || std::erase(left, ir_[test->narrowed].declared) == 0) break;
      arms.push_back({node, *test});
    }
    return arms;
  }

  /// A chain of tests of one sum is a `match`, unless an `if let` says as much.
  ref visit_cases(ref node, symbol subject) {
    type const sum = ir_[subject].type;
    auto const all = cases_.of(ir_[sum].declared);
    std::vector<symbol> left(all.begin(), all.end());
    std::vector<arm> const arms = take_arms(node, subject, left);
    ref const otherwise = arms.empty() ? ref::none : ir_.as<if_>(arms.back().choice).otherwise;
    bool const has_last_case = left.size() == 1 && present(otherwise);
    if (arms.size() < 2 && !has_last_case) return visit_children(node);
    type rest = left.empty() ? type::never : sum;
    if (has_last_case) {
      rest = ir_.types.nominal(left.front(), ir_[sum].arguments);
      mark_arm_binding({subject, rest, true}, otherwise);
    }
    ref chain = visit(otherwise);
    for (std::size_t index = arms.size(); index-- > 0;) {
      bool const is_last = index + 1 == arms.size();
      chain = rebuild_arm(arms[index], is_last ? rest : sum, is_last ? truth::no : truth::yes, chain);
    }
    return chain;
  }

  ref rebuild_arm(arm const& taken, type rest, truth has_next, ref otherwise) {
    if_ const choice = ir_.as<if_>(taken.choice);
    mark_binding(choice.condition, true, first_statement_of(ir_, choice.then));
    mark_arm_binding(taken.test, choice.then);
    make_.at = ir_.position_of(choice.condition);
    ref const subject = ir_.as<is_type>(choice.condition).value;
    ref const test = make_(arm_test{subject, taken.test.narrowed, rest, has_next}, type::boolean);
    return make_.rebuild(taken.choice, if_{test, visit(choice.then), otherwise});
  }

  node_factory& make_;
  store& ir_;
  completion completes_;
  sum_cases cases_;
};

}  // namespace detail

/// It reads the traits of `rust_layouts`, and stands after `ownership`, which does not know its kinds.
struct patterns : pass {
  static constexpr std::string_view tag = "rust_patterns";
  using adds = set<in_range, arm_test>;
  using keeps = set<form>;

  static void run(lowering<patterns>& make) {
    detail::pattern_finder finder(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) { return finder.visit(body); });
  }
};

}  // namespace tempest::rust
