// Reshapes bodies as a Rust author would write them. Nothing here changes what a program does.
//
//     var n; if (x is T) { n = (if (ok) f() else bubble()) orelse 0 } else { n = 1 }; return n;
//  => return if (x is T) { if (ok) f() else 0 } else { 1 };
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <tempest/analysis/uses.hpp>
#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/ir/completion.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/ir/fallible.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

class idiom_finder {
 public:
  explicit idiom_finder(factory& make) : make_(make), ir_(make.ir), uses_(make.ir), completes_(make.ir) {}

  ref improve(ref body) {
    body_ = body;
    is_counted_ = false;
    return rewrite(ir_, body, search::everything(), [&](ref node) {
      make_.at = ir_.position_of(node);
      if (ir_.is<block>(node)) return tidy_block(node);
      if (ir_.is<if_>(node)) return tidy_if(node);
      if (ir_.is<concat>(node)) return tidy_concat(node);
      if (ir_.is<operation>(node)) return tidy_operation(node);
      if (ir_.is<and_, or_>(node)) return tidy_junction(node);
      if (ir_.is<while_, for_range>(node)) return tidy_loop(node);
      if (ir_.is<try_>(node))
        return tidy_recovery(ir_.as<try_>(node).body, ir_.as<try_>(node).handler, ir_.type_of(node));
      if (!ir_.is<or_else>(node)) return node;
      return tidy_recovery(ir_.as<or_else>(node).body, ir_.as<or_else>(node).fallback, ir_.type_of(node));
    });
  }

 private:
  static bool is_statement(type of) { return of == type::void_ || of == type::never; }

  bool is_empty(ref node) const {
    return !present(node) ||
           (ir_.is<block>(node) && !present(ir_.as<block>(node).statements) && !present(ir_.as<block>(node).value));
  }

  /// Whether it cannot fail with an error that says why.
  bool fails_plainly(ref body) const { return !has_errors_ || (ir_.is<operation>(body) && is_lone_attempt(ir_, body)); }

  /// `body orelse fallback`, with the handler moved as close to the one thing that may fail as it can get.
  ref tidy_recovery(ref body, ref fallback, type of) {
    body = sole_part(ir_, body);
    if (!ir_.has(body, effects::bubbles)) return body;
    if (is_plain_bubble(ir_, sole_part(ir_, fallback)) && fails_plainly(body)) return body;
    if (is_plain_bubble(ir_, body) && !looks_at_error(ir_, fallback)) return fallback;
    if (ir_.is<if_>(body) && !ir_.has(ir_.as<if_>(body).condition, effects::bubbles)) {
      if_ choice = ir_.as<if_>(body);
      if (ir_.has(choice.then, effects::bubbles) != ir_.has(choice.otherwise, effects::bubbles)) {
        ref& failing = ir_.has(choice.then, effects::bubbles) ? choice.then : choice.otherwise;
        failing = tidy_recovery(failing, fallback, of);
        return make_(choice, of);
      }
    }
    if (ir_.is<block>(body) && present(ir_.as<block>(body).value) && !is_statement(of)) {
      auto const [statements, value] = ir_.as<block>(body);
      if (!ir_.has(statements, effects::bubbles))
        return make_(block{statements, tidy_recovery(value, fallback, of)}, of);
    }
    return make_(or_else{body, fallback}, of);
  }

  ref tidy_concat(ref node) {
    std::vector<ref> parts;
    std::string text;
    auto const flush = [&] {
      if (!text.empty()) parts.push_back(make_.string(std::exchange(text, {})));
    };
    auto const add = [&](ref part) {
      if (ir_.is<string_literal>(part)) return static_cast<void>(text += ir_[ir_.as<string_literal>(part).value]);
      flush();
      parts.push_back(part);
    };
    for (ref const part : ir_[ir_.as<concat>(node).parts]) {
      if (ir_.is<concat>(part)) {
        ir_.for_children(part, add);
      } else {
        add(part);
      }
    }
    flush();
    if (parts.size() <= 1) return parts.empty() ? make_.string("") : parts.front();
    return make_(concat{ir_.sequence(parts)}, type::string);
  }

