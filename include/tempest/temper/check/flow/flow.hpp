// What is known of variables at a point in the code: narrower types, and which have been assigned.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/typing.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::temper::detail {

struct finding {
  enum class kind : word {
    narrowed,
    assigned,  ///< Assigned on every path.
    touched,   ///< Assigned on some path.
  };
  symbol subject;
  kind says;
  type narrower = type::none;
};

using findings = std::vector<finding>;

/// What holds where several paths meet.
struct junction {
  bool reached = false;
  findings common = {};  ///< What holds on every path, then what any path has touched.
  word seen = 0;         ///< How many findings had been made when the last path arrived.
};

/// Tracks definite assignment and narrowing along the path at hand. Findings never expire, so to leave a branch is to
/// forget those made since a mark.
class flow {
 public:
  explicit flow(store& ir) : ir_(ir) {}

  type type_of(symbol subject) const {
    word latest = states_.at(subject).narrowed_by;
    for (auto range = hidden_.rbegin(); latest != 0 && range != hidden_.rend(); ++range) {
      while (latest > range->first && latest <= range->second) latest = trail_[latest - 1].before.narrowed_by;
    }
    return latest != 0 ? trail_[latest - 1].found.narrower : ir_[subject].type;
  }
  bool is_assigned(symbol subject) const { return states_.at(subject).assigned; }
  bool is_touched(symbol subject) const { return states_.at(subject).touched; }

  void learn(finding found) {
    if (holds(found)) return;
    state& now = states_[found.subject];
    trail_.push_back({found, now, ++made_});
    if (found.says == finding::kind::assigned) now.assigned = true;
    if (found.says == finding::kind::touched) now.touched = true;
    if (found.says == finding::kind::narrowed) now.narrowed_by = mark();
  }

  void learn(findings const& all) {
    for (finding const found : all) learn(found);
  }

  word mark() const { return count_of(trail_); }

  void forget(word mark) {
    for (; trail_.size() > mark; trail_.pop_back()) states_[trail_.back().found.subject] = trail_.back().before;
  }

  bool narrows_since(word mark) const {
    return std::any_of(trail_.begin() + mark, trail_.end(),
                       [](entry const& each) { return each.found.says == finding::kind::narrowed; });
  }

  /// Runs `action`, for code that may run earlier than it stands, without the narrowings made since `from`.
  void run_as_of(word from, auto action) {
    word const until = mark();
    hidden_.emplace_back(from, until);
    action();
    hidden_.pop_back();
    forget(until);
  }

  /// The path that led here from `mark` goes on to `meeting`.
  void arrive(junction& meeting, word mark) {
    findings& common = meeting.common;
    auto const touched = std::ranges::find(common, finding::kind::touched, &finding::says);
    common.erase(std::remove_if(common.begin(), touched, [this](finding one) { return !holds(one); }), touched);
    auto const is_old = [&](entry const& each) { return each.serial <= meeting.seen; };
    std::span const fresh(std::partition_point(trail_.begin() + mark, trail_.end(), is_old), trail_.end());
    for (entry const& each : fresh) {
      if (!meeting.reached && each.found.says != finding::kind::touched) common.push_back(each.found);
    }
    for (entry const& each : fresh) {
      if (each.found.says == finding::kind::touched) common.push_back(each.found);
    }
    meeting.reached = true;
    meeting.seen = made_;
  }

  /// A path from here that finds `more` goes on to `meeting`.
  void arrive_with(junction& meeting, findings const& more) {
    word const here = mark();
    learn(more);
    arrive(meeting, here);
    forget(here);
  }

 private:
  struct state {
    word narrowed_by = 0;  ///< One more than the index of an entry.
    bool assigned = false, touched = false;
  };
  struct entry {
    finding found;
    state before;
    word serial;
  };

  bool holds(finding one) const {
    if (one.says == finding::kind::narrowed)
      return is_subtype(ir_, type_of(one.subject), one.narrower) && type_of(one.subject) != ir_[one.subject].type;
    return one.says == finding::kind::assigned ? is_assigned(one.subject) : is_touched(one.subject);
  }

  store& ir_;
  id_map<symbol, state> states_;
  std::vector<entry> trail_;
  std::vector<std::pair<word, word>> hidden_;
  word made_ = 0;
};

}  // namespace tempest::temper::detail
