// Leaves only the generators that a C# iterator can be: `yield return` may stand in neither a `try` nor its `catch`.
#pragma once

#include <tempest/passes/lower/coroutines.hpp>

namespace tempest::csharp {

/// Makes state machines of the generators in each body that pauses under a handler.
struct iterators : pass {
  static constexpr std::string_view tag = "csharp_iterators";
  using forbids = coroutines::forbids;
  using adds = coroutines::adds;

  static void run(lowering<iterators>& make) {
    store& ir = make.ir;
    tempest::detail::machine_maker maker(make);
    rewrite_bodies(ir, search::for_kinds<coroutine>(), [&](symbol /*owner*/, ref body) {
      bool is_guarded = false;
      walk(ir, body, search::for_kinds<or_else>(),
           [&](ref node) { is_guarded = is_guarded || (ir.is<or_else>(node) && ir.has(node, effects::pauses)); });
      return is_guarded ? maker.lower_body(body) : body;
    });
  }
};

}  // namespace tempest::csharp
