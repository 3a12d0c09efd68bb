// The nodes from which a failure can leave a piece of code.
#pragma once

#include <tempest/ir/errors.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest {

/// Calls `visit(ref)` for each `bubble`, `await`, call and operation in `node` whose failure no handler in it takes.
template <class Visit>
void for_bubble_sources(store const& ir, ref node, Visit const& visit) {
  if (!ir.has(node, effects::bubbles)) return;
  if (ir.is<or_else>(node)) return for_bubble_sources(ir, ir.as<or_else>(node).fallback, visit);
  if (ir.is<try_>(node)) return for_bubble_sources(ir, ir.as<try_>(node).handler, visit);
  ir.for_children(node, [&](ref child) { for_bubble_sources(ir, child, visit); });
  if (ir.is<bubble, await>(node) || is_fallible(ir, node)) visit(node);
}

/// Whether a source of bubbles is a `bubble`, or an operation that runs no other code. A test can stand for those.
inline bool is_plain_failure(store const& ir, ref source) {
  if (!ir.is<operation>(source)) return ir.is<bubble>(source);
  return !any(about(ir.as<operation>(source).id).does, effects::calls);
}

}  // namespace tempest
