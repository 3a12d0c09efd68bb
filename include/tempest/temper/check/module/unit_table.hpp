// The units of the module being checked, and which of them the code at hand belongs to.
//
// The module's statements come first, then its tests. Those are the leaders. The statics of its classes follow.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>

namespace tempest::temper::detail {

/// A top-level statement, or a static property of one.
struct unit {
  phrase_id source;
  word leader;  ///< Itself, or for a static its class. A leader's units run together.
  symbol declared = symbol::none;
  progress state = progress::waiting;
  std::vector<ref> code = {};
};

class unit_table : checker_part {
 public:
  explicit unit_table(program_tables& tables) : checker_part(tables) {}

  void start_module() {
    all_.clear();
    for (id const each : parsed().statements) all_.push_back({each, count_of(all_)});
    for (id const each : parsed().tests) all_.push_back({each, count_of(all_)});
    leader_count_ = count_of(all_);
  }

  unit& operator[](word index) { return all_[index]; }

  word size() const { return count_of(all_); }

  word leader_count() const { return leader_count_; }

  bool is_test(word index) const { return index >= parsed().statements.size() && index < leader_count_; }

  word current() const { return current_; }

  word current_leader() const { return all_[current_].leader; }

  /// While the result lives, the code at hand belongs to that unit.
  temporarily<word> enter(word index) { return {current_, index}; }

  /// Gives a static of the current unit's class a unit of its own.
  void add_static(symbol variable) {
    all_.push_back({facts(variable).source, current_, variable});
    facts(variable).unit = count_of(all_);
  }

  void add_code(word index, sequence const& code) {
    all_[index].code.insert(all_[index].code.end(), code.items.begin(), code.items.end());
  }

  /// All the leaders in the order given, each followed by its statics.
  std::vector<word> with_statics(std::span<word const> leaders) const {
    std::vector<word> order;
    auto const statics = std::span(all_).subspan(leader_count_);
    for (word const leader : leaders) {
      order.push_back(leader);
      for (unit const& each : std::ranges::equal_range(statics, leader, {}, &unit::leader))
        order.push_back(static_cast<word>(&each - all_.data()));
    }
    return order;
  }

 private:
  std::vector<unit> all_;
  word leader_count_ = 0, current_ = 0;
};

}  // namespace tempest::temper::detail
