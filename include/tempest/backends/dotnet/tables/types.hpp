// The core types that C# and F# spell alike.
#pragma once

#include <string_view>

#include <tempest/ir/types.hpp>

namespace tempest::dotnet {

constexpr bool is_index(type_kind kind) {
  return kind == type_kind::string_index || kind == type_kind::no_string_index ||
         kind == type_kind::string_index_option;
}

constexpr bool is_result(type_kind kind) {
  return kind == type_kind::generator_result || kind == type_kind::value_result || kind == type_kind::done_result;
}

/// A pattern, without type arguments. Empty where each language has its own.
constexpr std::string_view core_spelling(type_kind kind) {
  if (kind == type_kind::int32 || is_index(kind)) return "int";
  switch (kind) {
    case type_kind::boolean: return "bool";
    case type_kind::int8: return "sbyte";
    case type_kind::uint8: return "byte";
    case type_kind::bytes: return "byte[]";
    case type_kind::bytes_builder: return "`BytesBuilder`";
    case type_kind::string: return "string";
    case type_kind::string_builder: return "`StringBuilder`";
    case type_kind::bit_vector: return "`BitArray`";
    case type_kind::console: return "`ILoggingConsole`";
    case type_kind::date: return "`DateTime`";
    case type_kind::http_reply: return "`HttpReply`";
    case type_kind::list:
    case type_kind::listed: return "`IReadOnlyList`";
    case type_kind::map:
    case type_kind::mapped: return "`IReadOnlyDictionary`";
    case type_kind::pair: return "`KeyValuePair`";
    case type_kind::queue: return "`Queue`";
    case type_kind::promise: return "`Task`";
    case type_kind::promise_builder: return "`TaskCompletionSource`";
    default: return is_result(kind) ? "`GeneratorResult`" : "";
  }
}

}  // namespace tempest::dotnet
