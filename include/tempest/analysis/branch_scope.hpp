// The reach of what a translator learns from a condition.
#pragma once

#include <tempest/analysis/narrowings.hpp>
#include <tempest/analysis/ranges.hpp>

namespace tempest {

/// What is learnt from conditions while it lives is forgotten afterwards.
class [[nodiscard]] branch_scope {
 public:
  branch_scope(ranges& values, narrowings& places) : ranges_(values), narrowed_(places) {}

 private:
  ranges::scope ranges_;
  narrowings::scope narrowed_;
};

}  // namespace tempest
