// The fields of a kind, by name and type. The kind's struct is their only description: this header reads it into a
// Hana tuple, from which traversal, the text form, operand checks and the typed accessors all follow.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <source_location>
#include <string_view>
#include <type_traits>

#include <boost/hana/basic_tuple.hpp>
#include <boost/mp11/algorithm.hpp>

#include <tempest/ir/kinds.hpp>

namespace tempest {

inline constexpr word max_fields = 5;

/// The types that a field may have.
using field_types =
    set<ref, list, symbol, symbols, name, type, types, op, truth, std::int32_t, wide<std::int64_t>, wide<double>>;

namespace detail {

struct any_field {
  template <class Field>
    requires mp::mp_contains<field_types, Field>::value
  operator Field() const;  // NOLINT(google-explicit-constructor)
};

template <class Kind, class... Fields>
constexpr word count_fields() {
  if constexpr (requires { Kind{Fields{}..., any_field{}}; }) return count_fields<Kind, Fields..., any_field>();
  return sizeof...(Fields);
}

}  // namespace detail

/// A Hana tuple with a pointer to each field of the node.
template <class Kind>
constexpr auto field_addresses(Kind const& node) {
  constexpr word count = detail::count_fields<Kind>();
  static_assert(count <= max_fields, "a kind has up to 5 fields");
  constexpr auto pack = boost::hana::make_basic_tuple;
  // clang-format off
  if constexpr (count == 0) { return pack(); }
  if constexpr (count == 1) { auto const& [a] = node; return pack(&a); }
  if constexpr (count == 2) { auto const& [a, b] = node; return pack(&a, &b); }
  if constexpr (count == 3) { auto const& [a, b, c] = node; return pack(&a, &b, &c); }
  if constexpr (count == 4) { auto const& [a, b, c, d] = node; return pack(&a, &b, &c, &d); }
  if constexpr (count == 5) { auto const& [a, b, c, d, e] = node; return pack(&a, &b, &c, &d, &e); }
  // clang-format on
}

namespace detail {

template <class Address>
using pointee = std::remove_const_t<std::remove_pointer_t<Address>>;

template <class Kind>
inline constexpr Kind blank_node{};

/// Clang before 18 takes the address of a member as a template argument only within a struct.
template <class Field>
struct wrapped_address {
  Field const* address;
};

/// The compiler's name for this function ends with that of the field which `Address` points to.
template <auto Address>
constexpr char const* signature_naming() {
  return std::source_location::current().function_name();
}

constexpr std::string_view last_identifier_in(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  text = text.substr(0, text.find_last_of(letters) + 1);
  return text.substr(text.find_last_not_of(letters) + 1);
}

template <class Kind, std::size_t Index>
constexpr std::string_view name_of_field() {
  constexpr auto const* address = boost::hana::at_c<Index>(field_addresses(blank_node<Kind>));
  return last_identifier_in(signature_naming<wrapped_address<pointee<std::decay_t<decltype(address)>>>{address}>());
}

}  // namespace detail

/// The types of a kind's fields, in their order.
template <class Kind>
using field_types_of = mp::mp_transform<detail::pointee, mp::mp_rename<decltype(field_addresses(Kind{})), set>>;

/// The names of a kind's fields, in their order: `condition`, `then` and `otherwise` for `if_`.
template <class Kind>
inline constexpr auto field_names = []<std::size_t... Indices>(std::index_sequence<Indices...> /*indices*/) {
  return std::array<std::string_view, sizeof...(Indices)>{detail::name_of_field<Kind, Indices>()...};
}(std::make_index_sequence<detail::count_fields<Kind>()>{});

/// A string literal as a template argument.
template <std::size_t Size>
struct field_name {
  std::array<char, Size> letters{};

  constexpr field_name(char const (&text)[Size]) {  // NOLINT(google-explicit-constructor)
    std::copy_n(text, Size, letters.begin());
  }
  constexpr std::string_view text() const { return {letters.data(), Size - 1}; }
};

/// Which of the kind's fields has this name.
template <field_name Name, class Kind>
constexpr word field_index() {
  constexpr auto const& names = field_names<Kind>;
  constexpr auto index = static_cast<word>(std::find(names.begin(), names.end(), Name.text()) - names.begin());
  static_assert(index < names.size(), "the kind has no field of this name");
  return index;
}

template <field_name Name, class Kind>
using field_type = mp::mp_at_c<field_types_of<Kind>, field_index<Name, Kind>()>;

}  // namespace tempest
