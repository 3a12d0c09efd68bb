// The loops and labelled blocks around the code at hand, and the `break` and `continue` that leave them.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/flow/flow.hpp>

namespace tempest::temper::detail {

/// A loop or labelled block that is being checked.
struct jump_target {
  name called;
  bool is_loop;
  word mark;          ///< Of the flow, where it starts.
  word first_symbol;  ///< Symbols from this one on are declared inside it.
  symbol label = symbol::none;
  junction exits = {}, repeats = {};
};

struct needs_of_jumps {
  frame& frame_;
  flow& flow_;
  reporter& reporter_;
};

class jumps : checker_part, needs_of_jumps {
 public:
  jumps(program_tables& tables, needs_of_jumps const& needs) : checker_part(tables), needs_of_jumps(needs) {}

  jump_target make_target(name label, bool is_loop = true) const {
    return {label, is_loop, flow_.mark(), ir.symbol_count()};
  }

  void push(jump_target target) { targets_.push_back(std::move(target)); }

  /// Gives back the innermost target, with what the jumps to it have recorded.
  jump_target pop() {
    jump_target target = std::move(targets_.back());
    targets_.pop_back();
    return target;
  }

  word target_count() const { return count_of(targets_); }

  bool is_around(symbol label) const {
    return std::ranges::find(targets_, label, &jump_target::label) != targets_.end();
  }

  ref check_jump(phrase const& whole) {
    name const label = whole.text(0);
    bool const breaks = whole.kind == form::break_;
    for (word index = target_count(); index-- > frame_.first_target;) {
      jump_target& target = targets_[index];
      if (present(label) ? target.called != label : !target.is_loop) continue;
      if (!breaks && !target.is_loop)
        return reporter_.fail("BadJump", whole.where,
                              formatted("{} is not a loop, so it cannot be continued", shown(label)));
      flow_.arrive(breaks ? target.exits : target.repeats, target.mark);
      return breaks ? make.leave(label_of(target)) : make.repeat(label_of(target));
    }
    return reporter_.fail(
        "BadJump", whole.where,
        present(label) ? formatted("nothing around this is labelled {}", shown(label)) : "this is not in a loop",
        frame_.first_target != 0 ? "a jump cannot leave a function or block lambda; use `for (let x of ...)`" : "");
  }

 private:
  /// The target's label. It is made on first use, so a loop that nothing jumps to has none.
  symbol label_of(jump_target& target) {
    if (!present(target.label)) {
      target.label = present(target.called)
                         ? ir.declare({role::label, flags::none, target.called, type::none, symbol::none, make.at})
                         : make.label("loop");
    }
    return target.label;
  }

  std::vector<jump_target> targets_;
};

}  // namespace tempest::temper::detail
