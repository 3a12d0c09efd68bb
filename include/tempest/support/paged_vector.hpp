// A growing table whose rows never move.
#pragma once

#include <utility>
#include <vector>

#include <tempest/support/word.hpp>

namespace tempest {

template <class Row>
class paged_vector {
 public:
  paged_vector() = default;
  paged_vector(paged_vector const& other) : size_(other.size_) {
    for (auto const& page : other.pages_) add_page().assign(page.begin(), page.end());
  }
  paged_vector(paged_vector&&) noexcept = default;
  paged_vector& operator=(paged_vector const& other) { return *this = paged_vector(other); }
  paged_vector& operator=(paged_vector&&) noexcept = default;
  ~paged_vector() = default;

  /// Returns the new row's index.
  word push_back(Row row) {
    (size_ % page_rows == 0 ? add_page() : pages_.back()).push_back(std::move(row));
    return size_++;
  }

  Row& operator[](word index) { return pages_[index / page_rows][index % page_rows]; }
  Row const& operator[](word index) const { return pages_[index / page_rows][index % page_rows]; }
  word size() const { return size_; }

 private:
  static constexpr word page_rows = 512;

  std::vector<Row>& add_page() {
    pages_.emplace_back().reserve(page_rows);
    return pages_.back();
  }

  std::vector<std::vector<Row>> pages_;
  word size_ = 0;
};

}  // namespace tempest
