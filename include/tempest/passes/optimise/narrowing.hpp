// Names the value that a test has narrowed, for targets that test and bind in one pattern.
//
//     if (shape is Circle) { area(shape as Circle) + (shape as Circle).r }
//  => if (shape is Circle) { let circle = shape as Circle; area(circle) + circle.r }
//
// The `let` comes first in the branch where the test holds, or right after an `if` whose other branch cannot complete.
// Only an immutable local is narrowed, and only if that place converts it.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// What a condition says of a local.
struct narrowing_test {
  symbol variable;
  type narrowed;
  bool if_true;  ///< Whether the local has that type when the condition holds, or when it does not.
};

inline std::optional<narrowing_test> narrowing_test_of(store const& ir, ref condition) {
  bool const is_negated = is_operation(ir, condition, op::boolean_not);
  if (is_negated) condition = ir[ir.as<operation>(condition).operands].front();
  if (!ir.is<is_null, is_type>(condition)) return {};
  ref const tested = field<"value", is_null, is_type>(ir, condition);
  if (!ir.is<get>(tested)) return {};
  symbol const variable = ir.as<get>(tested).variable;
  if (!is_local_value(ir[variable].role) || ir[variable].is(flags::mutable_)) return {};
  if (ir.is<is_type>(condition)) return narrowing_test{variable, ir.as<is_type>(condition).target, !is_negated};
  if (!ir.types.is_nullable(ir[variable].type)) return {};
  return narrowing_test{variable, ir.types.non_null(ir[variable].type), is_negated};
}

/// The same, if the condition holds for just one case of a sum.
inline std::optional<narrowing_test> case_test_of(store const& ir, ref condition) {
  auto const test = narrowing_test_of(ir, condition);
  if (!test || !ir.is<is_type>(condition)) return {};
  symbol const sum = sum_of(ir, ir[test->narrowed].declared);
  return present(sum) && sum == ir[ir[test->variable].type].declared ? test : std::nullopt;
}

/// Whether it takes a value that cannot be null down to a class, an interface or a generator's result.
inline bool narrows_to_class(store const& ir, narrowing_test test) {
  type const wide = ir[test.variable].type;
  type_kind const kind = ir[test.narrowed].kind;
  return !ir.types.is_nullable(wide) && wide != test.narrowed &&
         (kind == type_kind::nominal || kind == type_kind::value_result);
}

/// Whether `statement` is the `let` that names what `test` narrows.
inline bool binds_narrowed(store const& ir, ref statement, narrowing_test test) {
  if (!ir.is<let>(statement) || !is_local_value(ir[ir.as<let>(statement).variable].role)) return false;
  ref const value = ir.as<let>(statement).value;
  return ir.is<non_null, downcast>(value) && ir.type_of(value) == test.narrowed &&
         is_read_of(ir, converted_value(ir, value), test.variable);
}

namespace detail {

class narrower {
 public:
  explicit narrower(factory& make, bool only_classes = false)
      : make_(make), ir_(make.ir), completes_(make.ir), cases_(make.ir), only_classes_(only_classes) {}

  ref visit(ref node) {
    if (!search::for_kinds<non_null, downcast>().may_match(ir_, node)) return node;
    if (ir_.is<block>(node)) return visit_block(node);
    if (ir_.is<if_>(node)) return visit_if(node);
    if (ir_.is<non_null, downcast>(node)) {
      ref const value = converted_value(ir_, node);
      symbol const variable = ir_.is<get>(value) ? ir_.as<get>(value).variable : symbol::none;
      if (in_force_.at(variable).narrowed == ir_.type_of(node)) return make_.read(name_for(variable));
    }
    return map_children(ir_, node, [&](ref child) { return visit(child); });
  }

 private:
  struct narrowed_local {
    type narrowed = type::none;
    symbol name = symbol::none;  ///< Made at the first use.
  };

  std::optional<narrowing_test> test_of(ref choice, ref condition) const {
    auto const test = narrowing_test_of(ir_, condition);
    if (!test || !only_classes_) return test;
    bool const is_statement = ir_.type_of(choice) == type::void_ || ir_.type_of(choice) == type::never;
    return is_statement && narrows_to_class(ir_, *test) ? test : std::nullopt;
  }

  symbol name_for(symbol variable) {
    auto const [narrowed, known] = in_force_.at(variable);
    if (present(known)) return known;
    bool const is_class = !ir_.types.is_nullable(ir_[variable].type) && ir_[narrowed].kind == type_kind::nominal;
    std::string name(ir_.name_of(is_class ? ir_[narrowed].declared : variable));
    if (is_class && !name.empty()) name.front() = ascii::to_lower(name.front());
    return in_force_[variable].name = make_.fresh(name, narrowed);
  }

  narrowed_local enter(narrowing_test test) { return std::exchange(in_force_[test.variable], {test.narrowed}); }

  /// Gives the `let`, or none if nothing used it.
  ref leave(narrowing_test test, narrowed_local outer) {
    symbol const name = std::exchange(in_force_[test.variable], outer).name;
    if (!present(name)) return ref::none;
    ref const wide = make_.read(test.variable);
    bool const drops_null = ir_.types.is_nullable(ir_.type_of(wide));
    return make_.bind(name, drops_null ? make_(non_null{wide}, test.narrowed) : make_(downcast{wide}, test.narrowed));
  }

