// Java's operations, statements, literals and comments, for the shared writers.
#pragma once

#include <tempest/backends/java/tables/connections.hpp>
#include <tempest/backends/java/tables/operators.hpp>
#include <tempest/backends/java/tables/optional_forms.hpp>
#include <tempest/emit/common_rows.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::java {

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::equality, common_rows::bitwise,
             common_rows::int32_arithmetic, common_rows::int64_arithmetic, common_rows::float_arithmetic,
             common_rows::ieee_tests, common_rows::enum_tests, optional_operations>;

inline constexpr syntax language{
    .lines = {.width = 100, .closes_on_own_line = false},
    .int64_suffix = "L",
    .hex = hex_form::bits,
    .nan = "`Double`.NaN",
    .infinity = "`Double`.POSITIVE_INFINITY",
    .omits_trailing_nulls = true,
    .has_increment = true,
    .panic = "throw new `AssertionError`($0)",
};

/// `javac` reads `\u` even in a comment, and Javadoc reads HTML and tags.
inline constexpr replacement javadoc_hazards[] = {{"*/", "*&#47;"}, {"\\", "&#92;"}, {"@", "&#64;"},
                                                  {"&", "&amp;"},   {"<", "&lt;"},   {">", "&gt;"}};

/// For text that is already free of `javadoc_hazards`.
inline constexpr comment_style javadoc{
    .open = "/**", .prefix = " * ", .close = " */", .short_open = "/** ", .short_close = " */"};

}  // namespace tempest::java
