// What a printer is told about a module. It is plain data, which `libraries.hpp` works out before any printing.
#pragma once

#include <vector>

#include <tempest/ir/module_parts.hpp>
#include <tempest/support/embedded.hpp>

namespace tempest {

/// One part of a module: its product, or its tests and what only they use.
struct module_contents {
  symbol module = symbol::none;
  module_part part = module_part::product;

  /// Each after its supertypes, and otherwise in source order, like the other declarations.
  std::vector<symbol> types{};
  std::vector<symbol> functions{}, variables{}, tests{};
  std::vector<ref> top_level{};

  /// The modules that must run before this part. The tests list only those that the product does not.
  std::vector<symbol> imports{};
  /// The types and then the functions that the module's host files must define.
  std::vector<symbol> hosted{};

  bool is_product() const { return part == module_part::product; }
  bool empty() const { return types.empty() && functions.empty() && tests.empty() && top_level.empty(); }
};

struct module_plan {
  symbol id = symbol::none;
  module_contents product{}, tests{};
  /// The declarations of its product that other libraries and host code may use, in source order.
  std::vector<symbol> exports{};
  /// The unguarded twins that other modules or libraries may call, and that host code is not shown.
  std::vector<symbol> internal_exports{};
  /// Those for this target, in the order of its `host_extensions`.
  std::vector<embedded_file> host_files{};
  /// The declarations of its product that its tests use, and the other modules whose declarations they use.
  std::vector<symbol> tested_declarations{}, tested_modules{};

  bool has_tests() const { return !tests.empty(); }
};

}  // namespace tempest
