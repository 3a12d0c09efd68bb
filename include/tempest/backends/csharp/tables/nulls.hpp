// How C# holds each type's null. `T?` for a type parameter is `Optional<T>`, or its twin.
#pragma once

#include <cstdint>

#include <tempest/backends/csharp/tables/records.hpp>
#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/ir/optionals.hpp>
#include <tempest/pipeline/host_calls.hpp>

namespace tempest::csharp {

enum class holding : std::uint8_t { reference, value, parameter, nullable_reference, nullable_value, optional, twin };

constexpr bool is_generic_null(holding held) { return held == holding::optional || held == holding::twin; }

constexpr bool is_struct(type_kind kind) {
  switch (kind) {
    case type_kind::boolean:
    case type_kind::int32:
    case type_kind::int64:
    case type_kind::float64:
    case type_kind::date:
    case type_kind::pair: return true;
    default: return contains(sized_number_kinds, kind) || dotnet::is_index(kind) || dotnet::is_result(kind);
  }
}

/// An embedder's type is held as a reference, but may be a struct, so its code must suit both.
inline bool is_host_type(store const& ir, type held) {
  return is_written_in_line(ir, ir[ir.types.non_null(held)].declared);
}

inline holding holding_of(store const& ir, type held) {
  type_shape const& shape = ir[ir.types.non_null(held)];
  bool const is_nullable = ir.types.is_nullable(held);
  if (shape.kind == type_kind::parameter) {
    if (!is_nullable) return holding::parameter;
    return has_null_twin(ir, shape.declared) ? holding::twin : holding::optional;
  }
  if (is_struct(shape.kind) || is_struct(ir, shape.declared))
    return is_nullable ? holding::nullable_value : holding::value;
  return is_nullable || held == type::any ? holding::nullable_reference : holding::reference;
}

constexpr std::string_view null_spelling(holding held) {
  if (held == holding::optional) return "default";
  return held == holding::twin ? "default!" : "null";
}

}  // namespace tempest::csharp
