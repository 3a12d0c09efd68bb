// The order in which a module's top-level statements run.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest::temper::detail {

/// Each statement runs after those it needs, and otherwise in source order. Cycles break where they are entered.
class init_order {
 public:
  explicit init_order(word statements = 0) : needs_(statements), assigners_(statements) {}

  /// A reader needs the declaration, then every statement that assigns what it declares.
  void reads(word reader, word declaration) { needs_[reader].push_back({declaration, true}); }

  void assigns(word writer, word declaration) {
    needs_[writer].push_back({declaration, false});
    assigners_[declaration].push_back(writer);
  }

  void follows(word later, word earlier) { needs_[later].push_back({earlier, false}); }

  std::vector<word> solve() {
    std::vector<word> order, next_need(needs_.size()), next_assigner(needs_.size()), path;
    std::vector<bool> entered(needs_.size());
    auto const enter = [&](word statement) {
      if (!entered[statement]) path.push_back(statement);
      entered[statement] = true;
    };
    for (auto& writers : assigners_) std::ranges::sort(writers);
    for (word root = 0; root < needs_.size(); ++root) {
      for (enter(root); !path.empty();) {
        word const current = path.back();
        if (next_need[current] == needs_[current].size()) {
          order.push_back(current);
          path.pop_back();
          continue;
        }
        auto const [declaration, with_assigners] = needs_[current][next_need[current]];
        if (!entered[declaration]) {
          enter(declaration);
        } else if (with_assigners && next_assigner[declaration] < assigners_[declaration].size()) {
          enter(assigners_[declaration][next_assigner[declaration]++]);
        } else {
          ++next_need[current];
        }
      }
    }
    return order;
  }

  /// Whether `is_late(reader, declaration)` holds for anything that a statement reads.
  bool any_read(auto is_late) const {
    for (word reader = 0; reader < needs_.size(); ++reader) {
      if (std::ranges::any_of(needs_[reader], [&](need each) { return is_late(reader, each.declaration); }))
        return true;
    }
    return false;
  }

 private:
  struct need {
    word declaration;
    bool with_assigners;
  };

  std::vector<std::vector<need>> needs_;
  std::vector<std::vector<word>> assigners_;
};

}  // namespace tempest::temper::detail
