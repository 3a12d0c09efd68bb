// The fact that `attempts` establishes.
#pragma once

#include <tempest/analysis/bubble_sources.hpp>
#include <tempest/pipeline/dialect.hpp>
#include <tempest/pipeline/verifying.hpp>

namespace tempest {

/// In the body of a `try_`, one statement can bubble. It is a call or operation whose operands cannot, alone or stored
/// in a place that the handler does not read. The statements after it run if it succeeds.
struct lone_attempts : fact {
  static void verify(store& ir) {
    breach_reporter const report(ir, "attempts");
    walk_program(ir, search::for_kinds<try_>(), [&](ref node) {
      if (!ir.is<try_>(node)) return;
      word count = 0;
      for_bubble_sources(ir, ir.as<try_>(node).body, [&](ref source) {
        if (ir.is<bubble>(source)) report(source, "is under a handler, and should be a jump");
        if (++count == 2) report(node, "guards more than one call or operation");
      });
    });
  }
};

}  // namespace tempest
