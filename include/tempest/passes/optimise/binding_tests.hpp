// Joins the test of an `if` statement and the `let` that `narrowing` has put after it.
//
//     if (shape is Circle) { let circle = shape as Circle; area(circle) }
//  => if (is_as circle shape) { area(circle) }
//
// It makes no symbol. After `naming`, the variable keeps the name that it had in its branch.
#pragma once

#include <span>
#include <vector>

#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/optimise/narrowing.hpp>

namespace tempest {

/// Whether the target has a pattern that takes a value of one type as the other.
using pattern_filter = bool (*)(store const& ir, type from, type to);

/// The `let` that names what the condition narrows, or none. It starts the first branch or, if the choice only lets
/// the narrowed case past, is the first of the statements `after` it.
inline ref narrowing_let_of(store const& ir, if_ choice, std::span<ref const> after, pattern_filter can_bind) {
  auto const test = narrowing_test_of(ir, choice.condition);
  if (!test || !can_bind(ir, ir[test->variable].type, test->narrowed)) return ref::none;
  std::span<ref const> const scope = test->if_true ? detail::statements_of(ir, choice.then) : after;
  if (scope.empty() || !binds_narrowed(ir, scope.front(), *test)) return ref::none;
  if (ir[ir.as<let>(scope.front()).variable].is(flags::mutable_)) return ref::none;
  return test->if_true || (!present(choice.otherwise) && !can_complete(ir, choice.then)) ? scope.front() : ref::none;
}

/// A choice that has a `narrowing_let_of`, with `binding` for its test and without that `let` in its first branch.
inline if_ with_binding_test(node_factory& make, if_ choice, is_as binding) {
  ref const test = make(binding, type::boolean);
  if (!narrowing_test_of(make.ir, choice.condition)->if_true) return {make.negate(test), choice.then};
  auto const rest = detail::statements_of(make.ir, choice.then).subspan(1);
  return {test, make.rebuild(choice.then, block{make.ir.sequence(rest)}), choice.otherwise};
}

namespace detail {

class test_joiner {
 public:
  test_joiner(node_factory& make, pattern_filter can_bind) : make_(make), ir_(make.ir), can_bind_(can_bind) {}

  ref join_in_block(ref node) {
    auto const before = statements_of(ir_, node);
    std::vector<ref> steps;
    for (std::size_t index = 0; index < before.size(); ++index) {
      ref const step = before[index];
      if (step == joined_) continue;
      steps.push_back(ir_.is<if_>(step) ? join_in_chain(step, before.subspan(index + 1)) : step);
    }
    return std::ranges::equal(steps, before) ? node : make_.rebuild(node, block{ir_.sequence(steps)});
  }

 private:
  /// `after` is empty for an `else if`.
  ref join_in_chain(ref node, std::span<ref const> after) {
    if_ choice = ir_.as<if_>(node);
    if (ir_.is<if_>(choice.otherwise)) choice.otherwise = join_in_chain(choice.otherwise, {});
    ref const binder = narrowing_let_of(ir_, choice, after, can_bind_);
    // A pattern's variable outlives an `if` whose `else` cannot complete, and its name may be used again there.
    bool const would_leak = present(binder) && !after.empty() && !can_complete(ir_, choice.otherwise);
    if (!present(binder) || would_leak) return with_field<"otherwise", if_>(ir_, node, choice.otherwise);
    joined_ = binder;
    auto const [variable, conversion] = ir_.as<let>(binder);
    make_.at = ir_.position_of(choice.condition);
    return make_.rebuild(node, with_binding_test(make_, choice, {variable, converted_value(ir_, conversion)}));
  }

  node_factory& make_;
  store& ir_;
  pattern_filter can_bind_;
  ref joined_ = ref::none;  ///< The `let` that a test has most lately taken over.
};

}  // namespace detail

template <pattern_filter CanBind>
struct binding_tests : pass {
  static constexpr std::string_view tag = "binding_tests";
  using needs = set<statement_form>;
  using adds = set<is_as>;
  using keeps = set<form>;

  static void run(lowering<binding_tests>& make) {
    store& ir = make.ir;
    detail::test_joiner joiner(make, CanBind);
    search const conversions = search::for_kinds<non_null, downcast>();
    rewrite_bodies(ir, conversions, [&](symbol /*owner*/, ref body) {
      return rewrite(ir, body, conversions,
                     [&](ref node) { return ir.is<block>(node) ? joiner.join_in_block(node) : node; });
    });
  }
};

}  // namespace tempest
