// For `naming`: lets the interfaces of a long chain use one scope, rather than each listing all that it inherits.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/symbol_map.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest::detail {

/// Gives each deep link without statics the scope of a type below it in the library, which sees all that it does.
inline void share_scopes(store const& ir, symbol library, symbol_map<symbol>& shared) {
  auto const has_only_instance_members = [&](symbol nominal) {
    return std::ranges::all_of(ir.definition_of(nominal).members,
                               [&](symbol member) { return is_instance_member(ir[member].role); });
  };
  std::vector<symbol> links;
  for_declarations(ir, library, [&](symbol below) {
    for (type const written : ir[ir.definition_of(below).supertypes]) {
      symbol const above = ir[written].declared;
      if (!is_deep_link(ir, above) || present(shared.at(above)) || ir.enclosing(above, role::library) != library ||
          !has_only_instance_members(above)) {
        continue;
      }
      shared[above] = below;
      links.push_back(above);
    }
  });
  for (symbol link : links) {
    symbol last = link;
    while (present(shared.at(last))) last = shared.at(last);
    while (link != last) link = std::exchange(shared[link], last);
  }
}

}  // namespace tempest::detail
