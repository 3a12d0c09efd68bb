// Marks the functions and methods that take their arguments by keyword: the public ones.
//
//     export let scale(by: Int)   export interface Shape { grow(by: Int) }
//  => def scale(by: int)          def grow(self, by: int, /)
//
// An override may rename a parameter. So an interface's method is marked only if every override is known, and keeps the
// names. It runs after `naming`.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/python/passes/kinds.hpp>
#include <tempest/backends/python/tables/sealed_types.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::python {

struct keyword_arguments : pass {
  static constexpr std::string_view tag = "python_keyword_arguments";
  using needs = set<named>;
  using keeps = set<form>;

  static void run(lowering<keyword_arguments>& make) {
    store& ir = make.ir;
    sum_cases cases(ir);
    for_declarations(ir, [&](symbol id) {
      bool const is_overridable_method = ir[id].role == role::method && ir[ir[id].owner].role == role::interface;
      if (!is_overridable_method && is_in_api(ir, id)) ir[id].traits.insert(takes_keywords);
      if (is_exported_sealed(ir, id)) mark_methods(ir, id, types_below(ir, cases, id));
    });
  }

 private:
  static bool is_in_api(store const& ir, symbol id) {
    bool const is_called_by_name = ir[id].role == role::function || ir[id].role == role::method;
    return is_called_by_name && present(ir.definition_of(id).parameters) && is_public(ir, id) &&
           !ir[id].is(trait::unguarded);
  }

  static void mark_methods(store& ir, symbol sealed, std::vector<symbol> const& below) {
    if (std::ranges::any_of(below, [&](symbol each) { return is_open_interface(ir, each); })) return;
    for (symbol const method : ir.definition_of(sealed).members) {
      auto const agrees = [&](symbol nominal) { return keeps_names(ir, nominal, method); };
      if (is_in_api(ir, method) && std::ranges::all_of(below, agrees)) ir[method].traits.insert(takes_keywords);
    }
  }

  /// Whether the type's override of the method, if it has one, has the same keywords.
  static bool keeps_names(store const& ir, symbol nominal, symbol method) {
    auto const& members = ir.definition_of(nominal).members;
    auto const spelling = [&](symbol id) { return ir.spelled(id); };
    auto const found = std::ranges::find(members, spelling(method), spelling);
    // With several supertypes, it may inherit the override.
    if (found == members.end()) return ir[ir.definition_of(nominal).supertypes].size() == 1;
    return is_in_api(ir, *found) && std::ranges::equal(ir[ir.definition_of(*found).parameters],
                                                       ir[ir.definition_of(method).parameters], {}, spelling, spelling);
  }
};

}  // namespace tempest::python
