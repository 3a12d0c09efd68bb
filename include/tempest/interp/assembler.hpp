// Writes one routine's instructions, and looks after its registers, labels and handlers.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/interp/bytecode.hpp>
#include <tempest/ir/op_families.hpp>

namespace tempest::interp::detail {

enum class label : word { none };

class assembler {
 public:
  position at = position::none;  ///< Of what is written next.
  label handler = label::none;   ///< Takes the bubbles of what is written next.
  reg top = 0;                   ///< The first free register. Lowering it frees those above.
  std::vector<switch_table> switches;

  /// The first of `count` consecutive registers.
  reg take(word count = 1) {
    reg const first = std::exchange(top, top + static_cast<reg>(count) * stride);
    high_ = std::max(high_, top);
    return first;
  }

  /// An operand is a register, a number or an id.
  template <class A = int, class B = int, class C = int, class Detail = int>
  void emit(opcode code, A a = {}, B b = {}, C c = {}, Detail detail = {}) {
    code_.push_back({code, static_cast<std::uint16_t>(detail), static_cast<std::int32_t>(a),
                     static_cast<std::int32_t>(b), static_cast<std::int32_t>(c)});
    sites_.push_back({at, index_of(handler)});
  }

  void move(reg to, reg from) {
    if (to != from) emit(opcode::move, to, from);
  }

  /// An object must be among the statics.
  void load(reg to, value constant) {
    emit(opcode::load, to, constant.int32(), constant.natural() >> 32U, constant.kind);
  }

  void native(op id, reg to, reg first = 0, reg rest = 0) { emit(opcode::native, to, first, rest, id); }

  label new_label() {
    targets_.push_back(0);
    return label{count_of(targets_) - 1};
  }

  void bind(label here) { last_target_ = targets_[index_of(here)] = count_of(code_); }

  template <class B = int>
  void jump(label to, opcode code = opcode::jump, reg a = 0, B b = {}, bool when = true) {
    if ((code == opcode::jump_lt || code == opcode::jump_lt_to) && take_back_increment(a)) {
      code = code == opcode::jump_lt ? opcode::next_count : opcode::next_count_to;
    }
    jumps_.push_back(count_of(code_));
    emit(code, a, b, to, when);
  }

  /// Runs `write_turn()`'s code for as long as `step`, one of the `next_` instructions, jumps.
  template <class WriteTurn>
  void repeat(opcode step, reg a, reg b, WriteTurn&& write_turn) {
    label const turn = new_label(), test = new_label();
    jump(test);
    bind(turn);
    write_turn();
    bind(test);
    jump(turn, step, a, b);
  }

  void finish(routine& made) && {
    constexpr std::size_t size = sizeof(instruction);
    if (code_.size() > std::numeric_limits<std::int32_t>::max() / size) fail("the function is too long");
    for (word const index : jumps_) {
      code_[index].c = static_cast<std::int32_t>((targets_[static_cast<word>(code_[index].c)] - index) * word{size});
    }
    for (site& each : sites_) each.handler = targets_[each.handler];
    made.code = std::move(code_);
    made.sites = std::move(sites_);
    made.switches = std::move(switches);
    made.entry = made.code.data();
    made.frame_size = static_cast<word>(high_ / stride);
  }

 private:
  /// Removes `counter += 1` if it was written last and nothing jumps past it.
  bool take_back_increment(reg counter) {
    if (last_target_ == code_.size()) return false;
    instruction const& last = code_.back();
    if (last.code != opcode::add32_by || last.a != counter || last.b != counter || last.c != 1) return false;
    code_.pop_back();
    sites_.pop_back();
    return true;
  }

  std::vector<instruction> code_;
  std::vector<site> sites_;
  std::vector<word> targets_{0}, jumps_;
  word last_target_ = 0;
  reg high_ = stride;
};

}  // namespace tempest::interp::detail
