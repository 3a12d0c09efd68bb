// For `naming`: spells the labels of one body.
#pragma once

#include <vector>

#include <tempest/passes/naming/speller.hpp>

namespace tempest::detail {

/// A label differs from those round it, and a landing from every landing of its body.
class label_namer {
 public:
  explicit label_namer(speller& words) : words_(words) {}

  void start_body() {
    for (name const stem : stems_) numbers_[stem] = {};
    for (name const spelling : landings_) taken_[spelling] = 0;
    stems_.clear();
    landings_.clear();
  }

  void open(symbol label, bool is_landing) {
    name const stem = words_.stem_of(label, false);
    stems_.push_back(stem);
    word& number = is_landing ? numbers_[stem].landing : numbers_[stem].nested;
    name spelling = name::none;
    do {
      spelling = ++number == 1 ? stem : words_.with_number(stem, number);
      if (words_.is_reserved(spelling, word_lists::none)) spelling = words_.underscored(spelling, word_lists::none);
    } while (taken_.at(spelling) != 0);
    taken_[spelling] = number;
    words_.ir.respell(label, spelling);
    if (is_landing) landings_.push_back(spelling);
  }

  /// Frees the spelling of a loop's or a labelled statement's label. A landing keeps its own for the whole body.
  void close(symbol label) {
    numbers_[words_.stem_of(label, false)].nested = std::exchange(taken_[words_.ir.spelled(label)], 0) - 1;
  }

 private:
  struct last_numbers {
    word nested = 0, landing = 0;
  };

  speller& words_;
  id_map<name, last_numbers> numbers_;
  id_map<name, word> taken_;  ///< The number that each spelling in use has.
  std::vector<name> stems_, landings_;
};

}  // namespace tempest::detail
