// Chooses, in one walk, the forms that C# has for some expressions and statements.
//
//     if (1 < 2) ...;   n == n;   2147483647 + 1    =>   if (opaque(1 < 2)) ...;   opaque(n) == opaque(n);
//                                                        overflowing(2147483647 + 1)
//     count = count - step                          =>   count = atomic_sum(count + -step)
//     let items = new ListBuilder()                 =>   the same, with the trait `concrete` on `items`
//     let r = f(); if (r == null) bubble() else return r!   =>   return or_bubble(f())
//     catch { let e = caught; throw e }             =>   the same, without the trait `read` on `e`
//
// The first row is code that the compiler would warn of or refuse. The walk also does what `plain_operators` does.
#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include <tempest/backends/csharp/passes/concrete_fields.hpp>
#include <tempest/backends/csharp/passes/constants.hpp>
#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/backends/csharp/tables/nulls.hpp>
#include <tempest/backends/dotnet/passes/plain_operators.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/passes/rewriting/statements.hpp>

namespace tempest::csharp {

namespace detail {

class form_chooser {
 public:
  explicit form_chooser(node_factory& make) : make_(make), ir_(make.ir) {}

  ref choose_in_body(ref body) { return shorten_null_check(choose(body)); }

 private:
  ref choose(ref node) {
    if (ir_.height_of(node) == 1) return node;
    if (ir_.is<operation>(node)) return choose_operation(node);
    bool const hides_test = has_foregone_test(node);
    node = choose_in_children(node);
    if (hides_test) return hide_test(node);
    if (ir_.is<let>(node)) mark_if_concrete(ir_.as<let>(node));
    if (ir_.is<try_>(node)) return choose_rethrows(node);
    return ir_.is<assign>(node) ? make_sum_atomic(node) : node;
  }

  ref choose_in_children(ref node) {
    return map_children(ir_, node, [&](ref child) { return choose(child); });
  }

  template <class Mark>
  ref wrap(ref value) {
    return ir_.add(Mark{value}, ir_.type_of(value), ir_.position_of(value));
  }

  // What the compiler would object to.

  /// Whether it is a statement of which the compiler would call some part unreachable. `while (true)` is meant.
  bool has_foregone_test(ref node) const {
    if (ir_.is<switch_>(node)) return is_foregone(ir_, ir_.as<switch_>(node).subject);
    if (!ir_.is<if_, while_>(node)) return false;
    ref const condition = field<"condition", if_, while_>(ir_, node);
    bool const is_statement = ir_.type_of(node) == type::void_ || ir_.type_of(node) == type::never;
    bool const is_endless = ir_.is<while_>(node) && is_boolean(ir_, condition, true);
    return is_statement && !is_endless && is_foregone(ir_, condition);
  }

  ref hide_test(ref node) {
    if (ir_.is<switch_>(node)) {
      return with_field<"subject", switch_>(ir_, node, wrap<opaque>(ir_.as<switch_>(node).subject));
    }
    return with_field<"condition", if_, while_>(ir_, node, wrap<opaque>(field<"condition", if_, while_>(ir_, node)));
  }

  ref choose_operation(ref node) {
    bool const overflows = !is_within_overflow_ && may_overflow_as_constant(ir_, node);
    bool const outer = std::exchange(is_within_overflow_, is_within_overflow_ || overflows);
    node = hide_slips(dotnet::with_plain_operator(make_, choose_in_children(node)));
    is_within_overflow_ = outer;
    return overflows ? wrap<overflowing>(node) : node;
  }

  /// The compiler takes two things for slips: a variable compared with itself, and `|` on a widened signed integer.
  ref hide_slips(ref node) {
    operation const applied = ir_.as<operation>(node);
    bool const repeats = compares_with_itself(applied);
    if (!repeats && as_int32(applied.id) != op::int32_or) return node;
    return map_children(ir_, node, [&](ref side) { return repeats || extends_sign(side) ? wrap<opaque>(side) : side; });
  }

  bool extends_sign(ref node) const {
    return is_operation(ir_, node, op::int32_to_int64) || is_operation(ir_, node, op::int16_to_int32) ||
           is_operation(ir_, node, op::int8_to_int32);
  }

  /// By an operator, that is. Temper's order of floats is compared by calls, and so is that of strings.
  bool compares_with_itself(operation applied) const {
    auto const sides = ir_[applied.operands];
    if (sides.size() != 2 || !ir_.is<get>(sides[0]) || !is_read_of(ir_, sides[1], ir_.as<get>(sides[0]).variable)) {
      return false;
    }
    op const id = applied.id;
    if (id == op::boolean_eq || id == op::boolean_ne || id == op::string_eq || id == op::string_ne) return true;
    if (id == op::float64_equals || id == op::float64_below || id == op::float64_at_most) return true;
    if (id == op::enum_eq || id == op::enum_ne) return true;
    return as_comparison(id).has_value() && !is_on_floats(id) && !is_on_strings(id);
  }

  // Variables.

  void mark_if_concrete(let binding) {
    declaration& local = ir_[binding.variable];
    if (local.role != role::variable && !local.is(flags::mutable_) && is_new_builder(ir_, binding.value)) {
      local.traits.insert(concrete);
    }
  }

