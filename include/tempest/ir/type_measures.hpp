// How large types are when written out. Interning lets a few words stand for an enormous type.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/store.hpp>

namespace tempest {

/// How deep a type may nest, and how many types it may mention in all. They bound every recursion over types.
inline constexpr word max_type_depth = 4000, max_type_size = 50000;

class type_measures {
 public:
  struct measure {
    word depth = 0, size = 0;
    bool has_invalid = false;

    bool is_within_limits() const { return depth <= max_type_depth && size <= max_type_size; }
  };

  measure operator()(store const& ir, type of) {
    while (known_.size() <= index_of(of)) measure_next(ir);
    return known_[index_of(of)];
  }

 private:
  /// A type's parts were interned before it.
  void measure_next(store const& ir) {
    type const next{count_of(known_)};
    measure whole{1, 1, next == type::invalid};
    auto const include = [&](type part) {
      measure const inner = part < next ? known_[index_of(part)] : measure{max_type_depth, max_type_size};
      whole = {std::max(whole.depth, inner.depth + 1), std::min(whole.size + inner.size, max_type_size + 1),
               whole.has_invalid || inner.has_invalid};
    };
    for (type const argument : ir.types.arguments(next)) include(argument);
    include(ir[next].result);
    known_.push_back(whole);
  }

  std::vector<measure> known_ = std::vector<measure>(1);
};

}  // namespace tempest
