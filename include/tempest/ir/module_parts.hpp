// The two parts of a module: its product, and its tests with what only they use.
#pragma once

#include <tempest/ir/shapes.hpp>

namespace tempest {

enum class module_part : std::uint8_t { product, tests };

/// Where a declaration goes. `prune` decides, by marking what only tests reach.
inline module_part part_of(store const& ir, symbol id) {
  for (; present(id); id = ir[id].owner) {
    if (ir[id].role == role::test || ir[id].is(flags::test_only)) return module_part::tests;
  }
  return module_part::product;
}

/// Where a statement of a module's body goes: with the tests if it initialises a variable that does.
inline module_part part_of(store const& ir, ref statement) {
  bool const declares = ir.is<let, local_function>(statement);
  return declares ? part_of(ir, first_symbol(ir, statement)) : module_part::product;
}

}  // namespace tempest
