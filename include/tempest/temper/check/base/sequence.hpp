// The short lists in which the checker gathers nodes and types.
#pragma once

#include <cstddef>

// Forced inlining would double the stack frames of an unoptimised build, and the checker recurses a thousand deep.
#ifndef BOOST_CONTAINER_DISABLE_FORCEINLINE
#define BOOST_CONTAINER_DISABLE_FORCEINLINE
#endif
#include <boost/container/small_vector.hpp>

#include <tempest/ir/ids.hpp>

namespace tempest::temper::detail {

template <class Item, std::size_t Room = 6>
using small_vector = boost::container::small_vector<Item, Room>;

using refs = small_vector<ref>;
using type_list = small_vector<type>;

void push_all(auto& items, auto const& more) {
  for (auto const& each : more) items.push_back(each);
}

/// Statements being gathered into a block.
struct sequence {
  refs items;
  bool ended = false;  ///< Whether control cannot reach its end, so that it takes no more.
};

/// The longest chain of operators or `else if`s that stays one tree.
inline constexpr word longest_chain = 100;

}  // namespace tempest::temper::detail
