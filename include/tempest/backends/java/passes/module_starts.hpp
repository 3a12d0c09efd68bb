// Marks the members by which host code can get into a module without using its Global class, which runs the top level.
//
//     console.log("ready");   export class Probe {}
//  => public Probe() { FlagsGlobal.$start(); }
//
// A static initialiser in `Probe` would do the same, but two threads that start one class each could then deadlock.
#pragma once

#include <string_view>

#include <tempest/analysis/top_levels.hpp>
#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

struct module_starts : pass {
  static constexpr std::string_view tag = "java_module_starts";
  using needs = set<statement_form>;
  using keeps = set<form>;

  static void run(lowering<module_starts>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      if (is_std(ir, library)) continue;
      for (symbol const module : ir.definition_of(library).members) {
        if (is_start_visible(ir, module)) mark_entries(ir, module);
      }
    }
  }

 private:
  /// Whether it could matter when the top level runs. To read one of its variables runs it anyway.
  static bool is_start_visible(store const& ir, symbol module) {
    return !without_std(ir, ir.definition_of(module).imports).empty() || has_visible_effects(ir, module);
  }

  static void mark_entries(store& ir, symbol module) {
    for_declarations(ir, module, [&](symbol id) {
      if (!is_entry(ir, id)) return;
      ir[id].traits.insert(starts_module);
      ir[module].traits.insert(starts_module);
    });
  }

  /// A constructor, a static function, or the body of a member of an interface that host code may implement.
  static bool is_entry(store const& ir, symbol id) {
    declaration const& owner = ir[ir[id].owner];
    if (!is_callable_member(ir[id].role) || !is_nominal(owner.role) || ir[id].is(flags::private_)) return false;
    if (!owner.is(flags::exported) || owner.is(flags::connected | flags::record)) return false;
    if (!present(ir.definition_of(id).body) || part_of(ir, id) != module_part::product) return false;
    return !is_overridable(ir[id].role) || (owner.role == role::interface && !owner.is(flags::sealed));
  }
};

}  // namespace tempest::java
