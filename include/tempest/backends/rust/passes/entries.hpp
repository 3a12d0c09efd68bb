// Marks what the functions that host code calls take and do first, with the traits in `kinds.hpp`.
//
//     log("loaded"); export let each(names: List<String>, visit: fn (String): Void) { ... }
//  => pub fn each(names: impl To<List<..>>, visit: impl Fn(..)) { each_with_temper_fns(names, fn1(visit)) }
//     pub fn each_with_temper_fns(names: impl To<List<..>>, visit: Fn1<..>) { INIT.ensure(); ... }
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/analysis/ownership/escapes.hpp>
#include <tempest/analysis/top_levels.hpp>
#include <tempest/backends/rust/tables/arguments.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

struct entries : pass {
  static constexpr std::string_view tag = "rust_entries";
  using keeps = set<form>;

  static void run(lowering<entries>& make) {
    store& ir = make.ir;
    for (symbol const library : ir.libraries) {
      bool const must_start = std::ranges::any_of(ir.definition_of(library).members,
                                                  [&](symbol module) { return has_visible_effects(ir, module); });
      for_declarations(ir, library, [&](symbol id) {
        if (!ir[id].is(trait::exposed) || !is_callable_member(ir[id].role) || is_dispatched(ir, id)) return;
        mark_parameters(ir, id);
        // A method has an object, so some constructor or function has run.
        bool const may_come_first = is_for_hosts(ir, id) && !is_overridable(ir[id].role);
        if (must_start && may_come_first && ir.has(ir.definition_of(id).body, effects::writes))
          ir[id].traits.insert(starts_library);
      });
    }
  }

 private:
  static bool is_for_hosts(store const& ir, symbol function) {
    declaration const& owner = ir[ir[function].owner];
    return owner.role == role::module ? ir[function].is(flags::exported) : !owner.is(flags::connected);
  }

  static void mark_parameters(store& ir, symbol function) {
    // Other libraries assign a property through its setter, which has no second form.
    bool const may_have_entry = is_for_hosts(ir, function) && ir[function].role != role::setter;
    for (symbol const parameter : ir[ir.definition_of(function).parameters]) {
      accepting const what = accepting_for(ir, ir[parameter].type);
      if (converts_in_place(what)) ir[parameter].traits.insert(convertible);
      if (what == accepting::closure && may_have_entry) ir[function].traits.insert(closure_entry);
    }
  }
};

}  // namespace tempest::rust