  ref tidy_operation(ref node) {
    auto const [id, list] = ir_.as<operation>(node);
    auto const operands = ir_[list];
    if (id == op::float64_neg && ir_.is<float64_literal>(operands[0]))
      return make_.float64(-ir_.as<float64_literal>(operands[0]).value.get());
    if (id == op::int32_neg && ir_.is<int32_literal>(operands[0]) && ir_.as<int32_literal>(operands[0]).value >= 0) {
      return make_.int32(-ir_.as<int32_literal>(operands[0]).value);
    }
    if (id == op::int64_neg && ir_.is<int64_literal>(operands[0]) &&
        ir_.as<int64_literal>(operands[0]).value.get() >= 0) {
      return make_.int64(-ir_.as<int64_literal>(operands[0]).value.get());
    }
    if (id == op::boolean_not) return is_operation(ir_, operands[0], id) ? make_.negate(operands[0]) : node;
    for (std::size_t side = 0; operands.size() == 2 && side < 2; ++side) {
      ref const one = operands[side], other = operands[1 - side];
      if (id == op::float64_mul && ir_.is<float64_literal>(one) && ir_.as<float64_literal>(one).value.get() == -1.0) {
        return make_.apply(op::float64_neg, {other}, type::float64);
      }
      if (id != op::boolean_eq && id != op::boolean_ne) continue;
      if (ir_.is<boolean_literal>(one)) return is_boolean(ir_, one, id == op::boolean_eq) ? other : make_.negate(other);
      if (!is_operation(ir_, one, op::boolean_not)) continue;
      std::array both{operands[0], operands[1]};
      both[side] = make_.negate(one);
      return make_.negate(make_.apply(id, {both[0], both[1]}, type::boolean));
    }
    return node;
  }

  /// `(a || b) && b` is `b`, and so is `(a && b) || b`.
  ref tidy_junction(ref node) {
    std::array const sides{field<"left", and_, or_>(ir_, node), field<"right", and_, or_>(ir_, node)};
    for (std::size_t side = 0; side < 2 && is_harmless(ir_.effects_of(node)); ++side) {
      ref const lone = sides[side], pair = sides[1 - side];
      if (!ir_.is<get>(lone) || !ir_.is<and_, or_>(pair) || ir_.kind_id(pair) == ir_.kind_id(node)) continue;
      bool repeats = false;
      ir_.for_children(pair, [&](ref part) { repeats = repeats || is_read_of(ir_, part, ir_.as<get>(lone).variable); });
      if (repeats) return lone;
    }
    return node;
  }

  /// A loop that never comes round is a branch.
  ref tidy_loop(ref node) {
    symbol const label = first_symbol(ir_, node);
    ref const body = body_of_loop(ir_, node);
    if (completes_(body) || count_jumps<continue_>(ir_, body, label) != 0) return node;
    std::vector<ref> steps;
    if (ir_.is<for_range>(node)) {
      auto const range = ir_.as<for_range>(node);
      steps.push_back(make_.bind(range.variable, range.from));
      steps.push_back(
          make_.branch(make_.apply(op::int32_lt, {make_.read(range.variable), range.limit}, type::boolean), body));
    } else {
      ref const condition = ir_.as<while_>(node).condition;
      steps.push_back(is_boolean(ir_, condition, true) ? body : make_.branch(condition, body));
    }
    ref const once = make_.statements(steps);
    return count_jumps<break_>(ir_, body, label) == 0 ? once : make_(labelled{label, once}, type::void_);
  }

  /// The value that a branch does nothing but return, or none.
  ref returned_by(ref branch) const {
    branch = sole_part(ir_, branch);
    return ir_.is<return_>(branch) ? ir_.as<return_>(branch).value : ref::none;
  }

