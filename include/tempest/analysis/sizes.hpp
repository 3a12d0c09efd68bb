// How large code is, and what it needs from round about.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include <tempest/ir/shapes.hpp>

namespace tempest {

/// A lambda counts as one.
inline word count_nodes(store const& ir, ref node) {
  word count = 1;
  if (ir.is<lambda>(node)) return count;
  ir.for_children(node, [&](ref child) { count += ir.height_of(child) == 1 ? 1 : count_nodes(ir, child); });
  return count;
}

/// The locals and local functions that `node` uses and does not declare, in order of their ids.
inline std::vector<symbol> free_locals(store const& ir, ref node) {
  std::vector<symbol> used, declared, found;
  walk(ir, node, search::everything(), [&](ref part) {
    if (symbol const local = local_used_by(ir, part); present(local)) used.push_back(local);
    for_bindings(ir, part, [&](symbol local) { declared.push_back(local); });
  });
  std::sort(used.begin(), used.end());
  std::sort(declared.begin(), declared.end());
  std::set_difference(used.begin(), std::unique(used.begin(), used.end()), declared.begin(), declared.end(),
                      std::back_inserter(found));
  return found;
}

}  // namespace tempest
