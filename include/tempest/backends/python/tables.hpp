// Python's statements, literals and operations, for the shared writers.
#pragma once

#include <tempest/backends/python/tables/connections.hpp>
#include <tempest/backends/python/tables/operators.hpp>
#include <tempest/backends/python/tables/optional_forms.hpp>
#include <tempest/backends/scripted/print/guards.hpp>
#include <tempest/emit/common_rows.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::python {

inline constexpr syntax language{
    .lines = {.width = 100, .trailing_commas = true, .brackets_chains = true},
    .strings = {.escapes = escape_form::utf32},
    .true_value = "True",
    .false_value = "False",
    .null_value = "None",
    .nan = "`math`.nan",
    .infinity = "`math`.inf",
    .and_token = "and",
    .or_token = "or",
    .brackets_and_within_or = true,
    .is_null = "$<0 is None",
    .is_not_null = "$<0 is not None",
    .conditional_then = "if",
    .conditional_else = "else",
    .conditional_starts_with_value = true,
    .has_properties = true,
    .omits_trailing_nulls = true,
    .compounds_any_place = true,
    .statement_end = "",
    .block_open = ":",
    .block_close = "",
    .empty_block = "pass",
    .if_open = "if $0:",
    .else_if_open = "elif $0:",
    .else_open = "else:",
    .while_open = "while $0:",
    .forever_open = "while True:",
    .try_open = "try:",
    .catch_open = "except `temper`.bubbles():",
    .bubble = "raise `temper`.Bubble",
    .panic = "raise `temper`.Panic($0)",
    .throw_error = "raise $0",
    .rethrow = "raise",
};

/// CPython compares numbers of up to 30 bits fastest, so the quick tests leave larger ones to the runtime.
inline constexpr scripted::guard_syntax guard_spellings{
    .boolean = "`type`(@) is not `bool`",
    .int32 = "`type`(@) is not `int` or not -0x3FFFFFFF <= @ <= 0x3FFFFFFF",
    .int64 = "`type`(@) is not `int` or @.bit_length() > 63",
    .float64 = "`type`(@) is not `float`",
    .string = "`type`(@) is not `str`",
    .function = "not `callable`(@)",
    .object = "not @",
    .only_if_present = "@ is not None and ",
    .admit = "`temper`.admit",
    .own = "`temper`.own",
    .trusting = "trusting=True",
};

inline constexpr op_table const& operation_table =
    table_of<operators, connected_operations, common_rows::order, common_rows::equality, common_rows::bitwise,
             common_rows::int32_arithmetic, common_rows::int64_arithmetic, common_rows::float_arithmetic,
             common_rows::ieee_tests, common_rows::enum_tests, optional_operations>;

}  // namespace tempest::python
