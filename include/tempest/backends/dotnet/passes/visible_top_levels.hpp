// Marks each module whose top level must be started by whatever host code calls first. .NET starts it only when one
// of its variables is read, which is soon enough unless it does more than set those.
//
//     static limit = 3;               the module is not marked
//     static limit = 3; log(limit);   it has `has_visible_top_level`, and so does each module that imports it
#pragma once

#include <tempest/analysis/top_levels.hpp>
#include <tempest/backends/dotnet/passes/kinds.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::dotnet {

struct visible_top_levels : pass {
  static constexpr std::string_view tag = "dotnet_visible_top_levels";
  using keeps = set<form>;

  static void run(lowering<visible_top_levels>& make) {
    id_marks<symbol> settled;
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) settle(make.ir, module, settled);
    }
  }

 private:
  /// std's top levels only set its own variables.
  static void settle(store& ir, symbol module, id_marks<symbol>& settled) {
    if (!settled.insert(module) || is_std(ir, ir[module].owner)) return;
    bool is_visible = has_visible_effects(ir, module);
    for (symbol const other : ir.definition_of(module).imports) {
      settle(ir, other, settled);
      is_visible = is_visible || ir[other].is(has_visible_top_level);
    }
    if (is_visible) ir[module].traits.insert(has_visible_top_level);
  }
};

}  // namespace tempest::dotnet
