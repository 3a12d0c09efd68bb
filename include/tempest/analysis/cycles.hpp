// The groups of vertices of a graph that can all reach each other.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest {

/// The strongly connected components, each in ascending order and after those that it reaches. `edges[v]` lists the
/// vertices that `v` leads to. It takes linear time, and no more stack for a longer path.
inline std::vector<std::vector<word>> strong_components(std::vector<std::vector<word>> const& edges) {
  constexpr word closed = ~word{0};
  struct visit {
    word vertex, place;
    std::size_t next = 0;
  };
  std::vector<std::vector<word>> components;
  std::vector<word> open;
  std::vector<word> lowest(edges.size());  // From 1, the earliest place in `open` that a vertex is known to reach.
  std::vector<visit> path;
  auto const enter = [&](word vertex) {
    open.push_back(vertex);
    path.push_back({vertex, lowest[vertex] = count_of(open)});
  };
  for (word start = 0; start < count_of(edges); ++start) {
    if (lowest[start] == 0) enter(start);
    while (!path.empty()) {
      auto const [vertex, place, next] = path.back();
      if (next < edges[vertex].size()) {
        word const target = edges[vertex][next];
        if (lowest[target] == 0) {
          enter(target);
        } else {
          lowest[vertex] = std::min(lowest[vertex], lowest[target]);
          ++path.back().next;
        }
        continue;
      }
      path.pop_back();
      if (lowest[vertex] != place) continue;
      std::vector<word>& found = components.emplace_back(open.begin() + place - 1, open.end());
      open.resize(place - 1);
      for (word const member : found) lowest[member] = closed;
      std::sort(found.begin(), found.end());
    }
  }
  return components;
}

}  // namespace tempest
