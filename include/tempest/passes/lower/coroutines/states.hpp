// Cuts a pausing body, in statement form, into the states of a machine.
#pragma once

#include <deque>
#include <utility>
#include <vector>

#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/rewriting/caught.hpp>

namespace tempest::detail {

/// A run of code that starts where the machine can be entered.
struct machine_state {
  std::int32_t number;
  ref body;  ///< A block that never runs off its end.
};

class state_cutter {
 public:
  /// `item` is the type that the generator yields. The loops that pause are all `while_`s.
  state_cutter(factory& make, type item)
      : variable(make.fresh("state", type::int32, flags::mutable_)),
        loop(make.label("machine")),
        make_(make),
        ir_(make.ir),
        item_(item) {}

  symbol const variable, loop;   ///< The machine's own.
  std::vector<symbol> per_turn;  ///< What is declared beside a pause, in a loop.
  std::vector<ref> functions;    ///< The local functions beside a pause and in no loop, which no state has.
  bool goes_round = false;       ///< Whether a state leads to another without a pause.

  /// In order of their numbers. Any other number means that it has finished.
  std::vector<machine_state> cut(ref body) {
    finish_ = add_place();
    place* const start = add_place();
    number_of(start);
    open_state(start);
    cut_statements(statements_of(ir_, body), finish_);
    std::vector<machine_state> states;
    for (place* const state : numbered_) {
      if (state == finish_) continue;
      ref code = make_.statements(state->code);
      if (state->handler != nullptr && ir_.has(code, effects::bubbles)) {
        std::vector<ref> recovery = state->handler->on_entry;
        append_flat(ir_, recovery, jump_to(state->handler));
        code = make_.statements({make_(try_{code, make_.statements(recovery)}, ir_.type_of(code))});
      }
      states.push_back({state->number, code});
    }
    return states;
  }

  type result_type() { return ir_.types.core(type_kind::generator_result, {item_}); }

  ref finished() {
    return return_result(make_.apply(op::done_result, {}, ir_.types.core(type_kind::done_result, {item_})));
  }

 private:
  /// A state, or a branch within one.
  struct place {
    std::vector<ref> code;
    std::int32_t number = -1;  ///< Given when something first leads here.
    place* handler = nullptr;
    std::vector<ref> on_entry;  ///< Of a handler: what keeps the error, before its state is entered.
  };

  struct target {
    symbol label;
    place *after, *next;
  };

  place* add_place() { return &places_.emplace_back(); }

  ref number_of(place* state) {
    if (state->number < 0) {
      state->number = static_cast<std::int32_t>(numbered_.size());
      numbered_.push_back(state);
    }
    return make_.int32(state->number);
  }

  void open_state(place* state) {
    state->handler = handler_;
    here_ = state;
  }

  ref return_result(ref result) { return make_.give(make_(upcast{result}, result_type())); }

  ref jump_to(place* state) {
    if (state == finish_) return make_.statements({finished()});
    goes_round = true;
    return make_.statements({make_.write(variable, number_of(state)), make_.repeat(loop)});
  }

  void append(ref statement) {
    if (handler_ != nullptr && ir_.has(statement, effects::bubbles)) number_of(handler_);
    append_flat(ir_, here_->code, statement);
  }

  bool is_open() const { return here_->code.empty() || ir_.type_of(here_->code.back()) != type::never; }

  /// Code that does not pause, with its jumps out of what does made into changes of state.
  ref redirect_jumps(ref node) {
    return replace_statements(make_, node, effects::jumps | effects::returns, [&](ref part) {
      if (ir_.is<return_>(part)) return finished();
      if (!ir_.is<break_, continue_>(part)) return part;
      for (target const& open : targets_) {
        if (open.label == first_symbol(ir_, part)) return jump_to(ir_.is<break_>(part) ? open.after : open.next);
      }
      return part;
    });
  }

