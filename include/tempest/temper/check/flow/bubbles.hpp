// Sees that something handles each node that may bubble.
#pragma once

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>

namespace tempest::temper::detail {

struct needs_of_bubbles {
  frame& frame_;
  reporter& reporter_;
};

class bubbles : checker_part, needs_of_bubbles {
 public:
  bubbles(program_tables& tables, needs_of_bubbles const& needs) : checker_part(tables), needs_of_bubbles(needs) {}

  /// Gives the node, or an error if it may bubble and nothing here handles that. A constant call is trusted to succeed.
  ref guard(ref node, span where, bool is_constant_call = false) {
    if (frame_.may_bubble || !ir.has(node, effects::bubbles)) return node;
    ref const fallback = is_constant_call || in_dead_code_
                             ? make(panic{named("a constant expression failed")}, type::never)
                             : reporter_.fail("UnhandledBubble", where, "this may bubble, and nothing handles it",
                                              "add `orelse`, or declare the function with `throws Bubble`");
    if (ir.is<bubble>(node)) return fallback;
    return make(or_else{node, fallback}, ir.type_of(node));
  }

  /// While the result lives, the code at hand never runs if `is_dead`, and so need not handle what bubbles.
  temporarily<bool> set_dead_code(bool is_dead) { return {in_dead_code_, is_dead}; }

  bool in_dead_code() const { return in_dead_code_; }

 private:
  bool in_dead_code_ = false;
};

}  // namespace tempest::temper::detail
