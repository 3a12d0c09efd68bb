// For `definite_assignment`: the set of assigned variables, as paths part and meet.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <tempest/ir/ids.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::detail {

/// The variables that are assigned on the path being walked. A path ends by arriving at a junction, and the walk goes
/// on from a junction with what every path to it had. An arrival costs only what has changed since the one before.
class assigned_variables {
 public:
  struct assignment {
    symbol variable;
    word place;   ///< In the trail.
    word serial;  ///< Tells it from a later one in the same place.
  };

  struct junction {
    word start = 0;  ///< How much of the trail all its paths share.
    bool is_reached = false;
    std::vector<assignment> common = {};  ///< What they all assigned after that, in the order of the last one's trail.
  };

  bool is_reachable = true;

  bool contains(symbol variable) const { return places_.at(variable) != 0; }
  std::span<assignment const> since(junction const& meeting) const { return std::span(trail_).subspan(meeting.start); }

  void add(symbol variable) {
    if (contains(variable)) return;
    trail_.push_back({variable, count_of(trail_), ++serial_});
    places_[variable] = count_of(trail_);
  }

  /// For paths that part here or later.
  junction open() const { return {count_of(trail_)}; }

  /// Notes that the path so far leads to `meeting`. The walk may still go on along it.
  void arrive(junction& meeting) {
    if (!is_reachable) return;
    if (!std::exchange(meeting.is_reached, true)) {
      return meeting.common.assign(trail_.begin() + meeting.start, trail_.end());
    }
    std::vector<assignment> repeated;
    while (!meeting.common.empty() && !is_on_trail(meeting.common.back())) {
      symbol const variable = meeting.common.back().variable;
      if (contains(variable)) repeated.push_back(trail_[places_.at(variable) - 1]);
      meeting.common.pop_back();
    }
    std::sort(repeated.begin(), repeated.end(),
              [](assignment left, assignment right) { return left.place < right.place; });
    meeting.common.insert(meeting.common.end(), repeated.begin(), repeated.end());
  }

  /// Leaves the path so far, and goes on from `meeting`.
  void resume(junction const& meeting) {
    for (; trail_.size() > meeting.start; trail_.pop_back()) places_[trail_.back().variable] = 0;
    for (assignment const each : meeting.common) add(each.variable);
    is_reachable = meeting.is_reached;
  }

  /// Goes on from where the path so far meets the others.
  void join(junction& meeting) {
    if (!meeting.is_reached && is_reachable) return;
    arrive(meeting);
    resume(meeting);
  }

  /// A junction that only the path so far leads to, to resume from after a branch.
  junction here() const { return {count_of(trail_), is_reachable}; }

 private:
  bool is_on_trail(assignment made) const {
    return made.place < trail_.size() && trail_[made.place].serial == made.serial;
  }

  std::vector<assignment> trail_;
  id_map<symbol, word> places_;  ///< One more than the variable's place in the trail, or 0.
  word serial_ = 0;
};

}  // namespace tempest::detail
