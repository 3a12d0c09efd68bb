// The registers and frames of the calls in progress. They are on the heap, so recursion has a plain limit.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <tempest/interp/bytecode.hpp>

namespace tempest::interp::detail {

struct frame {
  instruction const* call = nullptr;  ///< In the caller.
  value* caller = nullptr;            ///< The caller's registers.
  routine const* running = nullptr;
};

class call_stack {
 public:
  explicit call_stack(word max_depth) : max_depth_(max_depth) { clear(); }

  /// The innermost frame. The one at the bottom stands for C++ code, and has one register.
  frame* top = nullptr;

  value* bottom() { return registers_.data(); }
  std::size_t depth() const { return static_cast<std::size_t>(top - frames_.data()); }

  /// Gives the callee's registers, which start at `window` unless they have all had to move.
  value* push(instruction const* call, value* caller, value* window, routine const& callee) {
    *++top = {call, caller, &callee};
    return reserve(window, callee.frame_size);
  }

  /// Makes room for the innermost frame's registers, and for one more frame.
  value* reserve(value* base, word count) {
    if (top != last_frame_ && registers_end_ - base >= std::ptrdiff_t{count}) [[likely]] {
      return base;
    }
    return grow(base, count);
  }

  /// The registers in use. It unsets the rest, which would otherwise outlive what they point to.
  std::span<value const> trim(value* base) {
    value* const end = base + top->running->frame_size;
    std::fill(end, registers_end_, value{});
    return {bottom(), registers_end_};
  }

  void clear() {
    registers_ = std::vector<value>(256);
    frames_ = std::vector<frame>(2);
    top = frames_.data();
    last_frame_ = &frames_.back();
    registers_end_ = registers_.data() + registers_.size();
  }

 private:
  static constexpr std::size_t max_registers = std::size_t{1} << 24U;

  value* grow(value* base, word count) {
    std::size_t const used = depth(), needed = static_cast<std::size_t>(base - bottom()) + count;
    if (used > max_depth_ || needed > max_registers)
      fail("stack overflow, " + std::to_string(used - 1) + " calls deep");
    if (top == last_frame_) {
      frames_.resize(std::min<std::size_t>(used * 2 + 32, max_depth_) + 2);
      top = &frames_[used];
      last_frame_ = &frames_.back();
    }
    if (needed <= registers_.size()) return base;
    std::vector<value> larger(std::min(needed * 2, max_registers));
    std::copy(registers_.begin(), registers_.end(), larger.begin());
    for (frame* each = top; each != frames_.data(); --each) each->caller = larger.data() + (each->caller - bottom());
    base = larger.data() + (base - bottom());
    registers_.swap(larger);
    registers_end_ = registers_.data() + registers_.size();
    return base;
  }

  std::vector<value> registers_;
  std::vector<frame> frames_;
  frame* last_frame_ = nullptr;
  value* registers_end_ = nullptr;
  word max_depth_;
};

}  // namespace tempest::interp::detail
