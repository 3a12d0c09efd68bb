// Turns each generator's body into a state machine, in a function that runs it up to its next pause.
//
//     var i = 0; while (i < n) { yield i; i += 1; }
//  => var state = 0, i;
//     return generator(fn { while (true) switch (state) {
//       case 0: i = 0; state = 1;
//       case 1: if (i >= n) return done; state = 2; return value(i);
//       case 2: i += 1; state = 1; } });
//
// Only what several states use leaves the step. A variable that is declared in a loop and that a closure captures must
// be a new one each turn, so its slot holds a cell. A state within a handler's reach has its own `try_`. The step never
// refers to its generator, so there is no cycle.
#pragma once

#include <tempest/passes/lower/awaits.hpp>
#include <tempest/passes/lower/coroutines/frame.hpp>
#include <tempest/passes/lower/hoist.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/matches.hpp>

namespace tempest {

namespace detail {

/// A `for_each` with its place in the sequence as a variable.
inline ref as_indexed(factory& make, for_each loop) {
  store& ir = make.ir;
  if (ir.type_of(loop.sequence) == type::never) return loop.sequence;
  symbol const sequence = holder_for(make, loop.sequence);
  auto const [start, has_more, bind_item, step] = walk_by_index(make, make.read(sequence), loop.variable, "index");
  ref const turn = make.statements({bind_item, step, loop.body});
  return make.statements(
      {make.bind(sequence, loop.sequence), start, make(while_{loop.label, has_more, turn}, type::void_)});
}

class machine_maker {
 public:
  explicit machine_maker(pass_context& make)
      : make_(make), ir_(make.ir), matches_(make), hoister_(make, any_target, {}), frame_(make, closures_) {}

  ref lower_body(ref body) {
    closures_.scan(ir_, body);
    hoister_.prepare(body);
    return rewrite(ir_, body, search::for_kinds<coroutine>(),
                   [&](ref node) { return ir_.is<coroutine>(node) ? lower(node) : node; });
  }

 private:
  static constexpr target_rules any_target = {};

  /// In statement form, with only `yield` to pause and only `while_` to do so in.
  ref prepared(ref body) {
    body = matches_.lower(body);
    auto const as_plain = [&](ref node) {
      make_.at = ir_.position_of(node);
      if (ir_.is<await>(node)) return as_yield(make_, ir_.as<await>(node), ir_.type_of(node));
      if (ir_.is<for_each>(node)) return as_indexed(make_, ir_.as<for_each>(node));
      if (ir_.is<do_while>(node)) return as_while(make_, ir_.as<do_while>(node));
      return ir_.is<for_>(node) ? as_while(make_, ir_.as<for_>(node)) : node;
    };
    search const pausing = search::for_effects(effects::pauses);
    body = rewrite(ir_, body, pausing, [&](ref node) {
      if (!ir_.is<for_range>(node)) return node;
      for_range const loop = ir_.as<for_range>(node);
      return as_for(make_, loop, closures_.is_captured(loop.variable));
    });
    return hoister_.lower(rewrite(ir_, body, pausing, as_plain));
  }

  ref lower(ref node) {
    type const generator = ir_.type_of(node);
    bool const may_fail = ir_.types.kind(generator) == type_kind::generator;
    ref const body = prepared(ir_.as<coroutine>(node).body);
    state_cutter machine(make_, ir_.types.argument(generator));
    std::vector<machine_state> states = machine.cut(body);
    std::vector<ref> statements = frame_.build(states, machine);
    make_.at = ir_.position_of(node);
    ref step = states.front().body;
    if (ir_.has(body, effects::pauses)) {
      statements.insert(statements.begin(), make_.bind(machine.variable, make_.int32(0)));
      step = dispatching(states, machine);
    }
    ref const function =
        make_(lambda{symbols::none, step}, ir_.types.function(types::none, machine.result_type(), may_fail));
    statements.push_back(
        make_.give(make_.apply(may_fail ? op::generator_new : op::safe_generator_new, {function}, generator)));
    return make_.statements(statements);
  }

  ref dispatching(std::span<machine_state const> states, state_cutter& machine) {
    std::vector<ref> cases;
    for (auto const [number, body] : states)
      cases.push_back(make_(case_{ir_.sequence({make_.int32(number)}), body}, type::void_));
    ref const finished = make_.statements({machine.finished()});
    ref const choice = make_(switch_{make_.read(machine.variable), ir_.sequence(cases), finished}, type::void_);
    ref const once = make_.statements({choice});
    if (!machine.goes_round) return once;
    return make_.statements({make_(while_{machine.loop, make_.boolean(true), once}, type::void_)});
  }

  pass_context& make_;
  store& ir_;
  closure_marks closures_;
  match_lowerer matches_;
  hoister hoister_;
  frame_builder frame_;
};

}  // namespace detail

struct coroutines : pass {
  static constexpr std::string_view tag = "coroutines";
  using forbids = set<named, error, ill_typed, statement_form, tail_return>;
  using removes = set<coroutine, yield, await>;
  using adds = set<continue_, switch_, case_, labelled, try_>;

  static void run(lowering<coroutines>& make) {
    detail::machine_maker maker(make);
    rewrite_bodies(make.ir, search::for_kinds<coroutine>(),
                   [&](symbol /*owner*/, ref body) { return maker.lower_body(body); });
  }
};

}  // namespace tempest