  /// Continues the current place with these statements, and then goes to `after`.
  void cut_statements(std::span<ref const> items, place* after) {
    for (ref const& item : items) {
      make_.at = ir_.position_of(item);
      if (!ir_.has(item, effects::pauses)) {
        if (loop_depth_ != 0 && ir_.is<let, local_function>(item)) per_turn.push_back(first_symbol(ir_, item));
        if (loop_depth_ == 0 && ir_.is<local_function>(item)) {
          functions.push_back(item);
        } else {
          append(redirect_jumps(item));
        }
        continue;
      }
      place* const next = &item == &items.back() ? after : add_place();
      cut_pausing(item, next);
      if (next == after || next->number < 0) return;
      open_state(next);
    }
    if (is_open()) append(jump_to(after));
  }

  /// Cuts a statement that pauses, which ends the current place. Control then goes to `after`.
  void cut_pausing(ref node, place* after) {
    if (ir_.is<yield>(node)) {
      type const wrapped = ir_.types.core(type_kind::value_result, {item_});
      append(make_.write(variable, number_of(after)));
      append(return_result(make_.apply(op::value_result_new, {ir_.as<yield>(node).value}, wrapped)));
    } else if (ir_.is<labelled>(node)) {
      targets_.push_back({first_symbol(ir_, node), after, nullptr});
      cut_statements(statements_of(ir_, ir_.as<labelled>(node).body), after);
      targets_.pop_back();
    } else if (ir_.is<while_>(node)) {
      cut_loop(ir_.as<while_>(node), after);
    } else if (ir_.is<try_>(node)) {
      cut_try(ir_.as<try_>(node), after);
    } else {
      place* const outer = here_;
      ref const choice = cut_choice(node, after);
      here_ = outer;
      append(choice);
      if (is_open()) append(jump_to(after));
    }
  }

  /// An `if_` or a `switch_`, or a part of one. Each side keeps what comes before its first pause.
  ref cut_choice(ref node, place* after) {
    if (!ir_.has(node, effects::pauses)) return redirect_jumps(node);
    if (!ir_.is<block>(node)) return map_children(ir_, node, [&](ref part) { return cut_choice(part, after); });
    place* const side = here_ = add_place();
    cut_statements(statements_of(ir_, node), after);
    return make_.statements(side->code);
  }

  /// Makes the current place the start of a state.
  void start_state() {
    if (here_->number >= 0 && here_->code.empty()) return;
    place* const state = add_place();
    append(jump_to(state));
    open_state(state);
  }

  void cut_loop(while_ node, place* after) {
    start_state();
    place* const head = here_;
    if (!is_boolean(ir_, node.condition, true)) append(make_.branch(make_.negate(node.condition), jump_to(after)));
    targets_.push_back({node.label, after, head});
    ++loop_depth_;
    cut_statements(statements_of(ir_, node.body), head);
    --loop_depth_;
    targets_.pop_back();
  }

  void cut_try(try_ node, place* after) {
    place* const recovery = add_place();
    if (ref const caught = find_caught(ir_, node.handler); present(caught)) {
      symbol const failure = make_.fresh("failure", ir_.type_of(caught), flags::mutable_);
      append(make_.bind(failure));
      recovery->on_entry.push_back(make_.write(failure, caught));
      node.handler = replace_caught(ir_, node.handler, make_.read(failure));
    }
    start_state();
    place* const outer = std::exchange(handler_, recovery);
    open_state(here_);
    cut_statements(statements_of(ir_, node.body), after);
    handler_ = outer;
    if (recovery->number < 0) return;
    open_state(recovery);
    cut_statements(statements_of(ir_, node.handler), after);
  }

  factory& make_;
  store& ir_;
  type item_;
  std::deque<place> places_;
  std::vector<place*> numbered_;
  std::vector<target> targets_;
  place *here_ = nullptr, *handler_ = nullptr, *finish_ = nullptr;
  word loop_depth_ = 0;
};

}  // namespace tempest::detail
