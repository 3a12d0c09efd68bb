// The fact that `null_failures` establishes.
#pragma once

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// Where a handler's own module shows every way to reach it, it is reached by tests and jumps. That leaves out tests,
/// handlers that panic or look at the error, and a program that is `unoptimised`.
///
/// The verifier looks at the handlers that guard no call, as those need no knowledge of other functions.
struct cheap_failures : milestone {
  static void verify(store& ir) {
    if (!ir.optimise) return;
    breach_reporter const report(ir, "null_failures");
    for_declarations(ir, [&](symbol owner) {
      if (part_of(ir, owner) == module_part::tests) return;
      walk(ir, ir.definition_of(owner).body, search::for_kinds<or_else>(), [&](ref node) {
        if (ir.is<or_else>(node) && could_be_jump(ir, ir.as<or_else>(node))) report(node, "could be a jump");
      });
    });
  }

 private:
  static bool could_be_jump(store const& ir, or_else handled) {
    bool has_bubble = false, has_call = false;
    for_bubble_sources(ir, handled.body, [&](ref source) {
      has_bubble = has_bubble || ir.is<bubble>(source);
      has_call = has_call || !is_plain_failure(ir, source);
    });
    return has_bubble && !has_call && !looks_at_error(ir, handled.fallback) &&
           !ir.is<panic>(sole_part(ir, handled.fallback));
  }
};

}  // namespace tempest
