// C#'s statements, literals, comments and operations, for the shared writers.
#pragma once

#include <tempest/backends/csharp/tables/operators.hpp>
#include <tempest/backends/dotnet/tables/optional_forms.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::csharp {

inline constexpr syntax language{
    .lines = {.width = 120, .closes_on_own_line = false},
    .strings = {.escapes = escape_form::utf32},
    .int64_suffix = "L",
    .int32_min = "int.MinValue",
    .int64_min = "long.MinValue",
    .nan = "double.NaN",
    .infinity = "double.PositiveInfinity",
    .brackets_and_within_or = true,
    .is_not_null = "",
    .has_properties = true,
    .omits_trailing_nulls = true,
    .has_increment = true,
    .braces_on_own_line = true,
    .catch_open = "} catch (`BubbleException`) {",
    .bubble = "throw new `BubbleException`()",
    .panic = "throw new `PanicException`($0)",
    .rethrow = "throw",
};

inline constexpr op_table const& operation_table =
    table_of<operators, dotnet::operators, dotnet::connected_operations, common_rows::equality, common_rows::bitwise,
             common_rows::order, common_rows::int32_arithmetic, common_rows::int64_arithmetic,
             common_rows::float_arithmetic, common_rows::ieee_tests, common_rows::enum_tests,
             dotnet::optional_operations>;

inline constexpr replacement summary_hazards[] = {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}};
inline constexpr comment_style summary_style{"/// <summary>", "/// ",       "/// </summary>",
                                             "/// <summary>", "</summary>", summary_hazards};

}  // namespace tempest::csharp
