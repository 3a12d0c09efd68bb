// C++'s statements, literals and comments, for the shared writers.
#pragma once

#include <tempest/emit/syntax.hpp>

namespace tempest::cpp {

inline constexpr syntax language{
    .lines = {.width = 100, .indent = 2, .closes_on_own_line = false},
    .strings = {.escapes = escape_form::octal_bytes},
    .int32_min = "INT32_MIN",
    .nan = "core::not_a_number",
    .infinity = "core::infinity",
    .brackets_and_within_or = true,
    .is_not_null = "",
    .has_increment = true,
    .catch_open = "} catch (const core::TemperBubble&) {",
    .bubble = "core::bubble()",
    .panic = "core::fail($0)",
};

/// For text that might hold a trigraph.
inline constexpr string_style guarded_strings{.escapes = escape_form::octal_bytes, .backslashed = "?"};

inline constexpr replacement comment_hazards[] = {{"*/", " * / "}, {"/*", "/ * "}, {"?\?/", "? ?/"}};

inline constexpr comment_style doc_comment{.open = "/**",
                                           .prefix = " * ",
                                           .close = " */",
                                           .short_open = "/** ",
                                           .short_close = " */",
                                           .hazards = comment_hazards};

}  // namespace tempest::cpp
