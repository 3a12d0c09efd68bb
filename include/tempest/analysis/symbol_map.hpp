// A flat table with a row for each symbol.
#pragma once

#include <vector>

#include <tempest/ir/ids.hpp>

namespace tempest {

/// A row that was never written reads as `Row{}`. Writing one may move the others.
template <class Row>
class symbol_map {
 public:
  Row& operator[](symbol id) {
    if (index_of(id) >= rows_.size()) rows_.resize(index_of(id) + 1);
    return rows_[index_of(id)];
  }

  Row at(symbol id) const { return index_of(id) < rows_.size() ? rows_[index_of(id)] : Row{}; }

 private:
  std::vector<Row> rows_;
};

}  // namespace tempest
