// Leaves only the generators that a C# iterator can be: `yield return` may stand in neither a `try` nor its `catch`.
#pragma once

#include <tempest/passes/lower/coroutines/chosen_bodies.hpp>

namespace tempest::csharp {

/// Makes state machines of the generators in each body that pauses under a handler.
struct iterators : pass {
  static constexpr std::string_view tag = "csharp_iterators";
  using forbids = coroutines::forbids;
  using adds = coroutines::adds;

  static void run(lowering<iterators>& make) {
    tempest::detail::make_machines_where<or_else>(make, [&](ref node) { return make.ir.has(node, effects::pauses); });
  }
};

}  // namespace tempest::csharp
