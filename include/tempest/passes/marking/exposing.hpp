// Gives the trait `exposed` to each declaration that host code can reach.
//
//     export let origin(): Point { ... }   class Point { ... }   class Scratch { ... }
//  => `origin`, `Point` and the members of `Point` that are not private are exposed
#pragma once

#include <tempest/analysis/exposure.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct exposing : pass {
  static constexpr std::string_view tag = "exposing";
  using keeps = set<form>;

  static void run(lowering<exposing>& make) {
    store& ir = make.ir;
    exposure const reachable(ir);
    for_declarations(ir, [&](symbol id) {
      if (reachable.has(id)) ir[id].traits.insert(trait::exposed);
    });
  }
};

}  // namespace tempest
