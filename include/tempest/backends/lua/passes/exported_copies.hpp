// Exports a copy of each constant list or map, so that host code cannot change the one that Temper code reads.
//
//     export let sizes = [1, 2];      show(sizes);
//  => let sizesUnchecked = [1, 2];    export let sizes = copy of sizesUnchecked;    show(sizesUnchecked);
//
// It runs after `guards`.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::lua {

struct exported_copies : pass {
  static constexpr std::string_view tag = "lua_exported_copies";
  using forbids = set<named>;

  static void run(lowering<exported_copies>& make) {
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) add_to_module(make, module);
    }
  }

 private:
  static void add_to_module(factory& make, symbol module) {
    store& ir = make.ir;
    ref const body = ir.definition_of(module).body;
    if (!ir.is<block>(body)) return;
    auto const written = ir[ir.as<block>(body).statements];
    std::vector<ref> const before(written.begin(), written.end());
    std::vector<ref> steps;
    for (ref const step : before) {
      steps.push_back(step);
      if (needs_copy(ir, step)) steps.push_back(export_copy(make, ir.as<let>(step).variable));
    }
    if (steps.size() == before.size()) return;
    ir.definition_of(module).body = with_field<"statements", block>(ir, body, ir.sequence(steps));
  }

  static bool needs_copy(store const& ir, ref step) {
    if (!ir.is<let>(step) || !present(ir.as<let>(step).value)) return false;
    symbol const variable = ir.as<let>(step).variable;
    declaration const& declared = ir[variable];
    return declared.role == role::variable && !declared.is(flags::mutable_ | flags::test_only | flags::connected) &&
           is_public(ir, variable) && is_read_only_collection(ir[ir.types.non_null(declared.type)].kind);
  }

  /// A new variable takes over the name and the doc comment. Gives its `let`.
  static ref export_copy(factory& make, symbol original) {
    store& ir = make.ir;
    symbol const copy = ir.declare(declaration(ir[original]));
    ir[copy].traits.insert(trait::result_copied);
    name const doc = std::exchange(ir.definition_of(original).doc, name::none);
    ir.definition_of(copy).doc = doc;
    name const hidden = name_beside(ir, original, std::string(ir.name_of(original)) + "Unchecked");
    declaration& declared = ir[original];
    declared.name = hidden;
    declared.flags = (declared.flags - flags::keep) | flags::synthetic;
    declared.traits.insert(trait::unguarded);
    make.at = declared.at;
    return make.bind(copy, make.read(original));
  }
};

}  // namespace tempest::lua
