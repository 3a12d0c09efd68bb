// For `unchecked` and `wide_integers`: walks each body in the order in which it runs, tells `ranges` what it passes,
// and gives each operation the form that what is known there allows.
#pragma once

#include <utility>

#include <tempest/analysis/ranges.hpp>
#include <tempest/passes/optimise/float_tests.hpp>
#include <tempest/passes/optimise/unchecked/arithmetic.hpp>

namespace tempest::detail {

class range_walker {
 public:
  range_walker(node_factory& make, number_model const& model)
      : make_(make), ir_(make.ir), model_(model), known_(make.ir), arithmetic_(make, model) {}

  void rewrite_program() {
    for (symbol const library : ir_.libraries) {
      for (symbol const module : ir_.definition_of(library).members) {
        ref const top_level = ir_.definition_of(module).body;
        if (ir_.is<block>(top_level)) known_.note_constants(ir_[ir_.as<block>(top_level).statements]);
      }
    }
    rewrite_bodies(ir_, search::everything(), [this](symbol /*owner*/, ref body) {
      known_.start(body);
      return visit(body);
    });
  }

 private:
  ref visit(ref node) {
    if (ir_.height_of(node) <= 1) return node;
    switch (ir_.kind_id(node)) {
      case id_of<operation>: return visit_operation(node);
      case id_of<let>:
      case id_of<assign>: return visit_store(node);
      case id_of<block>: return visit_block(node);
      case id_of<if_>: return visit_choice(node);
      case id_of<and_>:
      case id_of<or_>: {
        ranges::scope const within(known_);
        return visit_chain(node, ir_.is<and_>(node));
      }
      case id_of<while_>:
      case id_of<do_while>:
      case id_of<for_>:
      case id_of<for_range>:
      case id_of<for_each>: return with_handler(false, [&] { return visit_loop(node); });
      case id_of<try_>:
      case id_of<or_else>: return with_handler(true, [&] { return visit_children(node); });
      default: {
        ref const changed = visit_children(node);
        known_.pass_extension(node);
        return changed;
      }
    }
  }

  ref visit_children(ref node) {
    return map_branches(ir_, node, [this](ref child) { return visit(child); });
  }

  template <class Visit>
  ref with_handler(bool is_near, Visit const& visit_part) {
    bool const outer = std::exchange(is_near_handler_, is_near);
    ref const changed = visit_part();
    is_near_handler_ = outer;
    return changed;
  }

  // Operations.

  ref visit_operation(ref node) {
    op const id = ir_.as<operation>(node).id;
    if (is_integer_arithmetic(id)) return arithmetic_.wrapped(visit_arithmetic(node)).node;
    ref const changed = visit_children(node);
    if (claims const known = claims_of_index(ir_.as<operation>(node)); known != claims::none) {
      return with_field<"id", operation>(ir_, changed, best_form(id, known));
    }
    return model_.tests_floats ? with_ieee_test(make_, changed) : changed;
  }

  integer_term visit_integer(ref node) {
    bool const is_arithmetic = ir_.is<operation>(node) && is_integer_arithmetic(ir_.as<operation>(node).id);
    if (is_arithmetic) return visit_arithmetic(node);
    return {ir_.is<get, int32_literal>(node) ? node : visit(node), known_.of(node)};
  }

  integer_term visit_arithmetic(ref node) {
    auto const [id, operands] = ir_.as<operation>(node);
    integer_term const left = visit_integer(ir_[operands].front());
    integer_term const right = ir_[operands].size() == 1 ? integer_term{} : visit_integer(ir_[operands].back());
    if (is_division(id)) return arithmetic_.divide(node, left, right, is_near_handler_);
    return is_shift(id) ? arithmetic_.shift(node, left, right) : arithmetic_.combine(node, id, left, right);
  }

  claims claims_of_index(operation access) const {
    auto const operands = ir_[access.operands];
    auto const is_within = [&] { return known_.is_below_length(operands[1], operands[0]); };
    switch (access.id) {
      case op::string_get:
      case op::string_next: return claim_if(is_within(), claims::within);
      case op::list_get:
      case op::list_builder_set:
      case op::bit_vector_set:
        if (known_.of(operands[1]).low < 0) return claims::none;
        return claims::natural_index | claim_if(is_within(), claims::within);
      default: return claims::none;
    }
  }