  ref tidy_if(ref node) {
    auto [condition, then, otherwise] = ir_.as<if_>(node);
    type const of = ir_.type_of(node);
    if (ir_.is<block>(condition) && present(ir_.as<block>(condition).value)) {
      auto const [statements, value] = ir_.as<block>(condition);
      ref const rest = tidy_if(make_(if_{value, then, otherwise}, of));
      if (!is_statement(of)) return make_(block{statements, rest}, of);
      std::vector<ref> steps(ir_[statements].begin(), ir_[statements].end());
      steps.push_back(rest);
      return make_.statements(steps);
    }
    if (ref const yes = returned_by(then), no = returned_by(otherwise);
        present(yes) && present(no) && ir_.type_of(yes) == ir_.type_of(no)) {
      return make_.give(tidy_if(make_(if_{condition, yes, no}, ir_.type_of(yes))));
    }
    if (auto const test = narrowing_test_of(ir_, condition); test && present(otherwise)) {
      if (!test->if_true) return tidy_if(make_(if_{make_.negate(condition), otherwise, then}, of));
      ref const only = sole_part(ir_, then);
      if (ir_.is<non_null>(only) && !is_statement(of) &&
          is_read_of(ir_, ir_.as<non_null>(only).value, test->variable)) {
        return make_(coalesce{ir_.as<non_null>(only).value, otherwise}, of);
      }
    }
    if (of == type::boolean) {
      ref const yes = sole_part(ir_, then), no = sole_part(ir_, otherwise);
      if (is_boolean(ir_, yes, true) && is_boolean(ir_, no, false)) return condition;
      if (is_boolean(ir_, yes, false) && is_boolean(ir_, no, true)) return make_.negate(condition);
    }
    if (!is_statement(of)) return node;
    if (is_empty(then) && !is_empty(otherwise)) return make_.branch(make_.negate(condition), otherwise);
    if (!is_empty(otherwise)) return node;
    if (is_empty(then)) return make_.statements({condition});
    if (ref const inner = sole_part(ir_, then); ir_.is<if_>(inner) && !present(ir_.as<if_>(inner).otherwise)) {
      if_ const nested = ir_.as<if_>(inner);
      if (!narrowing_test_of(ir_, condition) && !narrowing_test_of(ir_, nested.condition)) {
        return make_.branch(make_(and_{condition, nested.condition}, type::boolean), nested.then);
      }
    }
    return present(otherwise) ? make_.branch(condition, then) : node;
  }

  /// The value that `step` gives `variable`, if each way through it ends by assigning that or does not complete.
  /// Counts those assignments.
  ref assigned_value(ref step, symbol variable, word& count) {
    type const of = ir_[variable].type;
    if (!present(step) || ir_.type_of(step) == type::never) return step;
    if (ir_.is<assign>(step) && ir_.as<assign>(step).variable == variable) {
      ++count;
      return ir_.as<assign>(step).value;
    }
    if (ir_.is<block>(step)) {
      auto const [statements, value] = ir_.as<block>(step);
      auto const all = ir_[statements];
      ref const last = all.empty() || present(value) ? ref::none : assigned_value(all.back(), variable, count);
      return present(last) ? sole_part(ir_, make_(block{ir_.sequence(all.first(all.size() - 1)), last}, of)) : last;
    }
    if (!ir_.is<if_, or_else>(step)) return ref::none;
    bool const is_choice = ir_.is<if_>(step);
    ref const first = is_choice ? ir_.as<if_>(step).then : ir_.as<or_else>(step).body;
    ref const second = is_choice ? ir_.as<if_>(step).otherwise : ir_.as<or_else>(step).fallback;
    ref const one = assigned_value(first, variable, count);
    ref const other = present(one) ? assigned_value(second, variable, count) : one;
    if (!present(other)) return other;
    return is_choice ? make_(if_{ir_.as<if_>(step).condition, one, other}, of) : tidy_recovery(one, other, of);
  }

