// How large code is, and what it needs from round about.
#pragma once

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

#include <tempest/ir/shapes.hpp>

namespace tempest {

/// A lambda counts as one.
inline word count_nodes(store const& ir, ref node) {
  word count = 1;
  if (ir.is<lambda>(node)) return count;
  bool const has_only_leaves = ir.height_of(node) == 2;
  ir.for_child_runs(node, [&](std::span<ref const> children) {
    count += count_of(children);
    if (has_only_leaves) return;
    for (ref const child : children) {
      if (ir.height_of(child) != 1) count += count_nodes(ir, child) - 1;
    }
  });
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
