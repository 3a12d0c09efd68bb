// For the passes of a target that has generators of its own, but cannot write all of them so.
#pragma once

#include <tempest/passes/lower/coroutines.hpp>

namespace tempest::detail {

/// Makes state machines of the generators in each body that has a `Kind` for which `is_obstacle(ref)` holds.
template <class Kind, class Test>
void make_machines_where(pass_context& make, Test const& is_obstacle) {
  store& ir = make.ir;
  machine_maker maker(make);
  rewrite_bodies(ir, search::for_kinds<coroutine>(), [&](symbol /*owner*/, ref body) {
    bool found = false;
    walk(ir, body, search::for_kinds<Kind>(),
         [&](ref node) { found = found || (ir.is<Kind>(node) && is_obstacle(node)); });
    return found ? maker.lower_body(body) : body;
  });
}

}  // namespace tempest::detail
