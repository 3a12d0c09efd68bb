// Bounds the walk over a program, both in depth and in how far the use of subtrees in many places may multiply it.
#pragma once

#include <cstdint>
#include <vector>

#include <tempest/ir/validation/context.hpp>

namespace tempest::detail::validation {

class walk_limits {
 public:
  explicit walk_limits(context& check) : check_(check) {}

  /// Reports a node that is missing, and the first that is beyond a limit.
  bool may_enter(ref node, word depth) {
    if (are_reached_) return false;
    if (!present(node)) return check_.report("MissingPart", "a child of this node is missing");
    if (index_of(node) >= seen_.size()) seen_.resize(std::size_t{index_of(node)} * 2 + 1024);
    repeats_left_ += seen_[index_of(node)] ? -1 : repeats_per_node;
    seen_[index_of(node)] = true;
    if (depth < max_node_depth && repeats_left_ >= 0) return true;
    are_reached_ = true;
    check_.move_to(check_.ir.position_of(node));
    return repeats_left_ < 0
               ? check_.report("TooLarge", "shared subtrees make this code too large to write out", {},
                               "give a shared value a name with `let`")
               : check_.report("NestingTooDeep", "this is nested more than {} deep", {std::size_t{max_node_depth}});
  }

  bool are_reached() const { return are_reached_; }

 private:
  static constexpr std::int64_t repeats_per_node = 16;

  context& check_;
  std::vector<bool> seen_;
  std::int64_t repeats_left_ = std::int64_t{1} << 20U;
  bool are_reached_ = false;
};

}  // namespace tempest::detail::validation
