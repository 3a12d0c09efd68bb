// C#'s core types, and the views and classes of its collections.
#pragma once

#include <string_view>

#include <tempest/backends/dotnet/tables/types.hpp>
#include <tempest/ir/store.hpp>

namespace tempest::csharp {

/// A pattern, without type arguments.
constexpr std::string_view core_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "void";
    case type_kind::int64: return "long";
    case type_kind::float64: return "double";
    case type_kind::int16: return "short";
    case type_kind::uint16: return "ushort";
    case type_kind::uint32: return "uint";
    case type_kind::uint64: return "ulong";
    case type_kind::float32: return "float";
    case type_kind::any: return "object?";
    case type_kind::empty: return "`Tuple`<object?>";
    case type_kind::list_builder: return "`IList`";
    case type_kind::map_builder: return "`IDictionary`";
    case type_kind::generator:
    case type_kind::safe_generator: return "`IEnumerable`";
    case type_kind::cell: return "`Cell`";
    default: return dotnet::core_spelling(kind).empty() ? "object" : dotnet::core_spelling(kind);
  }
}

/// The call that gives a builder's read-only view, or nothing.
constexpr std::string_view view_of(type_kind builder) {
  if (builder == type_kind::list_builder) return ".AsListed()";
  return builder == type_kind::map_builder ? ".AsMapped()" : "";
}

/// How an overload spells its Listed and Mapped parameters. `[]` is an array.
struct collection_form {
  std::string_view listed{}, mapped{};

  /// Empty for a type that keeps its usual spelling.
  constexpr std::string_view spelling_of(type_kind kind) const {
    if (kind == type_kind::listed) return listed;
    return kind == type_kind::mapped ? mapped : "";
  }
};

/// An `IList` is no `IReadOnlyList`, and with one overload for each, a `List` or an array could not choose.
inline constexpr collection_form overload_forms[] = {
    {"`IList`", "`IDictionary`"}, {"`List`", "`Dictionary`"}, {"[]", "`Dictionary`"}};

/// What an overload calls on each such parameter, to pass it on.
inline constexpr collection_form overload_views{view_of(type_kind::list_builder), view_of(type_kind::map_builder)};

/// C# takes no sealed class or struct as a bound.
inline bool is_constraint(store const& ir, type limit) {
  type_kind const kind = ir[limit].kind;
  if (kind == type_kind::nominal) return ir[ir[limit].declared].role == role::interface;
  return kind == type_kind::list || kind == type_kind::map || kind == type_kind::generator ||
         kind == type_kind::safe_generator;
}

}  // namespace tempest::csharp
