// Bounds the checker's recursion.
#pragma once

#include <tempest/support/word.hpp>
#include <tempest/temper/check/base/temporarily.hpp>

namespace tempest::temper::detail {

/// How many phrases are being checked, one within another. That includes the declarations that are checked on demand.
class nesting_depth {
 public:
  /// Adds to the depth while the result lives.
  temporarily<word> add(int levels) { return {depth_, depth_ + static_cast<word>(levels)}; }
  bool exceeds(word limit) const { return depth_ > limit; }

 private:
  word depth_ = 0;
};

}  // namespace tempest::temper::detail
