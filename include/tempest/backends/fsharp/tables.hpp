// F#'s literals, comments and operations, for the shared writer.
#pragma once

#include <tempest/backends/dotnet/tables/optional_forms.hpp>
#include <tempest/backends/fsharp/tables/operators.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::fsharp {

inline constexpr syntax language{
    .lines = {.width = 120, .closes_on_own_line = false},
    .strings = {.escapes = escape_form::utf32},
    .int64_suffix = "L",
    .int32_min = "`Int32`.MinValue",
    .int64_min = "`Int64`.MinValue",
    .hex = hex_form::bits,
    .nan = "nan",
    .infinity = "infinity",
    .brackets_and_within_or = true,
    .is_not_null = "",
};

/// Runs the top level of a module that has `has_visible_top_level`. A local could hide `load`, but not this.
inline constexpr std::string_view load_call = "load' ()";

/// F# takes a comment that starts with a tag for XML, and escapes any other itself. `has_tags` says that some follow.
inline void write_doc(layout& out, std::string_view text, bool has_tags = false) {
  std::size_t const start = text.find_first_not_of(" \t\r\n");
  bool const is_xml = has_tags || (start != std::string_view::npos && text[start] == '<');
  write_comment(
      out, text,
      is_xml
          ? comment_style{.open = "/// <summary>", .prefix = "/// ", .close = "/// </summary>", .hazards = xml_hazards}
          : comment_style{.prefix = "/// "});
}

inline constexpr op_table const& operation_table =
    table_of<operators, dotnet::operators, dotnet::connected_operations, common_rows::order,
             common_rows::int32_arithmetic, common_rows::int64_arithmetic, common_rows::float_arithmetic,
             dotnet::optional_operations>;

}  // namespace tempest::fsharp