  bool mentions(ref node, symbol variable) const {
    bool found = false;
    walk(ir_, node, search::everything(), [&](ref part) { found = found || local_used_by(ir_, part) == variable; });
    return found;
  }

  word assignments_of(symbol variable) {
    if (!std::exchange(is_counted_, true)) uses_.analyse(body_);
    return uses_.assignments(variable);
  }

  /// Joins `step` to the `let` before it, if it is that variable's real initialiser or its one use as a result.
  bool absorb(ref& previous, ref step) {
    if (!ir_.is<let>(previous) || ir_[ir_.as<let>(previous).variable].role != role::local) return false;
    auto const [variable, initial] = ir_.as<let>(previous);
    if (present(initial) && ir_.is<return_>(step) && is_read_of(ir_, ir_.as<return_>(step).value, variable)) {
      previous = make_.give(initial);
      return true;
    }
    if (!ir_.has(step, effects::assigns) || (present(initial) && !is_constant(ir_, initial))) return false;
    word count = 0;
    ref const value = assigned_value(step, variable, count);
    if (count == 0 || !present(value) || mentions(value, variable)) return false;
    if (count == assignments_of(variable)) ir_[variable].flags = ir_[variable].flags - flags::mutable_;
    previous = make_.bind(variable, value);
    return true;
  }

  ref tidy_block(ref node) {
    auto const [statements, before] = ir_.as<block>(node);
    ref value = before;
    std::vector<ref>& steps = steps_;
    steps.clear();
    bool is_cut = false;
    auto const add = [&](ref step) {
      // A top level must still declare each of its variables.
      if (is_cut && (!ir_.is<let, construct>(step) || ir_[first_symbol_of(step)].role == role::local)) return;
      if (ir_.is<panic>(step) && !steps.empty() && ir_.type_of(steps.back()) == type::never) return;
      if (is_empty(step) || (!steps.empty() && absorb(steps.back(), step))) return;
      steps.push_back(step);
      is_cut = is_cut || (!ir_.is<let>(step) && ir_.has(step, effects::statement) && !completes_(step));
    };
    for (ref const step : ir_[statements]) {
      if (!steps.empty() && !is_cut && absorb(steps.back(), step)) continue;
      if (ir_.is<block>(step)) {
        ir_.for_children(step, add);
      } else {
        add(step);
      }
    }
    if (!steps.empty() && ir_.is<let>(steps.back()) && present(ir_.as<let>(steps.back()).value) &&
        ir_[first_symbol_of(steps.back())].role == role::local &&
        is_read_of(ir_, value, first_symbol_of(steps.back()))) {
      value = ir_.as<let>(steps.back()).value;
      steps.pop_back();
    }
    bool const is_same = value == before && std::ranges::equal(steps, ir_[statements]);
    if (is_same || (is_cut && present(value))) return node;
    return make_.rebuild(node, block{ir_.sequence(steps), value});
  }

  symbol first_symbol_of(ref step) const { return ir_.is<let>(step) ? ir_.as<let>(step).variable : symbol::none; }

  factory& make_;
  store& ir_;
  uses uses_;
  completion completes_;
  bool has_errors_ = present(find_error_root(ir_));
  ref body_ = ref::none;
  bool is_counted_ = false;  ///< Whether `uses_` is about `body_`.
  std::vector<ref> steps_;   ///< Scratch space of `tidy_block`.
};

}  // namespace detail

struct idioms : pass {
  static constexpr std::string_view tag = "rust_idioms";
  using forbids = set<named>;
  using removes = set<try_>;
  using adds = set<coalesce, or_else, labelled>;

  static void run(lowering<idioms>& make) {
    detail::idiom_finder finder(make);
    rewrite_bodies(make.ir, search::everything(), [&](symbol /*owner*/, ref body) { return finder.improve(body); });
  }
};

}  // namespace tempest::rust
