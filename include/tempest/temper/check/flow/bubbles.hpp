// Sees that something handles or declares each failure.
#pragma once

#include <string>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_bubbles {
  frame& frame_;
  reporter& reporter_;
  subtyping& subtyping_;
};

class bubbles : checker_part, needs_of_bubbles {
 public:
  bubbles(program_tables& tables, needs_of_bubbles const& needs) : checker_part(tables), needs_of_bubbles(needs) {}

  /// Gives the node, or an error if nothing here takes its failure, which is of the error type `thrown`, or none for
  /// any. A constant call is trusted to succeed.
  ref guard(ref node, span where, type thrown = type::none, bool is_constant_call = false) {
    failure_scope const& here = frame_.failures;
    if (here.ignores_types() || !ir.has(node, effects::bubbles)) return node;
    bool const is_allowed = here.may_bubble && subtyping_.error_fits(thrown, here.allowed);
    bool const is_excused = !is_allowed && (is_constant_call || in_dead_code_);
    if (here.gathered != nullptr && !is_excused) {
      *here.gathered = subtyping_.join_errors(*here.gathered, thrown);
      return node;
    }
    if (is_allowed) return node;
    ref const fallback =
        is_excused ? make(panic{named("a constant expression failed")}, type::never) : refuse(thrown, where);
    if (ir.is<bubble>(node)) return fallback;
    return make(or_else{node, fallback}, ir.type_of(node));
  }

  /// While the result lives, the code at hand never runs if `is_dead`, and so need not handle what bubbles.
  temporarily<bool> set_dead_code(bool is_dead) { return {in_dead_code_, is_dead}; }

  bool in_dead_code() const { return in_dead_code_; }

 private:
  ref refuse(type thrown, span where) {
    failure_scope const& here = frame_.failures;
    std::string const does = present(thrown) ? "throw " + shown(thrown) : "bubble";
    type const needed = here.may_bubble ? subtyping_.join_errors(thrown, here.allowed) : thrown;
    std::string const help =
        formatted("add {}`orelse`, or declare the function with `throws {}`", present(thrown) ? "`catch` or " : "",
                  present(needed) ? type_text(ir, needed) : "Bubble");
    if (!here.may_bubble)
      return reporter_.fail("UnhandledBubble", where, formatted("this may {}, and nothing handles it", does), help);
    return reporter_.fail("UndeclaredError", where,
                          formatted("this may {}, but the function throws only {}", does, shown(here.allowed)), help);
  }

  bool in_dead_code_ = false;
};

}  // namespace tempest::temper::detail
