// Reads an item once, before a loop, if every turn would read the same one.
//
//     for (j in 0..n) { sums[i][j] += weights[i] * cells[k][j]; }
//  => if (n > 0) {
//       let row = sums[i];  let item = weights[i];  let row2 = cells[k];
//       for (j in 0..n) { row[j] += item * row2[j]; }
//     }
//
// A read may panic, so it moves only if the first turn is sure to make it before anything that could be seen, and only
// behind a test that there is a first turn. It takes the innermost loops, and of those the ones that count or walk a
// list: a `while` may be waiting for another thread.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/analysis/loop_changes.hpp>
#include <tempest/ir/sameness.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

class invariant_hoister {
 public:
  explicit invariant_hoister(factory& make) : make_(make), ir_(make.ir), changes_(make.ir) {}

  ref rewrite_loops(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes) || !ir_.has(node, effects::panics | effects::closes))
      return node;
    word const loops_before = loop_count_;
    node = map_branches(ir_, node, [&](ref child) { return rewrite_loops(child); });
    if (!is_loop(ir_, node)) return node;
    bool const is_innermost = loop_count_++ == loops_before;
    return is_innermost && ir_.is<for_range, for_, for_each>(node) ? hoist_from(node) : node;
  }

 private:
  using held_read = std::pair<ref, symbol>;

  static constexpr std::size_t most_reads = 8;
  static constexpr word tallest_read = 8, tallest_bound = 4;
  /// What a panic would leave a trace of, or what might keep the code after it from running.
  static constexpr effects noticed =
      effects::writes | effects::calls | effects::bubbles | effects::jumps | effects::returns | effects::pauses;

  ref hoist_from(ref loop) {
    ref const body = body_of_loop(ir_, loop);
    if (ir_.has(loop, effects::closes) || !ir_.has(body, effects::panics)) return loop;
    loop_ = loop;
    reads_.clear();
    find_sure_reads(body);
    if (reads_.empty()) return loop;
    make_.at = ir_.position_of(loop);
    ref const has_turn = test_for_first_turn(loop);
    if (!present(has_turn) || is_boolean(ir_, has_turn, false)) return loop;
    std::vector<ref> steps;
    for (auto& [value, variable] : reads_) {
      type const held = ir_.type_of(value);
      name const hint = ir_.names.intern(ir_.types.arguments(held).size() == 1 ? "row" : "item");
      if (!present(variable)) variable = make_.fresh(ir_[hint], held);
      if (ir_[variable].is(flags::synthetic)) {
        ir_[variable].name = hint;
        ir_.respell(variable, hint);
      }
      steps.push_back(make_.bind(variable, value));
    }
    steps.push_back(with_field<"body", loop_kinds>(ir_, loop, with_variables(body)));
    ref const whole = make_.statements(steps);
    return is_boolean(ir_, has_turn, true) ? whole : make_.branch(has_turn, whole);
  }

  bool is_invariant_read(ref node) {
    if (!is_operation(ir_, node, op::list_get) || ir_.height_of(node) > tallest_read) return false;
    if (present(loop_)) changes_.survey(std::exchange(loop_, ref::none));
    return changes_.is_invariant(node);
  }

  /// Goes through the node as it runs. Returns whether what follows is still sure to run, with nothing seen so far.
  bool find_sure_reads(ref node) {
    bool const is_quiet = !ir_.has(node, noticed) && ir_.type_of(node) != type::never;
    if (!ir_.has(node, effects::panics)) return is_quiet;
    if (ir_.is<let>(node) && take_binding(ir_.as<let>(node))) return true;
    if (is_invariant_read(node)) {
      if (reads_.size() < most_reads && variable_for_read(node) == nullptr) reads_.emplace_back(node, symbol::none);
      return true;
    }
    if (!ir_.is<block, let, assign, operation, get_field, set_field, call, call_method, new_, concat, upcast, some, if_,
                and_, or_>(node))
      return false;
    bool const branches = ir_.is<if_, and_, or_>(node);
    bool is_sure = true;
    ir_.for_children(node, [&](ref child) { is_sure = is_sure && find_sure_reads(child) && !branches; });
    bool const panics_otherwise = ir_.is<operation>(node) && !is_operation(ir_, node, op::list_get) &&
                                  any(about(ir_.as<operation>(node).id).does, effects::panics);
    return is_sure && is_quiet && !panics_otherwise;
  }

  /// A constant that holds such a read moves with it, and so keeps its name.
  bool take_binding(let binding) {
    if (ir_[binding.variable].is(flags::mutable_) || !is_invariant_read(binding.value)) return false;
    if (reads_.size() == most_reads || variable_for_read(binding.value) != nullptr) return false;
    reads_.emplace_back(binding.value, binding.variable);
    changes_.move_out(binding.variable);
    return true;
  }

  /// Null if the node is not among `reads_`.
  symbol const* variable_for_read(ref node) const {
    auto const found =
        std::ranges::find_if(reads_, [&](auto const& read) { return is_same_tree(ir_, read.first, node); });
    return found == reads_.end() ? nullptr : &found->second;
  }

  ref with_variables(ref node) {
    if (!ir_.has(node, effects::panics)) return node;
    if (ir_.is<let>(node) && std::ranges::count(reads_, first_symbol(ir_, node), &held_read::second) != 0)
      return make_.statements({});
    if (symbol const* const variable = variable_for_read(node)) return make_.read(*variable);
    return map_children(ir_, node, [&](ref child) { return with_variables(child); });
  }

  bool is_repeatable(ref node) const {
    return present(node) && ir_.effects_of(node) - (effects::reads | effects::reads_var) == effects::none &&
           ir_.height_of(node) <= tallest_bound;
  }

  /// None if there is no cheap one.
  ref test_for_first_turn(ref loop) {
    if (ir_.is<for_range>(loop)) return test_order(ir_.as<for_range>(loop).from, true, ir_.as<for_range>(loop).limit);
    if (ir_.is<for_each>(loop)) {
      ref const items = ir_.as<for_each>(loop).sequence;
      bool const is_list = ir_[ir_.type_of(items)].kind == type_kind::list && ir_.is<get, get_field>(items);
      return is_list && is_repeatable(items) ? has_items(items) : ref::none;
    }
    for_ const counted = ir_.as<for_>(loop);
    if (!present(counted.start) || !ir_.is<operation>(counted.condition)) return ref::none;
    auto const [counter, from] = ir_.as<let>(counted.start);
    auto const [id, operands] = ir_.as<operation>(counted.condition);
    std::optional<comparison> const test = as_comparison(id);
    if (!test || !is_on_int32(id) || test->asked == relation::eq || test->asked == relation::ne) return ref::none;
    ref const limit = ir_[operands].back();
    if (!is_read_of(ir_, ir_[operands].front(), counter) || reads_variable(ir_, limit, counter)) return ref::none;
    bool const is_strict = test->asked == relation::lt || test->asked == relation::gt;
    bool const rises = test->asked == relation::lt || test->asked == relation::le;
    return rises ? test_order(from, is_strict, limit) : test_order(limit, is_strict, from);
  }

  ref has_items(ref items) { return make_.negate(make_.apply(op::list_is_empty, {items}, type::boolean)); }

  /// `lesser < greater`, or with `<=`, as a linter would have it.
  ref test_order(ref lesser, bool is_strict, ref greater) {
    if (!is_repeatable(lesser) || !is_repeatable(greater) || is_same_tree(ir_, lesser, greater)) return ref::none;
    if (!ir_.is<int32_literal>(lesser)) {
      return make_.apply(is_strict ? op::int32_lt : op::int32_le, {lesser, greater}, type::boolean);
    }
    std::int32_t const least = ir_.as<int32_literal>(lesser).value;
    if (ir_.is<int32_literal>(greater)) {
      return make_.boolean(is_strict ? least < ir_.as<int32_literal>(greater).value
                                     : least <= ir_.as<int32_literal>(greater).value);
    }
    if (least == 0 && is_strict && is_operation(ir_, greater, op::list_length)) {
      return has_items(ir_[ir_.as<operation>(greater).operands].front());
    }
    return make_.apply(is_strict ? op::int32_gt : op::int32_ge, {greater, lesser}, type::boolean);
  }

  factory& make_;
  store& ir_;
  loop_changes changes_;
  ref loop_ = ref::none;  ///< The loop in hand, until `changes_` has surveyed it.
  word loop_count_ = 0;
  std::vector<held_read> reads_;  ///< In the order in which they run, each with the local that holds it.
};

}  // namespace detail

struct invariants : pass {
  static constexpr std::string_view tag = "invariants";
  using forbids = set<named>;
  static constexpr bool only_optimises = true;

  static void run(lowering<invariants>& make) {
    detail::invariant_hoister hoister(make);
    rewrite_bodies(make.ir, search::for_kinds<for_range, for_, for_each>(),
                   [&](symbol /*owner*/, ref body) { return hoister.rewrite_loops(body); });
  }
};

}  // namespace tempest
