// Makes a `for_each` of a loop that takes a generator's values, for targets that walk a generator faster than they
// step it.
//
//     while (n < 9) { let r = g.next(); if (r is ValueResult) { n += r.value; } else { break; } }
//  => if (n < 9) { for (let r of g) { n += r; if (n >= 9) { break; } } }
//
// Each turn must start by stepping one generator and testing the result, the loop must end once that is done, and only
// the result's value may be used. Leaving the `for_each` early does not close the generator.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <tempest/analysis/sizes.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

namespace detail {

/// One turn of a loop that steps a generator.
struct stepping_turn {
  ref generator;
  symbol result;
  std::vector<ref> if_value;     ///< All that runs when there is a value, up to the end of the turn.
  std::span<ref const> if_done;  ///< It ends in a jump, a `return` or a failure.
};

inline std::optional<stepping_turn> as_stepping_turn(store const& ir, ref body) {
  auto const steps = statements_of(ir, body);
  if (steps.size() < 2 || !ir.is<let>(steps[0]) || !ir.is<if_>(steps[1])) return {};
  auto const [result, step] = ir.as<let>(steps[0]);
  if (!is_operation(ir, step, op::generator_next) && !is_operation(ir, step, op::generator_next_safe)) return {};
  ref const generator = ir[ir.as<operation>(step).operands].front();
  if (ir.effects_of(generator) != effects::none || ir[result].is(flags::mutable_)) return {};

  auto [test, if_value, if_done] = ir.as<if_>(steps[1]);
  if (ir.is<if_>(if_done)) return {};
  if (is_operation(ir, test, op::boolean_not)) {
    test = ir[ir.as<operation>(test).operands].front();
    std::swap(if_value, if_done);
  }
  if (!ir.is<is_type>(test) || !is_read_of(ir, ir.as<is_type>(test).value, result)) return {};
  type_kind const tested = ir[ir.as<is_type>(test).target].kind;
  if (tested != type_kind::value_result && tested != type_kind::done_result) return {};
  if (tested == type_kind::done_result) std::swap(if_value, if_done);
  if (!present(if_done) || ir.type_of(if_done) != type::never) return {};

  stepping_turn turn{generator, result, {}, statements_of(ir, if_done)};
  if (present(if_value)) append_flat(ir, turn.if_value, if_value);
  turn.if_value.insert(turn.if_value.end(), steps.begin() + 2, steps.end());
  return turn;
}

class drainer {
 public:
  explicit drainer(factory& make) : make_(make), ir_(make.ir) {}

  /// Gives a block of what stands for the loop, or the loop itself if it drains nothing.
  ref rewrite_loop(ref node) {
    while_ const loop = ir_.as<while_>(node);
    std::optional<stepping_turn> const turn = as_stepping_turn(ir_, loop.body);
    if (!turn || !uses_only_the_value(*turn)) return node;
    make_.at = ir_.position_of(node);
    bool const is_endless = is_boolean(ir_, loop.condition, true);
    if (only_leaves(turn->if_done, loop.label)) {
      if (is_endless) return make_.statements({for_each_of(*turn, loop.label, ref::none)});
      if (!can_repeat(loop.condition)) return node;
      ref const drained = make_.statements({for_each_of(*turn, loop.label, loop.condition)});
      return make_.statements({make_.branch(loop.condition, drained)});
    }
    // What runs once the generator is done can follow the loop, if nothing else ends the loop.
    auto const repeats = [&](ref statement) { return count_jumps<continue_>(ir_, statement, loop.label) != 0; };
    if (!is_endless || count_jumps<break_>(ir_, loop.body, loop.label) != 0) return node;
    if (std::ranges::any_of(turn->if_done, repeats)) return node;
    std::vector<ref> statements{for_each_of(*turn, loop.label, ref::none)};
    statements.insert(statements.end(), turn->if_done.begin(), turn->if_done.end());
    return make_.statements(statements);
  }

 private:
  static constexpr word max_repeated_nodes = 16;

  bool only_leaves(std::span<ref const> statements, symbol label) const {
    return statements.size() == 1 && ir_.is<break_>(statements[0]) && ir_.as<break_>(statements[0]).label == label;
  }

  bool can_repeat(ref condition) const {
    return !ir_.has(condition, effects::closes) && count_nodes(ir_, condition) <= max_repeated_nodes;
  }

  bool reads_value_of(ref node, symbol result) const {
    return is_operation(ir_, node, op::value_result_value) &&
           is_read_of(ir_, unconverted(ir_, ir_[ir_.as<operation>(node).operands].front()), result);
  }

  /// A closure is refused too, as a target may give all turns of its loop one variable.
  bool uses_only_the_value(stepping_turn const& turn) const {
    word reads = 0, reads_of_value = 0;
    auto const count_in = [&](ref statement) {
      walk(ir_, statement, search::everything(), [&](ref node) {
        reads += is_read_of(ir_, node, turn.result) ? 1U : 0U;
        reads_of_value += reads_value_of(node, turn.result) ? 1U : 0U;
      });
    };
    std::ranges::for_each(turn.if_done, count_in);
    if (reads != 0) return false;
    if (std::ranges::any_of(turn.if_value, [&](ref each) { return ir_.has(each, effects::closes); })) return false;
    std::ranges::for_each(turn.if_value, count_in);
    return reads == reads_of_value;
  }

  /// If `condition` is present, each turn ends by testing it.
  ref for_each_of(stepping_turn const& turn, symbol label, ref condition) {
    declaration item = ir_[turn.result];
    item.type = ir_.types.argument(ir_.type_of(turn.generator));
    symbol const variable = ir_.declare(item);
    ref body = rewrite(ir_, make_.statements(turn.if_value), search::everything(), [&](ref node) {
      return reads_value_of(node, turn.result) ? ir_.add(get{variable}, item.type, ir_.position_of(node)) : node;
    });
    if (present(condition)) body = with_test_after_each_turn(body, label, condition);
    bool const is_named = count_jumps<break_, continue_>(ir_, body, label) != 0;
    return make_(for_each{is_named ? label : symbol::none, variable, turn.generator, body}, type::void_);
  }

  ref with_test_after_each_turn(ref body, symbol label, ref condition) {
    ref const test = make_.branch(make_.negate(condition), make_.statements({make_.leave(label)}));
    body = replace_statements(make_, body, effects::jumps, [&](ref node) {
      bool const ends_turn = ir_.is<continue_>(node) && ir_.as<continue_>(node).label == label;
      return ends_turn ? make_.statements({test, node}) : node;
    });
    if (ir_.type_of(body) == type::never) return body;
    std::vector<ref> statements;
    append_flat(ir_, statements, body);
    statements.push_back(test);
    return make_.statements(statements);
  }

  factory& make_;
  store& ir_;
};

}  // namespace detail

struct drains : pass {
  static constexpr std::string_view tag = "drains";
  using needs = set<statement_form>;
  using forbids = set<named>;
  static constexpr bool only_optimises = true;

  static void run(lowering<drains>& make) {
    detail::drainer loops(make);
    detail::rewrite_functions(make.ir, effects::statement, [&](ref body) { return rewrite_loops(make, loops, body); });
  }

 private:
  /// Enters only statements that call something, since a step is a call.
  static ref rewrite_loops(factory& make, detail::drainer& loops, ref node) {
    store const& ir = make.ir;
    if (!ir.has(node, effects::calls) || !ir.has(node, effects::statement)) return node;
    node = detail::map_statements(make, node, [&](ref part) { return rewrite_loops(make, loops, part); });
    return ir.is<while_>(node) ? loops.rewrite_loop(node) : node;
  }
};

}  // namespace tempest
