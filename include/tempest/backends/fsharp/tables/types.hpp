// F#'s core types, and how it relates types.
#pragma once

#include <string_view>

#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/backends/fsharp/tables/data.hpp>

namespace tempest::fsharp {

/// A pattern, without type arguments.
constexpr std::string_view core_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "unit";
    case type_kind::int64: return "int64";
    case type_kind::float64: return "float";
    case type_kind::int16: return "int16";
    case type_kind::uint16: return "uint16";
    case type_kind::uint32: return "uint32";
    case type_kind::uint64: return "uint64";
    case type_kind::float32: return "float32";
    case type_kind::empty: return "`Tuple`<obj>";
    case type_kind::list_builder: return "`ListBuilder`";
    case type_kind::map_builder: return "`MapBuilder`";
    case type_kind::generator:
    case type_kind::safe_generator: return "seq";
    default: return dotnet::core_spelling(kind).empty() ? "obj" : dotnet::core_spelling(kind);
  }
}

/// F# takes no sealed type as a bound.
inline bool is_constraint(store const& ir, type limit) {
  return ir[limit].kind == type_kind::nominal && ir[ir[limit].declared].role == role::interface &&
         form_of(ir, limit) == data_form::object;
}

/// For two types that a conversion relates.
inline bool is_same_in_fsharp(store const& ir, type from, type to) {
  if (ir.types.is_nullable(from) != ir.types.is_nullable(to)) return false;
  type_shape const &first = ir[ir.types.non_null(from)], &second = ir[ir.types.non_null(to)];
  if (is_core(first.kind) && is_core(second.kind)) return core_spelling(first.kind) == core_spelling(second.kind);
  return first.kind == type_kind::nominal && second.kind == type_kind::nominal &&
         type_holding(ir, first.declared) == type_holding(ir, second.declared);
}

}  // namespace tempest::fsharp
