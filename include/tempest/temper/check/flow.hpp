// What is known of variables at a point in the code: narrower types, and which have been assigned.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/ir/typing.hpp>

namespace tempest::temper::detail {

struct finding {
  enum class kind : word {
    narrowed,
    assigned,  ///< On every path.
    touched,   ///< Assigned on some path.
  };
  symbol subject;
  kind says;
  type narrower = type::none;

  bool operator==(finding const&) const = default;
};

using findings = std::vector<finding>;

/// Findings never expire, so leaving a branch is dropping those made since a mark.
class flow {
 public:
  explicit flow(store& ir) : ir_(ir) {}

  type type_of(symbol subject) const {
    type const narrowed = state_of(subject).narrowed;
    return present(narrowed) ? narrowed : ir_[subject].type;
  }
  bool is_assigned(symbol subject) const { return state_of(subject).assigned; }
  bool is_touched(symbol subject) const { return state_of(subject).touched; }

  void learn(finding found) {
    if (index_of(found.subject) >= states_.size()) states_.resize(index_of(found.subject) + 1);
    state& now = states_[index_of(found.subject)];
    trail_.push_back({found, now});
    if (found.says == finding::kind::assigned) now.assigned = true;
    if (found.says == finding::kind::touched) now.touched = true;
    if (found.says == finding::kind::narrowed && !(present(now.narrowed) && is_subtype(ir_, now.narrowed, found.narrower))) {
      now.narrowed = found.narrower;
    }
  }

  void learn(findings const& all) {
    for (finding const found : all) learn(found);
  }

  word mark() const { return count_of(trail_); }

  findings since(word mark) const {
    findings later;
    for (word at = mark; at < trail_.size(); ++at) later.push_back(trail_[at].found);
    return later;
  }

  void forget(word mark) {
    for (; trail_.size() > mark; trail_.pop_back()) states_[index_of(trail_.back().found.subject)] = trail_.back().before;
  }

  /// Forgets what was found since `mark`, and gives it.
  findings take(word mark) {
    findings later = since(mark);
    forget(mark);
    return later;
  }

 private:
  struct state {
    type narrowed = type::none;
    bool assigned = false, touched = false;
  };
  struct entry {
    finding found;
    state before;
  };

  state state_of(symbol subject) const { return index_of(subject) < states_.size() ? states_[index_of(subject)] : state{}; }

  store& ir_;
  std::vector<state> states_;
  std::vector<entry> trail_;
};

/// What holds where several paths meet.
struct junction {
  bool reached = false;
  findings common;

  void add(findings path) {
    if (!reached) {
      reached = true;
      common = std::move(path);
      return;
    }
    auto const holds_in = [](findings const& all, finding one) { return std::ranges::find(all, one) != all.end(); };
    std::erase_if(common, [&](finding one) { return one.says != finding::kind::touched && !holds_in(path, one); });
    for (finding const one : path) {
      if (one.says == finding::kind::touched && !holds_in(common, one)) common.push_back(one);
    }
  }
};

}  // namespace tempest::temper::detail
