// How C++ holds values, for `ownership`.
#pragma once

#include <cstddef>
#include <string_view>

#include <tempest/backends/cpp/print/representation.hpp>
#include <tempest/backends/cpp/tables/operations.hpp>
#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest::cpp {

/// Whether the operand has the letter `k` in its row, or is a cell's new value.
inline bool keeps_operand(op id, std::size_t index) {
  std::string_view const row = operation_table[index_of(id)].how.text;
  char const mention[] = {'$', 'k', static_cast<char>('0' + index)};
  return row.find(std::string_view(mention, sizeof mention)) != std::string_view::npos ||
         (id == op::cell_set && index == 1);
}

inline constexpr ownership_rules owning{
    .lends = lending::always,
    .is_copied = [](store const& /*ir*/, type of) { return is_scalar(of); },
    .keeps_operand = keeps_operand,
    .whole_of = whole_of,
};

}  // namespace tempest::cpp
