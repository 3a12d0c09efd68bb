// C++'s statements, literals and comments, for the shared writers. The tables of operations and types come with it.
#pragma once

#include <cstddef>

#include <tempest/backends/cpp/tables/operations.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/backends/cpp/tables/representation.hpp>
#include <tempest/backends/cpp/tables/types.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::cpp {

inline constexpr syntax language{
    .lines = {.width = 100, .indent = 2, .closes_on_own_line = false},
    .strings = {.escapes = escape_form::octal_bytes},
    .null_value = "$R(nullptr)",
    .int32_min = "INT32_MIN",
    .nan = "core::not_a_number",
    .infinity = "core::infinity",
    .brackets_and_within_or = true,
    .is_not_null = "",
    .omits_trailing_nulls = true,
    .has_increment = true,
    .catch_open = "} catch (const core::TemperBubble&) {",
    .bubble = "core::bubble()",
    .panic = "core::fail($0)",
    .throw_error = "core::throw_error($0)",
};

/// Some compilers take no longer a string literal.
inline constexpr std::size_t longest_literal = 16000;

/// For text that might hold a trigraph.
inline constexpr string_style guarded_strings{.escapes = escape_form::octal_bytes, .backslashed = "?"};

inline constexpr replacement comment_hazards[] = {{"*/", " * / "}, {"/*", "/ * "}, {"?\?/", "? ?/"}};

inline constexpr comment_style doc_style{.open = "/**",
                                         .prefix = " * ",
                                         .close = " */",
                                         .short_open = "/** ",
                                         .short_close = " */",
                                         .hazards = comment_hazards};

}  // namespace tempest::cpp
