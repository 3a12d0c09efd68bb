// Reshapes the statements that linters would take for slips, and ends each constructor with a `return`.
//
//     for (let x of items) { show(x); break; }            if (a) {} else if (b) { f(); }
//  => if (!items.isEmpty) { let x = items[0]; show(x); }  if (!a) { if (b) { f(); } }
//
// What is left of a loop that never goes round stays within `while (true) { ...; break; }`, Lua's `repeat`, if it has
// another `break` or declares something before its test.
#pragma once

#include <vector>

#include <tempest/ir/completion.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::lua {

class statement_shaper {
 public:
  explicit statement_shaper(factory& make) : make_(make), ir_(make.ir) {}

  ref reshape_body(symbol owner, ref body) {
    body = reshape(body);
    if (ir_[owner].role != role::constructor) return body;
    std::vector<ref> steps = steps_of(body);
    if (steps.empty() || ir_.is<construct>(steps.back()) || !can_complete(ir_, body)) return body;
    make_.at = ir_.position_of(body);
    steps.push_back(make_.give());
    return make_.statements(steps);
  }

 private:
  /// Each inversion nests the rest of its chain, and Lua limits nesting.
  static constexpr word most_inversions = 8;

  /// The parts of a loop's only turn.
  struct single_turn {
    ref setup = ref::none;  ///< A `let` that the test needs, or none.
    ref test = ref::none;
    ref binding = ref::none;  ///< A `let` to run once the test has held, or none.
  };

  std::vector<ref> steps_of(ref body) const {
    auto const steps = tempest::detail::statements_of(ir_, body);
    return {steps.begin(), steps.end()};
  }

  ref reshape(ref node) {
    if (!ir_.has(node, effects::statement | effects::closes)) return node;
    bool const inverts = inversions_ < most_inversions && has_empty_branch_in_chain(node);
    if (inverts) ++inversions_;
    node = map_children(ir_, node, [this](ref part) { return reshape(part); });
    if (inverts) --inversions_;
    make_.at = ir_.position_of(node);
    if (inverts) {
      auto const choice = ir_.as<if_>(node);
      return make_.branch(make_.negate(choice.condition), make_.statements({choice.otherwise}));
    }
    return never_goes_round(node) ? without_loop(node) : node;
  }

  bool has_empty_branch_in_chain(ref node) const {
    if (!ir_.is<if_>(node)) return false;
    auto const choice = ir_.as<if_>(node);
    return ir_.is<if_>(choice.otherwise) && ir_.is<block>(choice.then) && ir_.height_of(choice.then) == 1;
  }

  bool never_goes_round(ref node) const {
    if (!ir_.is<while_, for_range, for_each>(node) || ir_.type_of(body_of_loop(ir_, node)) != type::never) return false;
    if (ir_.is<while_>(node)) return !is_boolean(ir_, ir_.as<while_>(node).condition, true);
    return ir_.is<for_range>(node) || ir_.type_of(ir_.as<for_each>(node).sequence) != type::string;
  }

  ref without_loop(ref loop) {
    single_turn const turn = first_turn_of(loop);
    std::vector<ref> steps = steps_of(body_of_loop(ir_, loop));
    if (ir_.is<break_>(steps.back())) steps.pop_back();
    if (present(turn.binding)) steps.insert(steps.begin(), turn.binding);
    ref const choice = make_.branch(turn.test, make_.statements(steps));

    symbol label = field<"label", loop_kinds>(ir_, loop);
    if (!present(turn.setup) && count_jumps<break_>(ir_, choice, label) == 0) return choice;
    if (!present(label)) label = make_.label("once");
    std::vector<ref> once{choice, make_.leave(label)};
    if (present(turn.setup)) once.insert(once.begin(), turn.setup);
    return make_(while_{label, make_.boolean(true), make_.statements(once)}, type::void_);
  }

  single_turn first_turn_of(ref loop) {
    if (ir_.is<for_range>(loop)) return first_turn_of(ir_.as<for_range>(loop));
    if (ir_.is<for_each>(loop)) return first_turn_of(ir_.as<for_each>(loop));
    return {.test = ir_.as<while_>(loop).condition};
  }

  single_turn first_turn_of(for_range loop) {
    auto const is_below_limit = [&](ref count) {
      return make_.apply(op::int32_lt, {count, loop.limit}, type::boolean);
    };
    if (!reads_variable(ir_, loop.body, loop.variable)) return {.test = is_below_limit(loop.from)};
    ref const binding = make_.bind(loop.variable, loop.from);
    if (is_atom(ir_, loop.from) && !ir_.has(loop.limit, effects::calls)) {
      return {.test = is_below_limit(loop.from), .binding = binding};
    }
    return {.setup = binding, .test = is_below_limit(make_.read(loop.variable))};
  }

  single_turn first_turn_of(for_each loop) {
    single_turn turn;
    ref items = loop.sequence;
    if (reads_variable(ir_, loop.body, loop.variable)) {
      if (!is_simple(ir_, items)) {
        symbol const kept = make_.fresh("items", ir_.type_of(items));
        turn.setup = make_.bind(kept, items);
        items = make_.read(kept);
      }
      ref const first = make_.apply(op::list_get_within, {items, make_.int32(0)}, ir_[loop.variable].type);
      turn.binding = make_.bind(loop.variable, first);
    }
    turn.test = make_.negate(make_.apply(op::list_is_empty, {items}, type::boolean));
    return turn;
  }

  factory& make_;
  store& ir_;
  word inversions_ = 0;  ///< How many are round the statement in hand.
};

struct statement_shapes : pass {
  static constexpr std::string_view tag = "lua_statement_shapes";
  using needs = set<statement_form>;
  using forbids = set<named, continue_>;

  static void run(lowering<statement_shapes>& make) {
    statement_shaper shaper(make);
    rewrite_bodies(make.ir, search::everything(),
                   [&](symbol owner, ref body) { return shaper.reshape_body(owner, body); });
  }
};

}  // namespace tempest::lua
