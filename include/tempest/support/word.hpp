// The unit that ids and nodes are made of.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace tempest {

using word = std::uint32_t;

/// An id is a scoped enumeration over `word` whose zero, `none`, means "absent".
template <class Id>
concept id_type = std::is_enum_v<Id> && sizeof(Id) == sizeof(word) && requires { Id::none; };

/// The position of an id, or of any enumerator, in its table.
template <class Id>
  requires std::is_enum_v<Id>
constexpr word index_of(Id id) {
  return static_cast<word>(id);
}

template <id_type Id>
constexpr bool present(Id id) {
  return id != Id::none;
}

constexpr word count_of(auto const& items) { return static_cast<word>(items.size()); }

}  // namespace tempest
