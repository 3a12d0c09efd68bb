// Marks each module whose top level may run for long once its variables are set.
//
//     static limit = f(); log(limit);    the module is not marked: all of this goes in its static constructor
//     static limit = f(); run(limit);    it has `has_long_top_level`: the constructor hands `run(limit)` to the runtime
#pragma once

#include <tempest/backends/csharp/passes/kinds.hpp>
#include <tempest/backends/csharp/tables/variables.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::csharp {

struct long_top_levels : pass {
  static constexpr std::string_view tag = "csharp_long_top_levels";
  using keeps = set<form>;

  static void run(lowering<long_top_levels>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      for (symbol const module : ir.definition_of(library).members) {
        if (has_long_ending(ir, ir.definition_of(module).body)) ir[module].traits.insert(has_long_top_level);
      }
    }
  }

 private:
  static bool has_long_ending(store const& ir, ref body) {
    bool is_long = false;
    if (!present(body)) return is_long;
    ir.for_children(body, [&](ref step) {
      if (part_of(ir, step) != module_part::product) return;
      if (!declares_variable(ir, step)) {
        is_long = is_long || may_be_long(ir, step);
      } else if (is_set_by_constructor(ir, ir.as<let>(step))) {
        is_long = false;
      }
    });
    return is_long;
  }

  static bool may_be_long(store const& ir, ref step) {
    bool found = false;
    walk(ir, step, search::for_effects(effects::statement | effects::calls | effects::closes), [&](ref node) {
      found = found || is_loop(ir, node) || ir.is<call, call_method, call_value, new_, lambda>(node);
    });
    return found;
  }
};

}  // namespace tempest::csharp
