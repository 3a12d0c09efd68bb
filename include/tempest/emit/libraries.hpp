// How a program falls into packages, files and tests, in the ways that targets have in common.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/emit/bundles.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// What goes in one file: a module's product, or its tests and what only they use.
struct module_contents {
  std::vector<symbol> types;  ///< Each after its supertypes, and otherwise in source order, like the rest.
  std::vector<symbol> functions, variables, tests;
  std::vector<ref> top_level;

  bool empty() const { return types.empty() && functions.empty() && tests.empty() && top_level.empty(); }
};

/// Keep one for a whole program.
class library_walker {
 public:
  library_walker(store const& ir, translate_options const& options)
      : ir_(ir),
        options_(options),
        references_(ir),
        bundles_(options.bundle_runtime ? bundle_plan(ir) : bundle_plan()) {}

  bundle_plan const& bundles() const { return bundles_; }

  /// Those that get a package, each after what it imports. A bundled std gets none.
  std::vector<symbol> libraries() const {
    std::vector<symbol> found = bundles_.in_order(ir_);
    if (options_.bundle_runtime) std::erase_if(found, [&](symbol library) { return is_std(ir_, library); });
    return found;
  }

  /// What a library needs of others.
  struct needs {
    std::vector<symbol> product, only_tests;  ///< The libraries that it imports, but for a bundled std.
    /// What its package file lists: the same, with the carrier among `packages` if that is another library.
    std::vector<symbol> packages{}, test_packages{};
    symbol carrier = symbol::none;       ///< The library whose package holds its bundled runtime and std.
    symbol bundled_std = symbol::none;   ///< To be written inside its package.
    symbol imported_std = symbol::none;  ///< The bundled std, wherever it is, if this library imports it.
  };

  needs needs_of(symbol library) {
    auto [product, only_tests] = references_.of_library(library);
    needs found{std::move(product), std::move(only_tests)};
    auto const take_std = [&](symbol other) {
      if (options_.bundle_runtime && is_std(ir_, other)) found.imported_std = other;
      return other == found.imported_std;
    };
    std::erase_if(found.product, take_std);
    std::erase_if(found.only_tests, take_std);
    found.carrier = bundles_.carrier_of(library);
    found.bundled_std = bundles_.std_within(library);
    found.packages = found.product;
    found.test_packages = found.only_tests;
    if (present(found.carrier) && found.carrier != library) {
      std::erase(found.packages, found.carrier);
      std::erase(found.test_packages, found.carrier);
      found.packages.insert(found.packages.begin(), found.carrier);
    }
    return found;
  }

  /// Its entry among a translation's `packages` for the target `id`, but for `entry` and `test_entry`.
  tooling::package describe(symbol library, needs const& used, std::string_view id, std::string folder) const {
    tooling::package described{.name = std::string(ir_.name_of(library)), .folder = std::move(folder)};
    if (!options_.bundle_runtime) described.imports.emplace_back(runtime_package);
    for (symbol const other : used.packages) described.imports.emplace_back(ir_.name_of(other));
    for (symbol const other : used.test_packages) described.imports.emplace_back(ir_.name_of(other));
    described.dependencies = dependencies_of(ir_, library, id);
    return described;
  }

  module_contents contents_of(symbol module, module_part part) {
    module_contents found;
    placed_.clear();
    for (symbol const member : ir_.definition_of(module).members) {
      role const kind = ir_[member].role;
      if (part_of(ir_, member) != part) continue;
      if (is_nominal(kind)) {
        place_type(member, found.types);
      } else {
        (kind == role::function ? found.functions
         : kind == role::test   ? found.tests
                                : found.variables)
            .push_back(member);
      }
    }
    if (ref const body = ir_.definition_of(module).body; present(body)) {
      ir_.for_children(body, [&](ref statement) {
        if (part_of(ir_, statement) == part) found.top_level.push_back(statement);
      });
    }
    return found;
  }

 private:
  void place_type(symbol first, std::vector<symbol>& order) {
    if (!placed_.insert(first)) return;
    std::vector<std::pair<symbol, std::size_t>> path{{first, 0}};
    while (!path.empty()) {
      auto const [nominal, next] = path.back();
      auto const supertypes = ir_[ir_.definition_of(nominal).supertypes];
      if (next == supertypes.size()) {
        order.push_back(nominal);
        path.pop_back();
        continue;
      }
      ++path.back().second;
      symbol const above = ir_[supertypes[next]].declared;
      bool const is_beside = ir_[above].owner == ir_[first].owner && part_of(ir_, above) == part_of(ir_, first);
      if (is_beside && placed_.insert(above)) path.emplace_back(above, 0);
    }
  }

  store const& ir_;
  translate_options options_;
  reference_finder references_;
  bundle_plan bundles_;
  id_marks<symbol> placed_;
};

/// `id` is the test as the target's report spells it.
inline void add_test(translation& result, store const& ir, symbol test, std::string id) {
  result.tests.push_back(
      {std::string(ir.name_of(ir.enclosing(test, role::library))), std::string(ir.name_of(test)), std::move(id)});
}

/// Where the library is declared whose package holds a file, if one does.
inline position place_of_file(translation const& result, store const& ir, std::string_view path) {
  auto const holder = std::ranges::find(result.packages, path.substr(0, path.find('/')), &tooling::package::folder);
  if (holder == result.packages.end()) return position::none;
  auto const library = std::ranges::find_if(ir.libraries, [&](symbol id) { return ir.name_of(id) == holder->name; });
  return library == ir.libraries.end() ? position::none : ir[*library].at;
}

/// The last step of a translation: reports files whose paths differ at most in case, and hands over the problems.
inline translation finish(translation result, store& ir) {
  std::unordered_map<std::string, std::string_view> seen;
  for (output_file const& file : result.files) {
    auto const [first, is_new] = seen.try_emplace(fold_case(file.path), file.path);
    if (is_new) continue;
    std::string const other = first->second == file.path ? "" : " and `" + std::string(first->second) + '`';
    ir.problems.error("FileClash", {place_of_file(result, ir, file.path)},
                      "two files would be written as `" + file.path + '`' + other,
                      "rename one of the libraries, modules or types that they come from");
  }
  result.problems = std::move(ir.problems);
  return result;
}

}  // namespace tempest
