// Rust's statements, literals and operations, for the shared writers.
#pragma once

#include <tempest/backends/rust/tables/confined.hpp>
#include <tempest/backends/rust/tables/operations.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::rust {

inline constexpr syntax language{
    .lines = {.trailing_commas = true},
    .strings = {.escapes = escape_form::braced},
    .null_value = "`None`",
    .int64_suffix = "_i64",
    .int32_min = "i32::MIN",
    .int64_min = "i64::MIN",
    .nan = "f64::NAN",
    .infinity = "f64::INFINITY",
    .brackets_and_within_or = true,
    .is_not_null = "",
    .label_prefix = "'",
    .labelled_blocks_catch_jumps = true,
    .switches_catch_breaks = false,
    .panic = "panic!($0)",
};

}  // namespace tempest::rust
