// How C++ spells the core types, and tests for them.
#pragma once

#include <string_view>

#include <tempest/emit/precedence.hpp>
#include <tempest/ir/types.hpp>

namespace tempest::cpp {

/// Empty for a type that has Temper's own name in `core`.
constexpr std::string_view core_type_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "void";
    case type_kind::invalid: return "core::Never";
    case type_kind::boolean: return "bool";
    case type_kind::int32:
    case type_kind::string_index:
    case type_kind::no_string_index:
    case type_kind::string_index_option: return "int32_t";
    case type_kind::int64: return "int64_t";
    case type_kind::float64: return "double";
    case type_kind::int8: return "int8_t";
    case type_kind::int16: return "int16_t";
    case type_kind::uint8: return "uint8_t";
    case type_kind::uint16: return "uint16_t";
    case type_kind::uint32: return "uint32_t";
    case type_kind::uint64: return "uint64_t";
    case type_kind::float32: return "float";
    case type_kind::string: return "core::Str";
    case type_kind::http_reply: return "core::net::Reply";
    case type_kind::mapped: return "core::ReadOnlyMap";
    case type_kind::value_result:
    case type_kind::done_result: return "core::GeneratorResult";
    default: return "";
  }
}

struct type_test {
  std::string_view holds, fails;  ///< Patterns, for a value whose type is one in C++ with the type that is wanted.
  prec level;
  std::string_view of_any_value = "core::is";  ///< The function template for any other value.
};

constexpr type_test test_for(type_kind wanted) {
  switch (wanted) {
    case type_kind::string_index: return {"$<0 != core::no_index", "$<0 == core::no_index", prec::comparison};
    case type_kind::no_string_index: return {"$<0 == core::no_index", "$<0 != core::no_index", prec::comparison};
    case type_kind::list:
    case type_kind::map: return {"!core::is_builder($0)", "core::is_builder($0)", prec::unary, "core::is_boxed_frozen"};
    case type_kind::list_builder:
    case type_kind::map_builder:
      return {"core::is_builder($0)", "!core::is_builder($0)", prec::unary, "core::is_boxed_builder"};
    case type_kind::value_result: return {"!$.0.is_done", "$.0.is_done", prec::unary};
    case type_kind::done_result: return {"$.0.is_done", "!$.0.is_done", prec::unary};
    default: return {"(static_cast<void>($0), true)", "(static_cast<void>($0), false)", prec::primary};
  }
}

}  // namespace tempest::cpp