  /// The compiler objects to a caught variable that only a bare `throw` uses, and the analyzers to any other throw of
  /// one. A throw is bare unless it is in a further handler, or its own handler has a closure.
  ref choose_rethrows(ref attempt) {
    ref const handler = ir_.as<try_>(attempt).handler;
    symbol const caught = caught_variable(ir_, handler);
    if (!present(caught)) return attempt;
    ref const chosen = hide_throws(handler, caught, !ir_.has(handler, effects::closes));
    if (!needs_name(chosen, caught)) ir_[caught].traits.erase(trait::read);
    return with_field<"handler", try_>(ir_, attempt, chosen);
  }

  bool rethrows(ref node, symbol caught) const {
    return is_throw(ir_, node) && is_read_of(ir_, unconverted(ir_, ir_.as<bubble>(node).error), caught);
  }

  ref hide_throws(ref node, symbol caught, bool is_bare) {
    if (rethrows(node, caught)) {
      return is_bare ? node : with_field<"error", bubble>(ir_, node, wrap<opaque>(ir_.as<bubble>(node).error));
    }
    ref const further = ir_.is<try_>(node) ? ir_.as<try_>(node).handler : ref::none;
    return map_children(ir_, node, [&](ref part) { return hide_throws(part, caught, is_bare && part != further); });
  }

  bool needs_name(ref node, symbol caught) const {
    if (rethrows(node, caught)) return false;
    bool is_needed = is_read_of(ir_, node, caught);
    ir_.for_children(node, [&](ref part) { is_needed = is_needed || needs_name(part, caught); });
    return is_needed;
  }

  /// .NET can add to a field in one step, and has no such way to make any other update.
  ref make_sum_atomic(ref assignment) {
    auto const [variable, value] = ir_.as<assign>(assignment);
    bool const is_field = ir_[variable].role == role::variable && !ir_[ir_[variable].owner].is(flags::connected);
    if (!is_field || !ir_.is<operation>(value)) return assignment;
    auto const [id, operands] = ir_.as<operation>(value);
    for (auto const [add, subtract, negate] : sum_operations) {
      if (id != add && id != subtract) continue;
      ref const old = ir_[operands].front(), step = ir_[operands].back();
      if (!is_read_of(ir_, old, variable) || ir_.has(step, effects::writes)) break;
      make_.at = ir_.position_of(value);
      ref const added = id == add ? step : negated(negate, step);
      ref const sum = make_.apply(add, {old, added}, ir_.type_of(value));
      return make_.rebuild(assignment, assign{variable, wrap<atomic_sum>(sum)});
    }
    return assignment;
  }

  /// The least integer has no negation, which the compiler objects to if it can tell.
  ref negated(op negate, ref number) {
    ref const negation = make_.apply(negate, {number}, ir_.type_of(number));
    bool const overflows = ir_.is<overflowing>(number) || may_overflow_as_constant(ir_, negation);
    return overflows ? wrap<overflowing>(negation) : negation;
  }

  /// For a body that does nothing but give the result of a call, or bubble if that is null.
  ref shorten_null_check(ref body) {
    auto const steps = ir_.is<block>(body) ? tempest::detail::statements_of(ir_, body) : std::span<ref const>();
    if (steps.size() != 2 || !ir_.is<let>(steps[0]) || !ir_.is<if_>(steps[1])) return body;
    auto const [held, value] = ir_.as<let>(steps[0]);
    auto const [condition, then, otherwise] = ir_.as<if_>(steps[1]);
    ref const last = sole_part(ir_, otherwise);
    ref const given = ir_.is<return_>(last) ? ir_.as<return_>(last).value : ref::none;
    bool const holds_call = ir_.is<call, call_method>(value) && !is_generic_null(holding_of(ir_, ir_[held].type));
    bool const bubbles_if_null = ir_.is<is_null>(condition) &&
                                 is_read_of(ir_, ir_.as<is_null>(condition).value, held) &&
                                 ir_.is<bubble>(sole_part(ir_, then)) && !is_throw(ir_, sole_part(ir_, then));
    bool const gives_it = ir_.is<non_null>(given) && is_read_of(ir_, unmarked(ir_, converted_value(ir_, given)), held);
    if (!holds_call || !bubbles_if_null || !gives_it) return body;
    make_.at = ir_.position_of(body);
    return make_.statements({make_.give(make_(or_bubble{value}, ir_.type_of(given)))});
  }

  struct sum_family {
    op add, subtract, negate;
  };
  static constexpr sum_family sum_operations[] = {{op::int32_add, op::int32_sub, op::int32_neg},
                                                  {op::int64_add, op::int64_sub, op::int64_neg},
                                                  {op::float64_add, op::float64_sub, op::float64_neg}};

  node_factory& make_;
  store& ir_;
  bool is_within_overflow_ = false;
};

}  // namespace detail

/// It goes late, since no other pass knows its kinds.
struct body_forms : pass {
  static constexpr std::string_view tag = "csharp_body_forms";
  using adds = set<opaque, overflowing, atomic_sum, or_bubble>;
  using keeps = set<form>;

  static void run(lowering<body_forms>& make) {
    detail::form_chooser chooser(make);
    rewrite_bodies(make.ir, search::everything(),
                   [&](symbol /*owner*/, ref body) { return chooser.choose_in_body(body); });
  }
};

}  // namespace tempest::csharp
