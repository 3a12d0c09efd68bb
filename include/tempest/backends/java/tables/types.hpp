// How Java holds a value of each core type.
//
// A value's Java type follows from its slot: the type, before substitution, of the declaration that holds it. An `Int`
// in a slot of type `T` is boxed, and a function there has the general interface (functions.hpp).
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::java {

/// The slot of a type argument. A value in it is boxed, and a function has the general interface.
inline constexpr type general_slot = type::any;

/// A letter for each of Java's types: `I`, `L`, `D`, `Z` for `boolean`, `V` for `void`, and `O` for any reference.
constexpr char letter_of(type of) {
  switch (of) {
    case type::int32:
    case type::string_index:
    case type::no_string_index:
    case type::string_index_option: return 'I';
    case type::int64: return 'L';
    case type::float64: return 'D';
    case type::boolean: return 'Z';
    case type::void_: return 'V';
    default: return 'O';
  }
}

constexpr bool is_primitive(type of) { return letter_of(of) != 'O' && of != type::void_; }

struct primitive {
  char letter;
  type usual;  ///< One of the types that have the letter.
  std::string_view keyword, zero;
  std::string_view suffix;  ///< Ends the names of the runtime's members that keep such a value unboxed.
};

inline constexpr primitive primitives[] = {
    {'I', type::int32, "int", "0", "Int"},           {'L', type::int64, "long", "0L", "Long"},
    {'D', type::float64, "double", "0.0", "Double"}, {'Z', type::boolean, "boolean", "false", "Boolean"},
    {'V', type::void_, "void", "null", ""},          {'O', general_slot, "", "null", ""},
};

constexpr primitive const& primitive_with(char letter) {
  return *std::ranges::find(primitives, letter, &primitive::letter);
}
constexpr primitive const& primitive_of(type of) { return primitive_with(letter_of(of)); }

/// The keyword of a primitive type that is boxed in cells, lists and functions; else empty.
constexpr std::string_view narrow_keyword(type of) {
  if (of == type::int8) return "byte";
  if (of == type::int16) return "short";
  return of == type::float32 ? "float" : "";
}

/// The class that holds a value of a core type, boxed if it is primitive.
constexpr std::string_view class_of(type_kind kind) {
  switch (kind) {
    case type_kind::void_:
    case type_kind::never: return "Void";
    case type_kind::boolean: return "Boolean";
    case type_kind::int32:
    case type_kind::string_index:
    case type_kind::no_string_index:
    case type_kind::string_index_option: return "Integer";
    case type_kind::int64: return "Long";
    case type_kind::float64: return "Double";
    case type_kind::int8: return "Byte";
    case type_kind::int16: return "Short";
    case type_kind::float32: return "Float";
    case type_kind::empty: return "Optional";
    case type_kind::bit_vector: return "BitSet";
    case type_kind::date: return "LocalDate";
    case type_kind::list:
    case type_kind::listed:
    case type_kind::list_builder: return "List";
    case type_kind::map:
    case type_kind::mapped:
    case type_kind::map_builder:
    case type_kind::pair: return "Map";
    case type_kind::queue: return "Deque";
    case type_kind::promise:
    case type_kind::promise_builder: return "CompletableFuture";
    case type_kind::none:
    case type_kind::invalid:
    case type_kind::any: return "Object";
    default: return about(kind).name;
  }
}

/// Whether it is a function type, or a nullable one.
inline bool is_function(store const& ir, type of) { return ir[ir.types.non_null(of)].kind == type_kind::function; }

inline bool holds_function(store const& ir, std::span<type const> items) {
  return std::ranges::any_of(items, [&](type item) { return is_function(ir, item); });
}

/// Whether a type and its supertype are one type in Java.
inline bool has_one_form(store const& ir, type left, type right) {
  type_kind const below = ir[ir.types.non_null(left)].kind, above = ir[ir.types.non_null(right)].kind;
  return is_core(below) && is_core(above) && class_of(below) == class_of(above);
}

}  // namespace tempest::java
