// The ids that nodes, declarations and types refer to each other by. Each means something only in its store.
#pragma once

#include <compare>
#include <functional>

#include <tempest/support/interner.hpp>
#include <tempest/support/word.hpp>

namespace tempest {

enum class ref : word { none };      ///< A node.
enum class list : word { none };     ///< A sequence of nodes; `none` is the empty one.
enum class symbol : word { none };   ///< A declaration.
enum class symbols : word { none };  ///< A sequence of declarations; `none` is the empty one.
enum class types : word { none };    ///< An interned sequence of types; `none` is the empty one.

/// An interned type: equal ids are equal types. The types without arguments have fixed ids.
enum class type : word {
  none,
  invalid,  ///< Of code with a compile error. It fits everywhere.
  void_,
  never,  ///< Of a node that does not complete. It fits everywhere.
  boolean,
  int32,
  int64,
  float64,
  string,
  any,
  empty,
  string_index,
  no_string_index,
  string_index_option,
  string_builder,
  bit_vector,
  console,
  date,
  http_reply,
  int8,
  int16,
  uint8,
  uint16,
  uint32,
  uint64,
  float32,
  bytes,
  bytes_builder,
};

inline constexpr type last_basic_type = type::bytes_builder;

// A symbol or type that a builder hands out carries that builder's mark in bits 24 to 30, by which another builder
// knows to refuse it. Indexing, comparing and hashing ignore the mark, so the id works in the store like any other.

inline constexpr word builder_mark_shift = 24, builder_mark_bits = word{0x7F} << builder_mark_shift;

constexpr word index_of(symbol id) { return static_cast<word>(id) & ~builder_mark_bits; }
constexpr word index_of(type id) { return static_cast<word>(id) & ~builder_mark_bits; }
constexpr bool present(symbol id) { return static_cast<word>(id) != 0; }
constexpr bool present(type id) { return static_cast<word>(id) != 0; }

// Only functions that are not templates take the place of an enumeration's own operators.

constexpr bool operator==(symbol left, symbol right) {
  return ((static_cast<word>(left) ^ static_cast<word>(right)) & ~builder_mark_bits) == 0;
}
constexpr bool operator!=(symbol left, symbol right) { return !(left == right); }
constexpr bool operator<(symbol left, symbol right) { return index_of(left) < index_of(right); }
constexpr bool operator>(symbol left, symbol right) { return index_of(left) > index_of(right); }
constexpr bool operator<=(symbol left, symbol right) { return index_of(left) <= index_of(right); }
constexpr bool operator>=(symbol left, symbol right) { return index_of(left) >= index_of(right); }
constexpr std::strong_ordering operator<=>(symbol left, symbol right) { return index_of(left) <=> index_of(right); }

constexpr bool operator==(type left, type right) {
  return ((static_cast<word>(left) ^ static_cast<word>(right)) & ~builder_mark_bits) == 0;
}
constexpr bool operator!=(type left, type right) { return !(left == right); }
constexpr bool operator<(type left, type right) { return index_of(left) < index_of(right); }
constexpr bool operator>(type left, type right) { return index_of(left) > index_of(right); }
constexpr bool operator<=(type left, type right) { return index_of(left) <= index_of(right); }
constexpr bool operator>=(type left, type right) { return index_of(left) >= index_of(right); }
constexpr std::strong_ordering operator<=>(type left, type right) { return index_of(left) <=> index_of(right); }

/// For code that reads an id's bytes.
constexpr symbol unmarked(symbol id) { return symbol{index_of(id)}; }
constexpr type unmarked(type id) { return type{index_of(id)}; }
constexpr bool is_marked(type id) { return (static_cast<word>(id) & builder_mark_bits) != 0; }

}  // namespace tempest

template <>
struct std::hash<tempest::symbol> {
  std::size_t operator()(tempest::symbol id) const noexcept { return tempest::index_of(id); }
};

template <>
struct std::hash<tempest::type> {
  std::size_t operator()(tempest::type id) const noexcept { return tempest::index_of(id); }
};
