// Facts about sealed interfaces and the types below them.
#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

#include <tempest/ir/data.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest::python {

/// A sum is not one: it is a union already.
inline bool is_exported_sealed(store const& ir, symbol id) {
  return ir[id].role == role::interface && ir[id].is(flags::sealed) && ir[id].is(flags::exported) &&
         !ir[id].is(flags::sum | flags::connected);
}

inline bool is_open_interface(store const& ir, symbol id) {
  return ir[id].role == role::interface && !ir[id].is(flags::sealed);
}

/// Its cases, the cases of those that are sealed, and so on.
inline std::vector<symbol> types_below(store const& ir, sum_cases& cases, symbol sealed) {
  std::vector<symbol> found, pending{sealed};
  std::unordered_set<symbol> seen;
  while (!pending.empty()) {
    symbol const above = pending.back();
    pending.pop_back();
    for (symbol const each : cases.of(above)) {
      if (!seen.insert(each).second) continue;
      found.push_back(each);
      if (ir[each].is(flags::sealed)) pending.push_back(each);
    }
  }
  return found;
}

/// Whether a case has just the type parameters of its interface, as `Some<T> extends Option<T>` has, or neither has
/// any.
inline bool passes_on_type_parameters(store const& ir, symbol below, symbol sealed) {
  return ir[supertype_of(ir, ir[below].type, sealed)].arguments == ir[ir[below].type].arguments;
}

}  // namespace tempest::python