  ref first_of(ref branch) const {
    bool const has_first = ir_.is<block>(branch) && present(ir_.as<block>(branch).statements);
    return has_first ? ir_[ir_.as<block>(branch).statements].front() : ref::none;
  }

  ref visit_branch(ref branch, std::optional<narrowing_test> test, bool outcome) {
    if (!present(branch)) return branch;
    if (!test || test->if_true != outcome || binds_narrowed(ir_, first_of(branch), *test)) return visit(branch);
    // No pattern binds a generator's result, so a name would only be given straight back.
    if (ir_[test->narrowed].kind == type_kind::value_result && ir_.is<downcast>(branch)) return visit(branch);
    narrowed_local const outer = enter(*test);
    branch = visit(branch);
    std::vector<ref> steps{leave(*test, outer)};
    if (!present(steps.front())) return branch;
    type const of = ir_.type_of(branch);
    ref value = ref::none;
    if (ir_.is<block>(branch)) {
      for (ref const step : ir_[ir_.as<block>(branch).statements]) steps.push_back(step);
      value = ir_.as<block>(branch).value;
    } else if (of == type::void_ || of == type::never) {
      steps.push_back(branch);
    } else {
      value = branch;
    }
    return make_(block{ir_.sequence(steps), value}, of);
  }

  /// The cases that a local may still have, along a chain of tests.
  struct open_cases {
    symbol variable;
    std::vector<symbol> left;
  };

  /// After a failed test for a case, the last one that is left needs no test of its own.
  ref visit_other_cases(ref otherwise, narrowing_test failed, open_cases open) {
    type_shape const& sum = ir_[ir_[failed.variable].type];
    if (open.variable != failed.variable)
      open = {failed.variable, {cases_.of(sum.declared).begin(), cases_.of(sum.declared).end()}};
    std::erase(open.left, ir_[failed.narrowed].declared);
    if (open.left.size() == 1) {
      return visit_branch(
          otherwise, narrowing_test{failed.variable, ir_.types.nominal(open.left.front(), sum.arguments), true}, true);
    }
    return ir_.is<if_>(otherwise) ? visit_if(otherwise, std::move(open)) : visit_branch(otherwise, std::nullopt, false);
  }

  ref visit_if(ref node, open_cases open = {}) {
    if_ const before = ir_.as<if_>(node);
    ref const condition = visit(before.condition);
    auto const test = test_of(node, condition);
    ref const then = visit_branch(before.then, test, true);
    ref const otherwise = test && case_test_of(ir_, condition)
                              ? visit_other_cases(before.otherwise, *test, std::move(open))
                              : visit_branch(before.otherwise, test, false);
    bool const is_same = condition == before.condition && then == before.then && otherwise == before.otherwise;
    return is_same ? node : make_.rebuild(node, if_{condition, then, otherwise});
  }

  /// The test of an `if` that only lets the narrowed case past.
  std::optional<narrowing_test> guard_of(ref step) {
    if (!ir_.is<if_>(step) || present(ir_.as<if_>(step).otherwise)) return {};
    auto const test = test_of(step, ir_.as<if_>(step).condition);
    return test && !test->if_true && !completes_(ir_.as<if_>(step).then) ? test : std::nullopt;
  }

  ref visit_block(ref node) {
    struct guard {
      narrowing_test test;
      narrowed_local outer;
      std::size_t place;
    };
    auto const [statements, value] = ir_.as<block>(node);
    auto const before = ir_[statements];
    std::vector<guard> guards;
    std::vector<ref> steps;
    for (std::size_t index = 0; index < before.size(); ++index) {
      steps.push_back(visit(before[index]));
      auto const test = guard_of(steps.back());
      if (!test || (index + 1 < before.size() && binds_narrowed(ir_, before[index + 1], *test))) continue;
      guards.push_back({*test, enter(*test), steps.size()});
      steps.push_back(ref::none);
    }
    ref const last = present(value) ? visit(value) : value;
    for (; !guards.empty(); guards.pop_back())
      steps[guards.back().place] = leave(guards.back().test, guards.back().outer);
    std::erase(steps, ref::none);
    if (last == value && std::equal(steps.begin(), steps.end(), before.begin(), before.end())) return node;
    return make_.rebuild(node, block{ir_.sequence(steps), last});
  }

  factory& make_;
  store& ir_;
  completion completes_;
  sum_cases cases_;
  bool only_classes_;
  symbol_map<narrowed_local> in_force_;
};

}  // namespace detail

struct narrowing : pass {
  static constexpr std::string_view tag = "narrowing";
  using forbids = set<named, coroutine>;

  static void run(lowering<narrowing>& make) {
    detail::narrower names(make);
    rewrite_bodies(make.ir, search::for_kinds<non_null, downcast>(),
                   [&](symbol /*owner*/, ref body) { return names.visit(body); });
  }
};

/// The same for the tests that `narrows_to_class`, and only in statements, so that it keeps statement form.
struct class_narrowing : pass {
  static constexpr std::string_view tag = "class_narrowing";
  using forbids = narrowing::forbids;
  using keeps = set<form>;

  static void run(lowering<class_narrowing>& make) {
    detail::narrower names(make, true);
    rewrite_bodies(make.ir, search::for_kinds<downcast>(),
                   [&](symbol /*owner*/, ref body) { return names.visit(body); });
  }
};

}  // namespace tempest
