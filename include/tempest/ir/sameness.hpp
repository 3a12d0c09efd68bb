// Whether two nodes say the same thing.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/store.hpp>

namespace tempest {

/// Whether they are of one kind and agree in all but their children, of which the same ones are present.
inline bool has_same_fields(store const& ir, ref left, ref right) {
  if (ir.kind_id(left) != ir.kind_id(right)) return false;
  kind_info const& kind = ir.kind_of(left);
  node_words const first = ir.words_of(left), second = ir.words_of(right);
  for (word index = 0; index < kind.words; ++index) {
    bool const is_child = (kind.children >> index & 1U) != 0;
    if (is_child ? (first[index] == 0) != (second[index] == 0) : first[index] != second[index]) return false;
  }
  return true;
}

/// Whether they have as many children, and `is_same(ref, ref)` holds of each pair.
template <class IsSame>
bool has_same_children(store const& ir, ref left, ref right, IsSame const& is_same) {
  std::vector<ref> first, second;
  ir.for_children(left, [&](ref child) { first.push_back(child); });
  ir.for_children(right, [&](ref child) { second.push_back(child); });
  return std::ranges::equal(first, second, is_same);
}

inline bool is_same_tree(store const& ir, ref left, ref right) {
  auto const is_same = [&ir](ref one, ref other) { return is_same_tree(ir, one, other); };
  return left == right || (has_same_fields(ir, left, right) && has_same_children(ir, left, right, is_same));
}

}  // namespace tempest
