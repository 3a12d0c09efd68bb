// Notes what the variable of each `succeeds` holds in F#, which has no pattern that takes a `Nullable` apart.
//
//     if (succeeds n text.toInt32()) ...;   if (succeeds age ages.get(name)) ...
//  => `n` has the trait `holds_nullable`, and `age` has that and `holds_entry`
#pragma once

#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::fsharp {

struct found_values : pass {
  static constexpr std::string_view tag = "fsharp_found_values";
  using keeps = set<form>;

  static void run(lowering<found_values>& make) {
    store& ir = make.ir;
    for_declarations(ir, [&](symbol owner) {
      walk(ir, ir.definition_of(owner).body, search::for_kinds<succeeds>(), [&](ref node) {
        if (!ir.is<succeeds>(node)) return;
        auto const [found, attempt] = ir.as<succeeds>(node);
        ir[found].traits.insert(holds_nullable);
        if (is_operation(ir, attempt, op::map_get)) ir[found].traits.insert(holds_entry);
      });
    });
  }
};

}  // namespace tempest::fsharp
