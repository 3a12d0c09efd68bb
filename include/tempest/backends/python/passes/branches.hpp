// Joins the `if`s that Python's linters would have joined.
//
//     if (a) { if (b) { f(); } }       if (a) { f(); } else { if (b) { f(); } else { g(); } }
//  => if (a && b) { f(); }             if (a || b) { f(); } else { g(); }
//
// Two branches are also joined if they differ only in what they have narrowed, since Python writes no such conversion.
// Each place where they differ becomes an `alike`. Afterwards an `otherwise` that is only an `if_` has no block.
// It runs after `naming`, which decides whether two fields have one spelling.
#pragma once

#include <vector>

#include <tempest/backends/python/passes/idioms/instance_tests.hpp>
#include <tempest/ir/sameness.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::python {

namespace detail {

class branch_joiner {
 public:
  explicit branch_joiner(node_factory& make) : make_(make), ir_(make.ir) {}

  ref visit(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return node;
    if (ir_.is<if_>(node) && ir_.has(node, effects::statement)) node = join(node);
    return map_children_with(ir_, node, effects::statement | effects::closes, [&](ref child) { return visit(child); });
  }

 private:
  static constexpr word most_conditions = 16, tallest_branch = 8;

  ref join(ref node) {
    make_.at = ir_.position_of(node);
    if_ const before = ir_.as<if_>(node);
    if_ const after = with_like_branches(with_inner_conditions(before));
    bool const is_same = after.condition == before.condition && after.otherwise == before.otherwise;
    return is_same ? node : make_.rebuild(node, after);
  }

  if_ with_inner_conditions(if_ choice) {
    for (word count = 0; count < most_conditions && !present(choice.otherwise); ++count) {
      ref const inner = sole_if(choice.then);
      if (!ir_.is<if_>(inner) || present(ir_.as<if_>(inner).otherwise)) break;
      ref const both = make_(and_{choice.condition, ir_.as<if_>(inner).condition}, type::boolean);
      choice = {with_one_instance_test(make_, both), ir_.as<if_>(inner).then};
    }
    return choice;
  }

  if_ with_like_branches(if_ choice) {
    ref const first = choice.then;
    choice.otherwise = sole_if(choice.otherwise);
    for (word count = 0; count < most_conditions && ir_.is<if_>(choice.otherwise); ++count) {
      if_ const next = ir_.as<if_>(choice.otherwise);
      if (!has_same_text(first, next.then)) break;
      bool const can_test_again = ir_.effects_of(choice.condition) == effects::none;
      if (!can_test_again && !is_same_tree(ir_, choice.then, next.then)) break;
      ref const merged = merge(choice.condition, choice.then, next.then);
      ref const either = make_(or_{choice.condition, next.condition}, type::boolean);
      choice = {with_one_instance_test(make_, either), merged, sole_if(next.otherwise)};
    }
    return choice;
  }

  /// The `if_` that is all of a block, else the node itself.
  ref sole_if(ref body) const {
    ref const only = sole_part(ir_, body);
    return ir_.is<if_>(only) ? only : body;
  }

  bool has_same_text(ref left, ref right) const {
    left = unconverted(ir_, left);
    right = unconverted(ir_, right);
    bool const declares =
        ir_.is<tested_item>(left) ? present(ir_.as<tested_item>(left).declared) : ir_.kind_of(left).binds;
    if (declares || ir_.height_of(left) > tallest_branch) return false;
    return (has_same_fields(ir_, left, right) || read_like_fields(left, right)) &&
           has_same_children(ir_, left, right, [&](ref one, ref other) { return has_same_text(one, other); });
  }

  /// Whether both read a public, constant field of one spelling and type, perhaps of different classes.
  bool read_like_fields(ref left, ref right) const {
    if (!ir_.is<get_field>(left) || !ir_.is<get_field>(right)) return false;
    symbol const first = ir_.as<get_field>(left).field, second = ir_.as<get_field>(right).field;
    return ir_.spelled(first) == ir_.spelled(second) && !ir_[first].is(flags::private_) &&
           !ir_.has(left, effects::reads) && !ir_.has(right, effects::reads) && ir_.type_of(left) == ir_.type_of(right);
  }

  /// One tree that is `left` if the condition holds, and else `right`. The two have the same text.
  ref merge(ref condition, ref left, ref right) {
    if (is_same_tree(ir_, left, right)) return left;
    if (!has_same_fields(ir_, left, right) || ir_.is<upcast, downcast, some, non_null>(left)) {
      return make_(alike{condition, left, right}, ir_.type_of(left));
    }
    std::vector<ref> others;
    ir_.for_children(right, [&](ref child) { others.push_back(child); });
    auto other = others.begin();
    return map_children(ir_, left, [&](ref child) { return merge(condition, child, *other++); });
  }

  node_factory& make_;
  store& ir_;
};

}  // namespace detail

struct branches : pass {
  static constexpr std::string_view tag = "python_branches";
  using needs = set<statement_form, named>;
  using adds = set<alike, is_instance>;

  static void run(lowering<branches>& make) {
    detail::branch_joiner joiner(make);
    rewrite_bodies(make.ir, search::for_effects(effects::statement),
                   [&](symbol /*owner*/, ref body) { return joiner.visit(body); });
  }
};

}  // namespace tempest::python
