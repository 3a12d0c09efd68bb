// A file's string literals, each a static object that is named after its text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/support/id_tables.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::c {

class text_pool {
 public:
  explicit text_pool(store& ir) : ir_(ir) {}

  /// No local or declaration starts with a capital, so these clash with nothing else.
  std::string_view name_for(name text) {
    if (known_.insert(text)) {
      std::string const stem = stem_of(ir_[text]);
      word const number = ++counts_(round_, index_of(ir_.names.intern(stem)));
      names_[text] = ir_.names.intern(number == 1 ? stem : "TEXT" + std::to_string(number) + stem.substr(4));
      fresh_.push_back(text);
    }
    return ir_[names_.at(text)];
  }

  /// Those first named since the last call.
  std::vector<name> take() { return std::exchange(fresh_, {}); }

  void clear() {
    known_.clear();
    ++round_;
  }

 private:
  static std::string stem_of(std::string_view text) {
    constexpr std::size_t longest = 28;
    std::string stem = "TEXT";
    bool starts_word = true;
    for (char const letter : text.substr(0, 4 * longest)) {
      bool const is_kept = ascii::is_alphanumeric(letter);
      if (is_kept && stem.size() >= longest + (starts_word ? 0 : longest)) break;
      if (is_kept && starts_word) stem += '_';
      if (is_kept) stem += letter;
      starts_word = !is_kept;
    }
    return stem;
  }

  store& ir_;
  id_marks<name> known_;
  id_map<name, name> names_;
  pair_map<word> counts_;  ///< How many texts of this round have each stem.
  word round_ = 1;
  std::vector<name> fresh_;
};

}  // namespace tempest::c
