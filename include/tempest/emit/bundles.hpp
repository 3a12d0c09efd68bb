// Which package carries the runtime and std under `bundle_runtime`.
//
// Two copies of a type are two types to most targets. So libraries that are joined by imports, in either direction and
// at any distance, form a group with one copy. Of its libraries that import no other, the first by name carries it,
// and the rest depend on that one.
//
//     app imports left and right, which import nothing:   left carries; right and app depend on left
//     alone imports nothing, and nothing imports it:      alone carries a copy of its own
#pragma once

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/emit/package.hpp>

namespace tempest {

class bundle_plan {
 public:
  /// A plan in which no package carries anything.
  bundle_plan() = default;

  explicit bundle_plan(store const& ir)
      : bundle_plan(ir,
                    [finder = reference_finder(ir)](symbol library) mutable { return finder.of_library(library); }) {}

  /// `references_of(library)` gives its `library_references`.
  template <class References>
  bundle_plan(store const& ir, References references_of) {
    for (symbol const library : ir.libraries) {
      if (is_std(ir, library)) continue;
      carriers_[library] = library;
      groups_[library].members = {library};
      auto [used, only_tests] = references_of(library);
      used.insert(used.end(), only_tests.begin(), only_tests.end());
      groups_[library].is_of_importer = std::ranges::any_of(used, [&](symbol other) { return !is_std(ir, other); });
      for (symbol const other : used) {
        if (is_std(ir, other)) {
          groups_.at(carrier_of(library)).standard = other;
        } else {
          join(ir, carrier_of(library), carrier_of(other));
        }
      }
    }
  }

  /// The library whose package has the runtime that this one uses. None for std, and if nothing is bundled.
  symbol carrier_of(symbol library) const {
    auto const found = carriers_.find(library);
    return found == carriers_.end() ? symbol::none : found->second;
  }

  /// The libraries that share this one's runtime, itself included.
  std::vector<symbol> const& group_of(symbol library) const { return groups_.at(carrier_of(library)).members; }

  /// std, if it is to be written inside this library's package.
  symbol std_within(symbol library) const {
    auto const found = groups_.find(library);
    return found == groups_.end() ? symbol::none : found->second.standard;
  }

  /// The program's libraries, each after all that its package depends on or holds.
  std::vector<symbol> in_order(store const& ir) const {
    if (groups_.empty()) return ir.libraries;
    std::vector<symbol> ordered;
    auto const add_if = [&](auto const& test) {
      std::ranges::copy_if(ir.libraries, std::back_inserter(ordered), test);
    };
    add_if([&](symbol library) { return is_std(ir, library); });
    add_if([&](symbol library) { return groups_.contains(library); });
    add_if([&](symbol library) { return !is_std(ir, library) && !groups_.contains(library); });
    return ordered;
  }

 private:
  struct group {
    std::vector<symbol> members;
    symbol standard = symbol::none;  ///< std, if any member uses it.
    bool is_of_importer = false;     ///< Whether its carrier imports another library, and so must hand over to that.
  };

  /// Merges the groups of two carriers, under the fitter of them.
  void join(store const& ir, symbol kept, symbol merged) {
    if (kept == merged) return;
    auto const rank = [&](symbol carrier) {
      return std::pair(groups_.at(carrier).is_of_importer, ir.name_of(carrier));
    };
    if (rank(merged) < rank(kept)) std::swap(kept, merged);
    group const moved = std::move(groups_.extract(merged).mapped());
    group& whole = groups_.at(kept);
    whole.members.insert(whole.members.end(), moved.members.begin(), moved.members.end());
    if (present(moved.standard)) whole.standard = moved.standard;
    for (symbol const member : moved.members) carriers_[member] = kept;
  }

  std::unordered_map<symbol, symbol> carriers_;
  std::unordered_map<symbol, group> groups_;  ///< By carrier.
};

}  // namespace tempest
