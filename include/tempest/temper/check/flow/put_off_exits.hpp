// The ways out of a callback that cannot take them. Each sets a code, and is taken once the call has returned.
#pragma once

#include <cstdint>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/nodes/blocks.hpp>

namespace tempest::temper::detail {

/// A value, one for each call.
class put_off_exits : checker_part {
 public:
  /// The code's variable is declared in `before`, if there is any way out.
  put_off_exits(program_tables& tables, blocks& nodes, sequence& before)
      : checker_part(tables), blocks_(nodes), before_(before) {}

  /// Gives the statement that chooses a way out, which is none for one that only skips the remaining turns.
  ref choose(ref way_out) {
    if (!has_any()) {
      exit_code_ = make.fresh("exit", type::int32, flags::mutable_);
      blocks_.append(before_, make.bind(exit_code_, make.int32(0)));
    }
    ++count_;
    if (present(way_out)) blocks_.append(afterwards_, make.branch(has_code(count_), make.statements({way_out})));
    return make.write(exit_code_, make.int32(count_));
  }

  /// The same for a failure, in the fallback of an `or_else`. `put_off_errors.hpp` later makes it keep its error.
  ref choose_failure() {
    ref const choice = choose(make(bubble{}, type::never));
    all_tables().errors.failure_codes[exit_code_] = count_;
    return choice;
  }

  bool has_any() const { return present(exit_code_); }

  /// The test of whether no way out has been chosen yet.
  ref is_going_on() { return has_code(0); }

  /// The code that takes the chosen way out.
  ref take_chosen() { return blocks_.finish(afterwards_); }

 private:
  ref has_code(std::int32_t code) {
    return make.apply(op::int32_eq, {make.read(exit_code_), make.int32(code)}, type::boolean);
  }

  blocks& blocks_;
  sequence& before_;
  sequence afterwards_;
  symbol exit_code_ = symbol::none;
  std::int32_t count_ = 0;
};

}  // namespace tempest::temper::detail
