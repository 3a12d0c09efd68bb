// Core's names, and the operation behind each member of its types.
#pragma once

#include <string_view>

#include <tempest/ir/ops.hpp>
#include <tempest/ir/types.hpp>

namespace tempest::temper::detail {

/// The names of core that are not plain types.
// clang-format off
enum class builtin : word {
  true_, false_, null, void_, nan, infinity, console,
  bubble, panic, ignore, empty, done_result, get_console, do_pure, async, assert_, test, import, char_, raw, rgx,
  never, bubble_type, generator_fn, map_key, equatable,
};

inline constexpr std::string_view builtin_names[] = {
  "true", "false", "null", "void", "NaN", "Infinity", "console",
  "bubble", "panic", "ignore", "empty", "doneResult", "getConsole", "doPure", "async", "assert", "test", "import",
  "char", "raw", "rgx",
  "Never", "Bubble", "GeneratorFn", "MapKey", "Equatable",
};
// clang-format on

/// The names of core that std's module `errors` declares.
inline constexpr std::string_view core_error_names[] = {"Error",      "CoreError",        "ParseError",
                                                        "MissingKey", "InvalidCodePoint", "BrokenPromise"};

struct core_alias {
  std::string_view name;
  type_kind kind;
};

/// Temper's names for core types, beside those that the IR shares with it.
inline constexpr core_alias core_aliases[] = {
    {"Int", type_kind::int32},
    {"Deque", type_kind::queue},
    {"DenseBitVector", type_kind::bit_vector},
    {"Type", type_kind::empty},
};

constexpr bool has_temper_name(type_kind kind) {
  using enum type_kind;
  return kind != none && kind != invalid && kind != never && kind != queue && kind != bit_vector && kind != date &&
         kind != http_reply && kind != cell && !contains(optional_kinds, kind);
}

/// The core types that a class of std may stand for, by the argument of its `@builtin`.
inline constexpr core_alias builtin_classes[] = {
    {"date", type_kind::date},   {"http_reply", type_kind::http_reply},
    {"bytes", type_kind::bytes}, {"bytes_builder", type_kind::bytes_builder},
    {"set", type_kind::set},
};

constexpr bool is_number_type(type of) { return of == type::int32 || of == type::int64 || of == type::float64; }

constexpr bool is_index_type(type of) {
  return of == type::string_index || of == type::no_string_index || of == type::string_index_option;
}

/// Whether it is a core type that takes no arguments. Those have fixed ids, which come before all others.
constexpr bool is_plain_type(type of) { return of <= last_basic_type; }

/// Whether the operation takes and gives only Booleans, numbers, strings and the like. The catalogue lists those first.
constexpr bool works_on_plain_values(op code) { return code < op::string_builder_new; }

enum class usage : std::uint8_t { method, getter, static_method, static_getter, constructor };

constexpr bool takes_receiver(usage how) { return how == usage::method || how == usage::getter; }

/// How a member differs from its operation, whose first operand is the receiver.
enum class recipe : std::uint8_t {
  plain,
  identity,      ///< Gives the receiver.
  by_one,        ///< The second operand is 1.
  on_indices,    ///< Both operands are StringIndexOption.
  for_each,      ///< A loop that calls its argument.
  from_start,    ///< The index operand is 0.
  then_builder,  ///< The resulting list is copied to a builder.
  radix,         ///< An optional radix, 10 by default.
  print_radix,   ///< An optional radix, and a shorter operation serves for 10.
  append,        ///< An optional place, and a shorter operation serves for the end.
  from_begin,    ///< An optional index.
  tolerances,    ///< Two optional tolerances.
  splice,        ///< Every argument is optional.
  named,         ///< An optional name.
};

/// How many of the member's last parameters are optional.
constexpr word optional_count(recipe how) {
  switch (how) {
    case recipe::splice: return 3;
    case recipe::tolerances: return 2;
    case recipe::radix:
    case recipe::print_radix:
    case recipe::append:
    case recipe::from_begin:
    case recipe::named: return 1;
    default: return 0;
  }
}

/// The shorter operation of `recipe::print_radix` and `recipe::append`.
constexpr op without_last_operand(op code) {
  switch (code) {
    case op::int32_to_string_radix: return op::int32_to_string;
    case op::int64_to_string_radix: return op::int64_to_string;
    case op::list_builder_insert: return op::list_builder_add;
    case op::list_builder_insert_all: return op::list_builder_add_all;
    default: return code;
  }
}

struct core_member {
  type_kind owner;
  std::string_view name;
  op id;
  usage used_as = usage::method;
  recipe how = recipe::plain;
};

/// Whether the member's last parameter is a callback, whose failure it passes on.
constexpr bool passes_on_failure(core_member const& row) {
  switch (row.id) {
    case op::list_map:
    case op::list_filter:
    case op::list_reduce:
    case op::list_reduce_from:
    case op::list_join:
    case op::list_sorted:
    case op::list_builder_sort:
    case op::map_to_list_with:
    case op::map_for_each: return true;
    default: return row.how == recipe::for_each;
  }
}

inline constexpr core_member core_functions[] = {
    {type_kind::none, "empty", op::empty, usage::static_method},
    {type_kind::none, "doneResult", op::done_result, usage::static_method},
    {type_kind::none, "getConsole", op::console_named, usage::static_method, recipe::named},
    {type_kind::none, "async", op::async_start, usage::static_method},
};

inline constexpr core_member core_members[] = {
    {type_kind::boolean, "toString", op::boolean_to_string},
    {type_kind::boolean, "eq", op::boolean_eq},
    {type_kind::int32, "eq", op::int32_eq},
    {type_kind::int32, "min", op::int32_min},
    {type_kind::int32, "max", op::int32_max},
    {type_kind::int32, "succ", op::int32_add, usage::method, recipe::by_one},
    {type_kind::int32, "pred", op::int32_sub, usage::method, recipe::by_one},
    {type_kind::int32, "toString", op::int32_to_string_radix, usage::method, recipe::print_radix},
    {type_kind::int32, "signum", op::int32_signum, usage::getter},
    {type_kind::int32, "toInt64", op::int32_to_int64},
    {type_kind::int32, "toFloat64", op::int32_to_float64},
    {type_kind::int64, "eq", op::int64_eq},
    {type_kind::int64, "min", op::int64_min},
    {type_kind::int64, "max", op::int64_max},
    {type_kind::int64, "succ", op::int64_add, usage::method, recipe::by_one},
    {type_kind::int64, "pred", op::int64_sub, usage::method, recipe::by_one},
    {type_kind::int64, "toString", op::int64_to_string_radix, usage::method, recipe::print_radix},
    {type_kind::int64, "toInt32", op::int64_to_int32},
    {type_kind::int64, "toInt32Unsafe", op::int64_to_int32_unsafe},
    {type_kind::int64, "toFloat64", op::int64_to_float64},
    {type_kind::int64, "toFloat64Unsafe", op::int64_to_float64_unsafe},
    {type_kind::float64, "eq", op::float64_eq},
    {type_kind::float64, "min", op::float64_min},
    {type_kind::float64, "max", op::float64_max},
    {type_kind::float64, "succ", op::float64_add, usage::method, recipe::by_one},
    {type_kind::float64, "pred", op::float64_sub, usage::method, recipe::by_one},
    {type_kind::float64, "toString", op::float64_to_string},
    {type_kind::float64, "toInt32", op::float64_to_int32},
    {type_kind::float64, "toInt32Unsafe", op::float64_to_int32_unsafe},
    {type_kind::float64, "toInt64", op::float64_to_int64},
    {type_kind::float64, "toInt64Unsafe", op::float64_to_int64_unsafe},
    {type_kind::float64, "abs", op::float64_abs},
    {type_kind::float64, "acos", op::float64_acos},
    {type_kind::float64, "asin", op::float64_asin},
    {type_kind::float64, "atan", op::float64_atan},
    {type_kind::float64, "atan2", op::float64_atan2},
    {type_kind::float64, "ceil", op::float64_ceil},
    {type_kind::float64, "cos", op::float64_cos},
    {type_kind::float64, "cosh", op::float64_cosh},
    {type_kind::float64, "exp", op::float64_exp},
    {type_kind::float64, "expm1", op::float64_expm1},
    {type_kind::float64, "floor", op::float64_floor},
    {type_kind::float64, "log", op::float64_log},
    {type_kind::float64, "log10", op::float64_log10},
    {type_kind::float64, "log1p", op::float64_log1p},
    {type_kind::float64, "round", op::float64_round},
    {type_kind::float64, "sign", op::float64_sign},
    {type_kind::float64, "sin", op::float64_sin},
    {type_kind::float64, "sinh", op::float64_sinh},
    {type_kind::float64, "sqrt", op::float64_sqrt},
    {type_kind::float64, "tan", op::float64_tan},
    {type_kind::float64, "tanh", op::float64_tanh},
    {type_kind::float64, "near", op::float64_near, usage::method, recipe::tolerances},
    {type_kind::string, "begin", op::string_begin, usage::static_getter},
    {type_kind::string, "fromCodePoint", op::string_from_code_point, usage::static_method},
    {type_kind::string, "fromCodePoints", op::string_from_code_points, usage::static_method},
    {type_kind::string, "isEmpty", op::string_is_empty, usage::getter},
    {type_kind::string, "end", op::string_end, usage::getter},
    {type_kind::string, "get", op::string_get},
    {type_kind::string, "hasIndex", op::string_has_index},
    {type_kind::string, "next", op::string_next},
    {type_kind::string, "prev", op::string_prev},
    {type_kind::string, "step", op::string_step},
    {type_kind::string, "countBetween", op::string_count_between},
    {type_kind::string, "hasAtLeast", op::string_has_at_least},
    {type_kind::string, "slice", op::string_slice},
    {type_kind::string, "indexOf", op::string_index_of, usage::method, recipe::from_begin},
    {type_kind::string, "split", op::string_split},
    {type_kind::string, "forEach", op::string_end, usage::method, recipe::for_each},
    {type_kind::string, "toInt32", op::string_to_int32, usage::method, recipe::radix},
    {type_kind::string, "toInt64", op::string_to_int64, usage::method, recipe::radix},
    {type_kind::string, "toFloat64", op::string_to_float64},
    {type_kind::string, "toString", op::string_end, usage::method, recipe::identity},
    {type_kind::string, "eq", op::string_eq},
    {type_kind::string_index, "none", op::index_none, usage::static_getter},
    {type_kind::string_index_option, "compareTo", op::index_compare, usage::method, recipe::on_indices},
    {type_kind::string_index_option, "eq", op::index_eq, usage::method, recipe::on_indices},
    {type_kind::string_builder, "constructor", op::string_builder_new, usage::constructor},
    {type_kind::string_builder, "append", op::string_builder_append},
    {type_kind::string_builder, "appendCodePoint", op::string_builder_append_code_point},
    {type_kind::string_builder, "appendBetween", op::string_builder_append_between},
    {type_kind::string_builder, "end", op::string_builder_end, usage::getter},
    {type_kind::string_builder, "clear", op::string_builder_clear},
    {type_kind::string_builder, "toString", op::string_builder_to_string},
    {type_kind::listed, "length", op::list_length, usage::getter},
    {type_kind::listed, "isEmpty", op::list_is_empty, usage::getter},
    {type_kind::listed, "get", op::list_get},
    {type_kind::listed, "getOr", op::list_get_or},
    {type_kind::listed, "slice", op::list_slice},
    {type_kind::listed, "toList", op::list_to_list},
    {type_kind::listed, "toListBuilder", op::list_to_builder},
    {type_kind::listed, "map", op::list_map},
    {type_kind::listed, "filter", op::list_filter},
    {type_kind::listed, "reduce", op::list_reduce},
    {type_kind::listed, "reduceFrom", op::list_reduce_from, usage::method, recipe::from_start},
    {type_kind::listed, "reduceFromIndex", op::list_reduce_from},
    {type_kind::listed, "join", op::list_join},
    {type_kind::listed, "sorted", op::list_sorted},
    {type_kind::list, "forEach", op::list_length, usage::method, recipe::for_each},
    {type_kind::list_builder, "constructor", op::list_builder_new, usage::constructor},
    {type_kind::list_builder, "add", op::list_builder_insert, usage::method, recipe::append},
    {type_kind::list_builder, "addAll", op::list_builder_insert_all, usage::method, recipe::append},
    {type_kind::list_builder, "set", op::list_builder_set},
    {type_kind::list_builder, "removeLast", op::list_builder_remove_last},
    {type_kind::list_builder, "clear", op::list_builder_clear},
    {type_kind::list_builder, "reverse", op::list_builder_reverse},
    {type_kind::list_builder, "sort", op::list_builder_sort},
    {type_kind::list_builder, "splice", op::list_builder_splice, usage::method, recipe::splice},
    {type_kind::pair, "constructor", op::pair_new, usage::constructor},
    {type_kind::pair, "key", op::pair_key, usage::getter},
    {type_kind::pair, "value", op::pair_value, usage::getter},
    {type_kind::mapped, "length", op::map_length, usage::getter},
    {type_kind::mapped, "has", op::map_has},
    {type_kind::mapped, "get", op::map_get},
    {type_kind::mapped, "getOr", op::map_get_or},
    {type_kind::mapped, "keys", op::map_keys},
    {type_kind::mapped, "values", op::map_values},
    {type_kind::mapped, "toMap", op::map_to_map},
    {type_kind::mapped, "toMapBuilder", op::map_to_builder},
    {type_kind::mapped, "toList", op::map_to_list},
    {type_kind::mapped, "toListBuilder", op::map_to_list, usage::method, recipe::then_builder},
    {type_kind::mapped, "toListWith", op::map_to_list_with},
    {type_kind::mapped, "toListBuilderWith", op::map_to_list_with, usage::method, recipe::then_builder},
    {type_kind::mapped, "forEach", op::map_for_each},
    {type_kind::map, "constructor", op::map_new, usage::constructor},
    {type_kind::map_builder, "constructor", op::map_builder_new, usage::constructor},
    {type_kind::map_builder, "set", op::map_builder_set},
    {type_kind::map_builder, "remove", op::map_builder_remove},
    {type_kind::map_builder, "clear", op::map_builder_clear},
    {type_kind::set, "forEach", op::set_length, usage::method, recipe::for_each},
    {type_kind::queue, "constructor", op::queue_new, usage::constructor},
    {type_kind::queue, "add", op::queue_add},
    {type_kind::queue, "isEmpty", op::queue_is_empty, usage::getter},
    {type_kind::queue, "removeFirst", op::queue_remove_first},
    {type_kind::bit_vector, "constructor", op::bit_vector_new, usage::constructor},
    {type_kind::bit_vector, "get", op::bit_vector_get},
    {type_kind::bit_vector, "set", op::bit_vector_set},
    {type_kind::generator, "next", op::generator_next},
    {type_kind::generator, "done", op::generator_done, usage::getter},
    {type_kind::generator, "close", op::generator_close},
    {type_kind::safe_generator, "next", op::generator_next_safe},
    {type_kind::safe_generator, "nextSafe", op::generator_next_safe},
    {type_kind::value_result, "constructor", op::value_result_new, usage::constructor},
    {type_kind::value_result, "value", op::value_result_value, usage::getter},
    {type_kind::promise_builder, "constructor", op::promise_builder_new, usage::constructor},
    {type_kind::promise_builder, "promise", op::promise_builder_promise, usage::getter},
    {type_kind::promise_builder, "complete", op::promise_builder_complete},
    {type_kind::promise_builder, "breakPromise", op::promise_builder_break},
    {type_kind::console, "log", op::console_log},
};

}  // namespace tempest::temper::detail
