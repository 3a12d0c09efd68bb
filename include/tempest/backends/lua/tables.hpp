// Lua's `language` and `operation_table`, for the shared writers.
#pragma once

#include <tempest/backends/lua/tables/operators.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::lua {

inline constexpr syntax language{
    .lines = {.width = 110, .indent = 2},
    .strings = {.escapes = escape_form::decimal_bytes},
    .null_value = "`temper`.null",
    .int64_min = "0x8000000000000000",
    .nan = "`temper`.NAN",
    .infinity = "math.huge",
    .and_token = "and",
    .or_token = "or",
    .is_not_null = "",
    .method_access = ":",
    .has_properties = true,
    .omits_trailing_nulls = true,
    .has_compound_assignment = false,
    .statement_end = "",
    .block_open = "do",
    .block_close = "end",
    .if_open = "if $0 then",
    .else_if_open = "elseif $0 then",
    .else_open = "else",
    .bubble = "error(`temper`.BUBBLE)",
    .panic = "error$($0$)",
    .throw_error = "error$($0$)",
};

}  // namespace tempest::lua
