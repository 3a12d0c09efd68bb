// What LuaCATS annotations call the core types.
#pragma once

#include <string_view>

#include <tempest/ir/types.hpp>

namespace tempest::lua {

/// For a type whose annotation does not show its arguments.
constexpr std::string_view annotation_of(type_kind kind) {
  switch (kind) {
    case type_kind::boolean: return "boolean";
    case type_kind::int32:
    case type_kind::uint32:
    case type_kind::string_index:
    case type_kind::no_string_index:
    case type_kind::string_index_option: return "integer";
    case type_kind::int64: return "temper.Int64";
    case type_kind::float64: return "number";
    case type_kind::bytes:
    case type_kind::string: return "string";
    case type_kind::bytes_builder: return "temper.BytesBuilder";
    case type_kind::string_builder: return "string[]";
    case type_kind::bit_vector: return "temper.BitVector";
    case type_kind::date: return "temper.Date";
    case type_kind::map:
    case type_kind::mapped:
    case type_kind::map_builder: return "temper.Map";
    case type_kind::pair: return "temper.Pair";
    case type_kind::queue: return "temper.Queue";
    case type_kind::promise: return "temper.Promise";
    case type_kind::promise_builder: return "temper.PromiseBuilder";
    case type_kind::generator:
    case type_kind::safe_generator: return "temper.Generator";
    case type_kind::generator_result:
    case type_kind::value_result:
    case type_kind::done_result: return "temper.GeneratorResult";
    default: return "any";
  }
}

}  // namespace tempest::lua
