// A rewrite of a body's `non_null` and `downcast` nodes that knows, at each, what the target's checker has learnt.
#pragma once

#include <utility>

#include <tempest/analysis/narrowings.hpp>

namespace tempest {

/// How far a target's own flow analysis goes. It learns from `if`, `&&` and `||` in any case.
struct checker_rules {
  place_filter follows = nullptr;  ///< Null if it follows every variable and field.
  /// Whether the printer hides this condition from the checker. Null if it hides none.
  bool (*is_hidden)(store const& ir, ref condition) = nullptr;
  bool narrows_types = true;           ///< Whether a test for a class changes the type of what it tests.
  bool has_unions = false;             ///< Whether ruling out all cases of a sum but one narrows to that one.
  bool learns_from_loops = true;       ///< Whether the condition of a `while_` holds in its body.
  bool enters_local_functions = true;  ///< Whether what is known of an immutable variable holds in them.
  /// Whether what follows a chain of `else if`s knows that each condition failed, if each of their branches ends.
  bool learns_from_else_ifs = false;
  /// Whether `x == null || x is C` tells it that `x` is a `C` wherever it is not null.
  bool narrows_nullable_types = false;
  /// Whether it follows a variable that has been tested for null as well as the source language did, through
  /// assignments and joins.
  bool follows_null_tests = false;
};

namespace detail {

class narrowing_walk {
 public:
  narrowing_walk(store& ir, checker_rules const& rules) : ir_(ir), known_(ir, rules.follows), rules_(rules) {}

  /// What is known where the walk stands.
  narrowings const& known() const { return known_; }

  /// Replaces each conversion by `change(ref)`, inner ones first.
  template <class Change>
  ref visit(ref node, Change const& change) {
    if (!search::for_kinds<non_null, downcast>().may_match(ir_, node)) return node;
    if (ir_.is<block>(node)) return visit_block(node, change);
    bool const tests_first = ir_.is<if_, and_, or_>(node) || (rules_.learns_from_loops && ir_.is<while_>(node));
    if (tests_first) return visit_choice(node, change);
    narrowings::scope const inner(known_);
    if (ir_.is<lambda>(node)) known_.enter_closure();
    if (ir_.is<local_function>(node) && !rules_.enters_local_functions) known_.hide_all();
    node = map_children(ir_, node, [&](ref part) { return visit(part, change); });
    return ir_.is<non_null, downcast>(node) ? change(node) : node;
  }

 private:
  template <class Change>
  ref visit_block(ref node, Change const& change) {
    narrowings::scope inner(known_);
    return map_children(ir_, node, [&](ref step) {
      if (ir_.is<landing>(step)) inner.forget_own_facts();
      step = visit(step, change);
      if (ir_.is<if_>(step)) assume_way_past(ir_.as<if_>(step));
      return step;
    });
  }

  /// The first child is a condition. The second runs if that holds, or for an `or_` if it does not.
  template <class Change>
  ref visit_choice(ref node, Change const& change) {
    ref condition = ref::none;
    bool holds = !ir_.is<or_>(node);
    return map_children(ir_, node, [&](ref part) {
      if (!present(condition)) {
        condition = visit(part, change);
        return condition;
      }
      narrowings::scope const inner(known_);
      assume(condition, std::exchange(holds, false));
      return visit(part, change);
    });
  }

  /// If just one side completes, what follows the choice knows that it was taken.
  void assume_way_past(if_ choice) {
    auto const ends = [&](ref side) { return present(side) && ir_.type_of(side) == type::never; };
    if (ends(choice.then) == ends(choice.otherwise)) return;
    assume(choice.condition, ends(choice.otherwise));
    ref const next = sole_part(ir_, choice.otherwise);
    if (rules_.learns_from_else_ifs && ends(choice.then) && ir_.is<if_>(next)) assume_way_past(ir_.as<if_>(next));
  }

  void assume(ref condition, bool holds) {
    if (rules_.is_hidden != nullptr && rules_.is_hidden(ir_, condition)) return;
    known_.assume(condition, holds);
    if (rules_.narrows_nullable_types) assume_nullable_types(condition, holds);
  }

  void assume_nullable_types(ref condition, bool holds) {
    if (holds ? ir_.is<and_>(condition) : ir_.is<or_>(condition)) {
      ir_.for_children(condition, [&](ref side) { assume_nullable_types(side, holds); });
    } else if (is_operation(ir_, condition, op::boolean_not)) {
      assume_nullable_types(ir_[ir_.as<operation>(condition).operands].front(), !holds);
    } else if (ir_.is<or_>(condition)) {
      auto const [left, right] = ir_.as<or_>(condition);
      if (tests_null_and_type(ir_, left, right)) known_.assume(right, true);
    }
  }

  store& ir_;
  narrowings known_;
  checker_rules const& rules_;
};

}  // namespace detail

}  // namespace tempest
