// Gives every symbol its spelling in the target, by `target_rules::naming`.
//
//     let itemCount(from: Int) { let from = from + 1; ... }
//  => def _item_count(from_): from2 = from_ + 1; ...
//
// A source name survives unless it really clashes, and then a made name yields to it. A library's public names are
// settled before its others, so they depend on its interface alone.
#pragma once

#include <tempest/passes/naming/declarations.hpp>
#include <tempest/passes/naming/distant_labels.hpp>
#include <tempest/passes/naming/locals.hpp>
#include <tempest/passes/naming/paths.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

struct naming : pass {
  static constexpr std::string_view tag = "naming";
  using adds = set<named>;
  using keeps = set<form>;

  static void run(lowering<naming>& make) {
    store& ir = make.ir;
    detail::speller words(ir, make.rules.naming, make.rules.id);
    detail::path_namer paths(ir, make.rules.naming.paths);
    paths.name_libraries();
    detail::declaration_namer declarations(words, paths);
    detail::local_namer locals(words, declarations);
    for (symbol const library : ir.libraries) {
      declarations.name_library(library);
      locals.enter_library(library);
      for (symbol const module : ir.definition_of(library).members) {
        std::vector<name> in_scope;
        name_type_parameters(ir, module, declarations, in_scope);
        for_declarations(ir, module, [&](symbol owner) { locals.name_body(owner); });
      }
    }
    detail::mark_distant_labels(ir);
    ir.named_count = ir.symbol_count();
  }

 private:
  static void name_type_parameters(store const& ir, symbol owner, detail::declaration_namer& declarations,
                                   std::vector<name>& in_scope) {
    std::size_t const outer = in_scope.size();
    for (symbol const member : ir.definition_of(owner).members) {
      symbol const nominal = is_nominal(ir[member].role) ? member : is_nominal(ir[owner].role) ? owner : symbol::none;
      declarations.name_type_parameters(member, ir.enclosing(owner, role::module), nominal, in_scope);
      name_type_parameters(ir, member, declarations, in_scope);
      in_scope.resize(outer);
    }
  }
};

}  // namespace tempest
