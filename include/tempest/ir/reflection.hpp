// Describes each kind as data, so that traversal, rebuilding and the text form need no code per kind.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstring>
#include <type_traits>

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/bind.hpp>

#include <tempest/ir/fields.hpp>

namespace tempest {

inline constexpr word first_extension_id = 96, kind_id_count = 128;

/// An embedder's kind picks its slot, from 0 to 31, with `static constexpr word extension = N;`.
template <class Kind>
inline constexpr word id_of = mp::mp_find<builtin_kinds, Kind>::value;

template <class Kind>
  requires(Kind::extension < kind_id_count - first_extension_id)
inline constexpr word id_of<Kind> = first_extension_id + Kind::extension;

template <class Kind>
concept node_kind = id_of<Kind> != mp::mp_size<builtin_kinds>::value;

/// What a field holds, in the order of `field_types`.
enum class field_sort : std::uint8_t {
  ref,
  list,
  symbol,
  symbols,
  name,
  type,
  types,
  op,
  truth,
  int32,
  int64,
  float64
};

constexpr bool takes_two_words(field_sort sort) { return sort == field_sort::int64 || sort == field_sort::float64; }
constexpr bool holds_nodes(field_sort sort) { return sort == field_sort::ref || sort == field_sort::list; }

/// The longest run of words that a kind's fields take.
inline constexpr word max_node_words = 8;

/// A node's fields as plain words, for code that handles every kind alike.
using node_words = std::array<word, max_node_words>;

/// The type that each `ref` or `list` field of a node takes, in their order. None stands for any type.
using operand_types = std::array<type, max_fields>;

class store;

struct kind_info {
  std::string_view tag;
  word id = 0;
  std::uint8_t field_count = 0;
  std::uint8_t words = 0;     ///< An `int64` or `float64` field takes two.
  std::uint8_t children = 0;  ///< Bit i is set if word i is a `ref` or a `list`.
  std::uint8_t lists = 0;     ///< Bit i is set if word i is a `list`.
  std::uint8_t mentions = 0;  ///< Bit i is set if word i holds symbols or types.
  std::uint8_t typings = 0;   ///< Bit i is set if word i is a `type` or `types`.
  std::uint8_t plurals = 0;   ///< Bit i is set if word i is a `symbols` or `types`.
  std::array<field_sort, max_fields> fields{};
  effects does = effects::none, shuts_in = effects::none;
  word marker = 0;  ///< A bit that the node passes up to its ancestors, or 0 for a kind too common to track.
  bool binds = false;
  operand_types (*takes)(store&, node_words const&) = nullptr;  ///< Null unless the kind states them.
  /// Null unless the kind has `static ref meaning(store&, ref node)`: standard nodes that do what this one does.
  ref (*meaning)(store&, ref) = nullptr;

  /// Where a field starts among the node's words.
  constexpr word word_of(word field) const {
    word at = field;
    for (word earlier = 0; earlier < field; ++earlier) at += takes_two_words(fields[earlier]) ? 1U : 0U;
    return at;
  }
};

namespace detail {

/// Kinds that passes look for. Each group has one marker bit; the rare and embedders' kinds share the last.
using marked_groups = set<set<local_function, function_ref>, set<switch_>, set<do_while, for_>,
                          set<for_range, for_each>, set<labelled>, set<or_else, try_>, set<coroutine, yield, await>,
                          set<list_literal, concat>, set<coalesce>, set<lambda>, set<downcast, non_null>, set<upcast>>;
using rare_kinds = mp::mp_append<functional_kinds, flow_kinds, ownership_kinds, set<error, ill_typed, finally_>>;

inline constexpr word marker_shift = 12, marker_count = mp::mp_size<marked_groups>::value + 1;

template <class Kind>
constexpr word marker_of() {
  constexpr word group = mp::mp_find_if_q<marked_groups, mp::mp_bind_back<mp::mp_contains, Kind>>::value;
  constexpr bool is_rare = id_of<Kind> >= first_extension_id || mp::mp_contains<rare_kinds, Kind>::value;
  return group + 1 < marker_count || is_rare ? word{1} << (marker_shift + group) : 0;
}

/// An embedder's kind has `takes` either as an array of types, or as a function `(store&, Kind)` that gives one.
template <class Kind, std::size_t Operands>
operand_types stated_operands([[maybe_unused]] store& ir, [[maybe_unused]] node_words const& fields) {
  auto const stated = [&] {
    if constexpr (std::is_function_v<decltype(Kind::takes)>) {
      Kind node{};
      std::memcpy(static_cast<void*>(&node), fields.data(), sizeof node);
      return Kind::takes(ir, node);
    } else {
      return Kind::takes;
    }
  }();
  static_assert(std::tuple_size_v<decltype(stated)> == Operands, "`takes` has a type for each `ref` and `list` field");
  operand_types all{};
  std::copy(stated.begin(), stated.end(), all.begin());
  return all;
}

template <class Kind, class... Fields>
constexpr kind_info describe(set<Fields...> /*fields*/) {
  static_assert((std::size_t{0} + ... + sizeof(Fields)) == (std::is_empty_v<Kind> ? 0 : sizeof(Kind)),
                "a kind's fields are of the types in `field_types`");
  kind_info info{Kind::tag, id_of<Kind>, sizeof...(Fields)};
  info.fields = {static_cast<field_sort>(mp::mp_find<field_types, Fields>::value)...};
  for (word field = 0; field < info.field_count; ++field) {
    field_sort const sort = info.fields[field];
    auto const bit = static_cast<std::uint8_t>(1U << info.words);
    if (holds_nodes(sort)) info.children |= bit;
    if (sort == field_sort::list) info.lists |= bit;
    if (sort == field_sort::symbols || sort == field_sort::types) info.plurals |= bit;
    if (sort == field_sort::type || sort == field_sort::types) info.typings |= bit;
    if (sort == field_sort::symbol || sort == field_sort::symbols || (info.typings & bit) != 0) info.mentions |= bit;
    info.words = static_cast<std::uint8_t>(info.words + (takes_two_words(sort) ? 2 : 1));
  }
  if constexpr (requires { Kind::does; }) info.does = Kind::does;
  if constexpr (requires { Kind::shuts_in; }) info.shuts_in = Kind::shuts_in;
  if constexpr (requires { Kind::binds; }) info.binds = Kind::binds;
  if constexpr (requires { &Kind::takes; }) {
    info.takes =
        stated_operands<Kind, mp::mp_count<set<Fields...>, ref>::value + mp::mp_count<set<Fields...>, list>::value>;
  }
  if constexpr (requires { &Kind::meaning; }) info.meaning = Kind::meaning;
  info.marker = marker_of<Kind>();
  return info;
}

}  // namespace detail

template <node_kind Kind>
inline constexpr kind_info info_of = detail::describe<Kind>(field_types_of<Kind>{});

using kind_mask = std::bitset<kind_id_count>;

template <class... Kinds>
kind_mask mask_of(set<Kinds...> /*kinds*/) {
  kind_mask mask;
  (mask.set(id_of<Kinds>), ...);
  return mask;
}

}  // namespace tempest
