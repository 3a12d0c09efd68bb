// C's statements, literals, operators and types.
#pragma once

#include <string_view>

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

inline constexpr replacement comment_hazards[] = {{"*/", "* /"}, {"/*", "/ *"}, {"?\?/", "?? /"}};
inline constexpr comment_style doc_comment{"/**", " * ", " */", "/** ", " */", comment_hazards};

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
    {op::string_begin, spell::pattern("0")},
    {op::index_none, spell::pattern("-1", prec::unary)},
};

/// Each of the rest is a function of the C library, or the runtime's function of its own name.
inline constexpr op_table const& operations =
    completed_table<spell::custom, operators, common_rows::order, common_rows::equality, common_rows::bitwise,
                    common_rows::float_arithmetic, common_rows::unchecked_arithmetic, common_rows::ieee_tests>;

inline constexpr std::string_view any_pointer = "temper_value";

/// For anything but a class or interface. Several types may share one.
constexpr std::string_view type_spelling(type_kind kind) {
  switch (kind) {
    case type_kind::void_: return "void";
    case type_kind::boolean: return "bool";
    case type_kind::int32: return "int32_t";
    case type_kind::int64: return "int64_t";
    case type_kind::float64: return "double";
    case type_kind::string_index:
    case type_kind::no_string_index:
    case type_kind::string_index_option: return "temper_index";
    case type_kind::string: return "temper_string *";
    case type_kind::string_builder: return "temper_string_builder *";
    case type_kind::bit_vector: return "temper_bit_vector *";
    case type_kind::date: return "temper_date *";
    case type_kind::http_reply: return "temper_http_reply *";
    case type_kind::list:
    case type_kind::listed:
    case type_kind::list_builder: return "temper_list *";
    case type_kind::map:
    case type_kind::mapped:
    case type_kind::map_builder: return "temper_map *";
    case type_kind::pair: return "temper_pair *";
    case type_kind::queue: return "temper_queue *";
    case type_kind::promise: return "temper_promise *";
    case type_kind::promise_builder: return "temper_promise_builder *";
    case type_kind::generator:
    case type_kind::safe_generator: return "temper_generator *";
    case type_kind::cell: return "temper_cell *";
    case type_kind::function: return "temper_function *";
    default: return any_pointer;
  }
}

}  // namespace tempest::c
