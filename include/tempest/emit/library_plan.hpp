// What a back end is told about a library. It is plain data, which `libraries.hpp` works out before any printing.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/emit/module_plan.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/emit/runtime_parts.hpp>

namespace tempest {

/// What a library needs of others: for its product, and beyond that for its tests.
struct library_needs {
  std::vector<symbol> product{}, only_tests{};
};

struct bundle_contents {
  std::vector<symbol> std_modules{};  ///< Each after those that it imports.
  runtime_parts parts{};
};

/// Where a library finds the runtime and std under `bundle_runtime`. See `bundles.hpp`.
struct bundle_site {
  symbol carrier = symbol::none;      ///< The library whose package holds them. None if nothing is bundled.
  symbol std_library = symbol::none;  ///< std, if that package holds it.
  std::vector<symbol> sharers{};      ///< The libraries that use this copy, the carrier included.
  /// For the carrier and its guest: what the sharers use of std and of the runtime, which is all that it holds.
  bundle_contents contents{};
};

struct library_plan {
  symbol id = symbol::none;
  package_metadata metadata{};
  std::vector<module_plan> modules{};  ///< In the order in which they run.
  std::vector<symbol> tests{};         ///< Those of all its modules, in order.

  /// The libraries that it uses directly, in the program's order.
  library_needs imports{};
  /// What its manifest lists: `imports`, less a bundled std, and after the carrier if that is another library.
  library_needs packages{};
  /// The libraries but std that it starts, in order: those of `product` before its modules, the rest before its tests.
  library_needs starts{};
  /// The modules of every library that run with it, its own included, each after those that it imports.
  library_needs load_order{};

  bundle_site bundle{};
  /// Whether it is a bundled std, which is written inside the carrier's package and without its tests.
  bool is_guest = false;

  bool is_bundled() const { return present(bundle.carrier); }
  bool is_carrier() const { return bundle.carrier == id; }
  bool has_tests() const { return std::ranges::any_of(modules, &module_plan::has_tests); }
};

/// The module that has no name, or null: a library need not have one.
inline module_plan const* root_module_of(store const& ir, library_plan const& library) {
  auto const is_root = [&](module_plan const& module) { return ir.name_of(module.id).empty(); };
  auto const found = std::ranges::find_if(library.modules, is_root);
  return found == library.modules.end() ? nullptr : &*found;
}

}  // namespace tempest
