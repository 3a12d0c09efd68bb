// The order in which a program's modules run, which is the same on every target.
//
// A library runs whole: first each library that it imports, in the order of the first imports, and then its own
// modules in their order. The libraries that only its tests use run next, and only before its tests. std is outside
// this rule, as its top levels only set its own variables.
#pragma once

#include <algorithm>
#include <span>
#include <unordered_set>
#include <vector>

#include <tempest/analysis/references.hpp>

namespace tempest {

namespace detail {

inline bool is_in_std(store const& ir, symbol module) { return ir.name_of(ir[module].owner) == "std"; }

}  // namespace detail

/// The libraries but std that `library` imports, in the order in which they run. `only_tests` has those that its
/// product does not need, in any order.
inline library_references imported_libraries(store const& ir, symbol library, std::span<symbol const> only_tests) {
  library_references found;
  std::unordered_set<symbol> seen{library};
  for (symbol const module : ir.definition_of(library).members) {
    for (symbol const imported : ir.definition_of(module).imports) {
      symbol const other = ir[imported].owner;
      if (detail::is_in_std(ir, imported) || !seen.insert(other).second) continue;
      bool const is_for_tests = std::ranges::count(only_tests, other) != 0;
      (is_for_tests ? found.only_tests : found.product).push_back(other);
    }
  }
  return found;
}

/// The same, working out what only the tests need. Only after `prune` is it known which functions and variables go
/// with the tests.
inline library_references imported_libraries(store const& ir, symbol library) {
  library_references all = imported_libraries(ir, library, {});
  auto const has_tests = [&](symbol module) { return has_tests_part(ir, module); };
  if (all.product.empty() || std::ranges::none_of(ir.definition_of(library).members, has_tests)) return all;
  return imported_libraries(ir, library, reference_finder(ir).of_library(library).only_tests);
}

namespace detail {

/// Makes `module` import every module of the libraries, before anything else but std.
inline void import_first(store& ir, symbol module, std::vector<symbol> const& libraries) {
  std::vector<symbol> whole;
  for (symbol const library : libraries) {
    auto const& members = ir.definition_of(library).members;
    whole.insert(whole.end(), members.begin(), members.end());
  }
  std::vector<symbol>& imports = ir.definition_of(module).imports;
  std::erase_if(imports,
                [&](symbol other) { return std::ranges::find(libraries, ir[other].owner) != libraries.end(); });
  auto const place = std::ranges::find_if(imports, [&](symbol other) { return !is_in_std(ir, other); });
  imports.insert(place, whole.begin(), whole.end());
}

}  // namespace detail

/// Adds the imports by which a library runs in this order, wherever each of its modules in turn runs after its imports.
/// They go on its first module and, for the libraries that only tests use, on its first module with tests.
inline void spell_out_load_order(store& ir, symbol library, library_references const& imported) {
  auto const& modules = ir.definition_of(library).members;
  if (!imported.only_tests.empty()) {
    auto const has_tests = [&](symbol module) { return has_tests_part(ir, module); };
    auto const is_for_tests = [&](symbol other) {
      return std::ranges::count(imported.only_tests, ir[other].owner) != 0;
    };
    for (symbol const module : modules) {
      if (!has_tests(module)) std::erase_if(ir.definition_of(module).imports, is_for_tests);
    }
    detail::import_first(ir, *std::ranges::find_if(modules, has_tests), imported.only_tests);
  }
  if (!imported.product.empty()) detail::import_first(ir, modules.front(), imported.product);
}

}  // namespace tempest