  // Statements and choices.

  ref visit_store(ref node) {
    ref const changed = visit_children(node);
    known_.pass(field<"variable", let, assign>(ir_, node), field<"value", let, assign>(ir_, node));
    return changed;
  }

  ref visit_block(ref node) {
    ranges::scope within(known_);
    return map_children(ir_, node, [&](ref step) {
      // A jump to here may have passed over what the block has shown.
      if (ir_.is<landing>(step)) within.forget_assumptions();
      ref const changed = visit(step);
      known_.complete(step);
      assume_what_follows(step);
      return changed;
    });
  }

  /// After a choice of which only one side goes on, the condition is known, unless that side has assigned something.
  void assume_what_follows(ref step) {
    while (ir_.is<if_>(step)) {
      auto const [condition, then, otherwise] = ir_.as<if_>(step);
      if (ir_.type_of(then) != type::never) {
        bool const only_then_goes_on = present(otherwise) && ir_.type_of(otherwise) == type::never;
        if (only_then_goes_on && !ir_.has(then, effects::assigns)) known_.assume(condition, true);
        return;
      }
      if (!ir_.has(otherwise, effects::assigns)) known_.assume(condition, false);
      step = otherwise;
    }
  }

  /// Visits what runs only once a condition has given `holds`.
  ref visit_guarded(ref node, ref condition, bool holds) {
    if (!present(node)) return node;
    ranges::scope const within(known_);
    learn_from(condition, holds);
    return visit(node);
  }

  void learn_from(ref condition, bool holds) {
    if (!present(condition)) return;
    known_.complete(condition);
    known_.assume(condition, holds);
  }

  ref visit_choice(ref node) {
    auto const [condition, then, otherwise] = ir_.as<if_>(node);
    if_ const changed{visit(condition), visit_guarded(then, condition, true),
                      visit_guarded(otherwise, condition, false)};
    bool const is_same = changed.condition == condition && changed.then == then && changed.otherwise == otherwise;
    return is_same ? node : make_.rebuild(node, changed);
  }

  /// Each link of a chain of `and_` runs only if those before it were true, and of `or_` only if they were false.
  ref visit_chain(ref link, bool is_conjunction) {
    if (is_conjunction ? ir_.is<and_>(link) : ir_.is<or_>(link)) {
      return map_children(ir_, link, [&](ref side) { return visit_chain(side, is_conjunction); });
    }
    ref const changed = visit(link);
    known_.assume(link, is_conjunction);
    return changed;
  }

  // Loops.

  ref visit_loop(ref node) {
    ranges::scope const within(known_);
    if (ir_.is<for_>(node)) return visit_stepped_loop(node);
    if (ir_.is<while_, do_while>(node)) known_.enter(node);
    ref const body = body_of_loop(ir_, node);
    return map_children(ir_, node, [&](ref part) {
      if (part != body) return visit(part);
      if (ir_.is<for_range>(node)) known_.count(ir_.as<for_range>(node));
      if (ir_.is<for_each>(node)) known_.walk_over(ir_.as<for_each>(node));
      if (ir_.is<for_range, for_each>(node)) known_.enter(body);
      if (ir_.is<while_>(node)) learn_from(ir_.as<while_>(node).condition, true);
      return visit(body);
    });
  }

  ref visit_stepped_loop(ref node) {
    auto const loop = ir_.as<for_>(node);
    for_ changed = loop;
    changed.start = visit(loop.start);
    known_.count(loop);
    known_.enter(node);
    changed.condition = visit(loop.condition);
    learn_from(loop.condition, true);
    changed.body = visit(loop.body);
    changed.steps = map_items(ir_, loop.steps, [this](ref step) { return visit(step); });
    return make_.rebuild(node, changed);
  }

  node_factory& make_;
  store& ir_;
  number_model const& model_;
  ranges known_;
  arithmetic_builder arithmetic_;
  /// Within a handler's reach, and in no loop there. A target may count on what a handler guards to be able to bubble.
  bool is_near_handler_ = false;
};

}  // namespace tempest::detail
