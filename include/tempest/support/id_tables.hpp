// Flat tables and sets keyed by ids.
#pragma once

#include <bit>
#include <utility>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest {

/// A row that was never written reads as `Row{}`. Writing one may move the others.
template <class Id, class Row>
class id_map {
 public:
  Row& operator[](Id id) {
    if (index_of(id) >= rows_.size()) [[unlikely]]
      rows_.resize(std::size_t{index_of(id)} + 64);
    return rows_[index_of(id)];
  }

  Row at(Id id) const { return index_of(id) < rows_.size() ? rows_[index_of(id)] : Row{}; }

 private:
  std::vector<Row> rows_;
};

/// A set that empties in constant time.
template <class Id>
class id_marks {
 public:
  void clear() { ++round_; }
  bool contains(Id id) const { return rounds_.at(id) == round_; }

  /// Whether it was absent.
  bool insert(Id id) { return std::exchange(rounds_[id], round_) != round_; }

 private:
  id_map<Id, word> rounds_;
  word round_ = 1;
};

/// A sparse table keyed by two words, which are not both zero. It reads and moves like `id_map`.
template <class Row>
class pair_map {
 public:
  Row& operator()(word first, word second) {
    if (size_ * 2 >= slots_.size()) grow();
    slot& place = slots_[locate(first, second)];
    if (place.is_empty()) {
      place = {first, second, Row{}};
      ++size_;
    }
    return place.row;
  }

  Row at(word first, word second) const { return slots_.empty() ? Row{} : slots_[locate(first, second)].row; }

  /// Empties it, in a time that depends only on how many rows it is to have room for.
  void reset(std::size_t rows) {
    slots_.assign(std::bit_ceil(rows * 2 + 2), {});
    size_ = 0;
  }

 private:
  struct slot {
    word first = 0, second = 0;
    Row row{};

    bool is_empty() const { return (first | second) == 0; }
  };

  std::size_t locate(word first, word second) const {
    std::size_t const mask = slots_.size() - 1;
    std::uint64_t const mixed = (first * 0xC2B2AE3D27D4EB4FU + second) * 0x9E3779B97F4A7C15U;
    std::size_t at = static_cast<std::size_t>(mixed >> 32U) & mask;
    while (!slots_[at].is_empty() && (slots_[at].first != first || slots_[at].second != second)) at = (at + 1) & mask;
    return at;
  }

  void grow() {
    std::vector<slot> const old = std::exchange(slots_, std::vector<slot>(slots_.empty() ? 64 : slots_.size() * 2));
    for (slot const& moved : old) {
      if (!moved.is_empty()) slots_[locate(moved.first, moved.second)] = moved;
    }
  }

  std::vector<slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace tempest
