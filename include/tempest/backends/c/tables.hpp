// C's statements, literals and operations.
#pragma once

#include <tempest/backends/c/tables/math.hpp>
#include <tempest/backends/c/tables/optional_forms.hpp>
#include <tempest/emit/common_rows.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::c {

inline constexpr syntax language{
    .lines = {.width = 100, .indent = 4, .closes_on_own_line = false},
    .strings = {.escapes = escape_form::octal_bytes},
    .int64_suffix = "LL",
    .int32_min = "INT32_MIN",
    .int64_min = "INT64_MIN",
    .nan = "NAN",
    .infinity = "INFINITY",
    .brackets_and_within_or = true,
    .is_null = "$<0 == NULL",
    .is_not_null = "$<0 != NULL",
    .member_access = "->",
    .has_increment = true,
    .bubble = "return false",
};

/// Three-address code spells out `n = n + 1`.
inline constexpr syntax flat_language = [] {
  syntax flat = language;
  flat.has_compound_assignment = false;
  return flat;
}();

inline constexpr replacement comment_hazards[] = {{"*/", "* /"}, {"/*", "/ *"}, {"?\?/", "?? /"}};
inline constexpr comment_style doc_style{"/**", " * ", " */", "/** ", " */", comment_hazards};

inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("!=", prec::comparison)},
    {op::int32_not, spell::prefix("~")},
    {op::int32_to_int64, spell::prefix("(int64_t)")},
    {op::int32_to_float64, spell::prefix("(double)")},
    {op::int64_not, spell::prefix("~")},
    {op::int64_to_int32_unsafe, spell::prefix("(int32_t)")},
    {op::int64_to_float64_unsafe, spell::prefix("(double)")},
    {op::float64_sqrt, spell::function("sqrt")},
    {op::string_begin, spell::pattern("0")},
    {op::index_none, spell::pattern("-1", prec::unary)},
};

/// Each of the rest is the runtime's function of its own name.
inline constexpr op_table const& operation_table =
    completed_table<spell::custom, operators, math_functions, optional_operations, common_rows::order,
                    common_rows::equality, common_rows::bitwise, common_rows::float_arithmetic,
                    common_rows::unchecked_arithmetic, common_rows::ieee_tests, common_rows::ieee_arithmetic>;

}  // namespace tempest::c
