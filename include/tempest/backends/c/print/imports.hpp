// The declarations that a file mentions, for its `#include` and `typedef` lines. C imports nothing by name.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::c {

class mention_list {
 public:
  explicit mention_list(store const& ir) : ir_(ir) {}

  void clear() {
    mentioned_.clear();
    known_.clear();
    host_lines_.clear();
  }

  /// An embedder's `#include` lines, which may be empty.
  void add_host_lines(std::string_view lines) {
    std::string const ended = std::string(lines) + '\n';
    if (!lines.empty() && host_lines_.find(ended) == std::string::npos) host_lines_ += ended;
  }

  std::string const& host_lines() const { return host_lines_; }

  void add(symbol id) {
    if (known_.insert(id)) mentioned_.push_back(id);
  }

  /// In the program's order.
  std::vector<symbol> libraries() const {
    std::vector<symbol> found = ir_.libraries;
    id_marks<symbol> used;
    for (symbol const id : mentioned_) used.insert(ir_.enclosing(id, role::library));
    std::erase_if(found, [&](symbol library) { return !used.contains(library); });
    return found;
  }

  /// The classes and interfaces, in the order of their symbols.
  std::vector<symbol> nominals() const {
    std::vector<symbol> found = mentioned_;
    std::erase_if(found, [&](symbol id) { return !is_nominal(ir_[id].role); });
    std::ranges::sort(found);
    return found;
  }

 private:
  store const& ir_;
  std::vector<symbol> mentioned_;
  id_marks<symbol> known_;
  std::string host_lines_;
};

}  // namespace tempest::c
