// Finds the name that a misspelt one was probably meant to be.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace tempest {

/// How many insertions, deletions, changes and swaps of neighbours turn one into the other. Case is free.
inline std::size_t edit_distance(std::string_view left, std::string_view right) {
  auto const same = [&](std::size_t row, std::size_t column) { return (left[row] | 0x20) == (right[column] | 0x20); };
  std::vector<std::size_t> older, above(right.size() + 1), current(right.size() + 1);
  std::iota(above.begin(), above.end(), std::size_t{0});
  for (std::size_t row = 0; row < left.size(); ++row) {
    current[0] = row + 1;
    for (std::size_t column = 0; column < right.size(); ++column) {
      std::size_t& best = current[column + 1];
      best = std::min({above[column + 1] + 1, current[column] + 1, above[column] + (same(row, column) ? 0 : 1)});
      if (row > 0 && column > 0 && same(row - 1, column) && same(row, column - 1))
        best = std::min(best, older[column - 1] + 1);
    }
    older = std::exchange(above, current);
  }
  return above.back();
}

/// Keeps the first of the nearest names that it is shown. A name is near if it takes at most one edit for each three
/// letters.
class nearest_name {
 public:
  explicit nearest_name(std::string_view wrong) : wrong_(wrong), distance_(wrong.size() / 3 + 1) {}

  /// The text must outlast this object.
  void consider(std::string_view other) {
    if (other.empty() || other == wrong_ || wrong_.size() > longest) return;
    if (std::max(other.size(), wrong_.size()) - std::min(other.size(), wrong_.size()) >= distance_) return;
    std::size_t const distance = edit_distance(wrong_, other);
    if (distance >= distance_) return;
    distance_ = distance;
    found_ = other;
  }

  /// Empty if none was near.
  std::string_view found() const { return found_; }

 private:
  /// Comparing takes quadratic time, so a longer name gets no suggestion.
  static constexpr std::size_t longest = 64;

  std::string_view wrong_, found_;
  std::size_t distance_;
};

}  // namespace tempest
