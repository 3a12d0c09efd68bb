// Which of the IR's records and enums are C#'s own, and so are compared by their parts.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/ir/plain_values.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::csharp {

/// Data that uses one of these names cannot be a C# record.
inline constexpr std::string_view record_members =
    "Clone Deconstruct EqualityContract Equals GetHashCode GetType MemberwiseClone PrintMembers ReferenceEquals "
    "ToString";

inline bool is_struct(store const& ir, symbol nominal) {
  return ir[nominal].is(flags::value | flags::enum_) && !ir[nominal].is(flags::connected);
}

/// It is asked before `naming`, so it works out how each name will be spelled.
inline bool is_compared_by_parts(store const& ir, symbol record) {
  if (is_struct(ir, record)) return true;
  auto const is_taken = [&](symbol id) {
    return is_listed(record_members, to_case(ir.name_of(id), letter_case::pascal));
  };
  bool const is_plain = !ir[record].is(flags::connected) && !present(ir.definition_of(record).supertypes);
  return is_plain && !is_taken(record) && std::ranges::none_of(fields_of(ir, record), is_taken);
}

inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [&](symbol record) { return is_compared_by_parts(ir, record); });
}

}  // namespace tempest::csharp
