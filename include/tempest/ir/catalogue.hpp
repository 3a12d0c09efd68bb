// The name, signature and effects of each operation.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <tempest/ir/claims.hpp>
#include <tempest/ir/effects.hpp>
#include <tempest/ir/ops.hpp>

namespace tempest {

struct op_entry {
  op id;
  std::string_view name;
  /// Operand types, `->`, result type. `T`, `U` and `V` are type parameters; `!` marks a function that may bubble.
  std::string_view signature;
  effects does = effects::none;

  constexpr word arity() const {
    word count = signature.starts_with("->") ? 0 : 1, depth = 0;
    for (char const letter : signature.substr(0, signature.find("->"))) {
      if (letter == '<' || letter == '(') ++depth;
      if (letter == '>' || letter == ')') --depth;
      if (letter == ',' && depth == 0) ++count;
    }
    return count;
  }
};

inline constexpr std::array<op_entry, op_count> op_catalogue = [] {
  using enum effects;
  std::array<op_entry, op_count> entries{{
      {op::boolean_not, "boolean_not", "Boolean -> Boolean"},
      {op::boolean_eq, "boolean_eq", "Boolean, Boolean -> Boolean"},
      {op::boolean_ne, "boolean_ne", "Boolean, Boolean -> Boolean"},
      {op::boolean_compare, "boolean_compare", "Boolean, Boolean -> Int32"},
      {op::boolean_to_string, "boolean_to_string", "Boolean -> String"},
      {op::int32_add, "int32_add", "Int32, Int32 -> Int32"},
      {op::int32_sub, "int32_sub", "Int32, Int32 -> Int32"},
      {op::int32_mul, "int32_mul", "Int32, Int32 -> Int32"},
      {op::int32_div, "int32_div", "Int32, Int32 -> Int32", bubbles},
      {op::int32_rem, "int32_rem", "Int32, Int32 -> Int32", bubbles},
      {op::int32_div_nonzero, "int32_div_nonzero", "Int32, Int32 -> Int32"},
      {op::int32_rem_nonzero, "int32_rem_nonzero", "Int32, Int32 -> Int32"},
      {op::int32_neg, "int32_neg", "Int32 -> Int32"},
      {op::int32_not, "int32_not", "Int32 -> Int32"},
      {op::int32_and, "int32_and", "Int32, Int32 -> Int32"},
      {op::int32_or, "int32_or", "Int32, Int32 -> Int32"},
      {op::int32_xor, "int32_xor", "Int32, Int32 -> Int32"},
      {op::int32_shl, "int32_shl", "Int32, Int32 -> Int32"},
      {op::int32_shr, "int32_shr", "Int32, Int32 -> Int32"},
      {op::int32_ushr, "int32_ushr", "Int32, Int32 -> Int32"},
      {op::int32_eq, "int32_eq", "Int32, Int32 -> Boolean"},
      {op::int32_ne, "int32_ne", "Int32, Int32 -> Boolean"},
      {op::int32_lt, "int32_lt", "Int32, Int32 -> Boolean"},
      {op::int32_le, "int32_le", "Int32, Int32 -> Boolean"},
      {op::int32_gt, "int32_gt", "Int32, Int32 -> Boolean"},
      {op::int32_ge, "int32_ge", "Int32, Int32 -> Boolean"},
      {op::int32_compare, "int32_compare", "Int32, Int32 -> Int32"},
      {op::int32_min, "int32_min", "Int32, Int32 -> Int32"},
      {op::int32_max, "int32_max", "Int32, Int32 -> Int32"},
      {op::int32_to_string, "int32_to_string", "Int32 -> String"},
      {op::int32_to_string_radix, "int32_to_string_radix", "Int32, Int32 -> String", panics},
      {op::int32_signum, "int32_signum", "Int32 -> Int32"},
      {op::int32_to_int64, "int32_to_int64", "Int32 -> Int64"},
      {op::int32_to_float64, "int32_to_float64", "Int32 -> Float64"},
      {op::int64_add, "int64_add", "Int64, Int64 -> Int64"},
      {op::int64_sub, "int64_sub", "Int64, Int64 -> Int64"},
      {op::int64_mul, "int64_mul", "Int64, Int64 -> Int64"},
      {op::int64_div, "int64_div", "Int64, Int64 -> Int64", bubbles},
      {op::int64_rem, "int64_rem", "Int64, Int64 -> Int64", bubbles},
      {op::int64_div_nonzero, "int64_div_nonzero", "Int64, Int64 -> Int64"},
      {op::int64_rem_nonzero, "int64_rem_nonzero", "Int64, Int64 -> Int64"},
      {op::int64_neg, "int64_neg", "Int64 -> Int64"},
      {op::int64_not, "int64_not", "Int64 -> Int64"},
      {op::int64_and, "int64_and", "Int64, Int64 -> Int64"},
      {op::int64_or, "int64_or", "Int64, Int64 -> Int64"},
      {op::int64_xor, "int64_xor", "Int64, Int64 -> Int64"},
      {op::int64_shl, "int64_shl", "Int64, Int32 -> Int64"},
      {op::int64_shr, "int64_shr", "Int64, Int32 -> Int64"},
      {op::int64_ushr, "int64_ushr", "Int64, Int32 -> Int64"},
      {op::int64_eq, "int64_eq", "Int64, Int64 -> Boolean"},
      {op::int64_ne, "int64_ne", "Int64, Int64 -> Boolean"},
      {op::int64_lt, "int64_lt", "Int64, Int64 -> Boolean"},
      {op::int64_le, "int64_le", "Int64, Int64 -> Boolean"},
      {op::int64_gt, "int64_gt", "Int64, Int64 -> Boolean"},
      {op::int64_ge, "int64_ge", "Int64, Int64 -> Boolean"},
      {op::int64_compare, "int64_compare", "Int64, Int64 -> Int32"},
      {op::int64_min, "int64_min", "Int64, Int64 -> Int64"},
      {op::int64_max, "int64_max", "Int64, Int64 -> Int64"},
      {op::int64_to_string, "int64_to_string", "Int64 -> String"},
      {op::int64_to_string_radix, "int64_to_string_radix", "Int64, Int32 -> String", panics},
      {op::int64_to_int32, "int64_to_int32", "Int64 -> Int32", bubbles},
      {op::int64_to_int32_unsafe, "int64_to_int32_unsafe", "Int64 -> Int32"},
      {op::int64_to_float64, "int64_to_float64", "Int64 -> Float64", bubbles},
      {op::int64_to_float64_unsafe, "int64_to_float64_unsafe", "Int64 -> Float64"},
      {op::float64_add, "float64_add", "Float64, Float64 -> Float64"},
      {op::float64_sub, "float64_sub", "Float64, Float64 -> Float64"},
      {op::float64_mul, "float64_mul", "Float64, Float64 -> Float64"},
      {op::float64_div, "float64_div", "Float64, Float64 -> Float64", bubbles},
      {op::float64_rem, "float64_rem", "Float64, Float64 -> Float64", bubbles},
      {op::float64_div_nonzero, "float64_div_nonzero", "Float64, Float64 -> Float64"},
      {op::float64_rem_nonzero, "float64_rem_nonzero", "Float64, Float64 -> Float64"},
      {op::float64_pow, "float64_pow", "Float64, Float64 -> Float64"},
      {op::float64_neg, "float64_neg", "Float64 -> Float64"},
      {op::float64_eq, "float64_eq", "Float64, Float64 -> Boolean"},
      {op::float64_ne, "float64_ne", "Float64, Float64 -> Boolean"},
      {op::float64_lt, "float64_lt", "Float64, Float64 -> Boolean"},
      {op::float64_le, "float64_le", "Float64, Float64 -> Boolean"},
      {op::float64_gt, "float64_gt", "Float64, Float64 -> Boolean"},
      {op::float64_ge, "float64_ge", "Float64, Float64 -> Boolean"},
      {op::float64_compare, "float64_compare", "Float64, Float64 -> Int32"},
      {op::float64_min, "float64_min", "Float64, Float64 -> Float64"},
      {op::float64_max, "float64_max", "Float64, Float64 -> Float64"},
      {op::float64_atan2, "float64_atan2", "Float64, Float64 -> Float64"},
      {op::float64_abs, "float64_abs", "Float64 -> Float64"},
      {op::float64_acos, "float64_acos", "Float64 -> Float64"},
      {op::float64_asin, "float64_asin", "Float64 -> Float64"},
      {op::float64_atan, "float64_atan", "Float64 -> Float64"},
      {op::float64_ceil, "float64_ceil", "Float64 -> Float64"},
      {op::float64_cos, "float64_cos", "Float64 -> Float64"},
      {op::float64_cosh, "float64_cosh", "Float64 -> Float64"},
      {op::float64_exp, "float64_exp", "Float64 -> Float64"},
      {op::float64_expm1, "float64_expm1", "Float64 -> Float64"},
      {op::float64_floor, "float64_floor", "Float64 -> Float64"},
      {op::float64_log, "float64_log", "Float64 -> Float64"},
      {op::float64_log10, "float64_log10", "Float64 -> Float64"},
      {op::float64_log1p, "float64_log1p", "Float64 -> Float64"},
      {op::float64_round, "float64_round", "Float64 -> Float64"},
      {op::float64_sign, "float64_sign", "Float64 -> Float64"},
      {op::float64_sin, "float64_sin", "Float64 -> Float64"},
      {op::float64_sinh, "float64_sinh", "Float64 -> Float64"},
      {op::float64_sqrt, "float64_sqrt", "Float64 -> Float64"},
      {op::float64_tan, "float64_tan", "Float64 -> Float64"},
      {op::float64_tanh, "float64_tanh", "Float64 -> Float64"},
      {op::float64_near, "float64_near", "Float64, Float64, Float64, Float64 -> Boolean"},
      {op::float64_to_string, "float64_to_string", "Float64 -> String"},
      {op::float64_to_int32, "float64_to_int32", "Float64 -> Int32", bubbles},
      {op::float64_to_int32_unsafe, "float64_to_int32_unsafe", "Float64 -> Int32"},
      {op::float64_to_int64, "float64_to_int64", "Float64 -> Int64", bubbles},
      {op::float64_to_int64_unsafe, "float64_to_int64_unsafe", "Float64 -> Int64"},
      {op::string_eq, "string_eq", "String, String -> Boolean"},
      {op::string_ne, "string_ne", "String, String -> Boolean"},
      {op::string_lt, "string_lt", "String, String -> Boolean"},
      {op::string_le, "string_le", "String, String -> Boolean"},
      {op::string_gt, "string_gt", "String, String -> Boolean"},
      {op::string_ge, "string_ge", "String, String -> Boolean"},
      {op::string_compare, "string_compare", "String, String -> Int32"},
      {op::string_begin, "string_begin", "-> StringIndex"},
      {op::string_end, "string_end", "String -> StringIndex"},
      {op::string_is_empty, "string_is_empty", "String -> Boolean"},
      {op::string_get, "string_get", "String, StringIndex -> Int32", panics},
      {op::string_has_index, "string_has_index", "String, StringIndex -> Boolean"},
      {op::string_next, "string_next", "String, StringIndex -> StringIndex"},
      {op::string_prev, "string_prev", "String, StringIndex -> StringIndex"},
      {op::string_step, "string_step", "String, StringIndex, Int32 -> StringIndex"},
      {op::string_count_between, "string_count_between", "String, StringIndex, StringIndex -> Int32"},
      {op::string_has_at_least, "string_has_at_least", "String, StringIndex, StringIndex, Int32 -> Boolean"},
      {op::string_slice, "string_slice", "String, StringIndex, StringIndex -> String"},
      {op::string_index_of, "string_index_of", "String, String, StringIndex -> StringIndexOption"},
      {op::string_split, "string_split", "String, String -> List<String>"},
      {op::string_to_int32, "string_to_int32", "String, Int32 -> Int32", bubbles},
      {op::string_to_int64, "string_to_int64", "String, Int32 -> Int64", bubbles},
      {op::string_to_float64, "string_to_float64", "String -> Float64", bubbles},
      {op::string_from_code_point, "string_from_code_point", "Int32 -> String", bubbles},
      {op::string_from_code_points, "string_from_code_points", "Listed<Int32> -> String", reads | bubbles},
      {op::index_none, "index_none", "-> NoStringIndex"},
      {op::index_eq, "index_eq", "T, T -> Boolean"},
      {op::index_ne, "index_ne", "T, T -> Boolean"},
      {op::index_lt, "index_lt", "T, T -> Boolean"},
      {op::index_le, "index_le", "T, T -> Boolean"},
      {op::index_gt, "index_gt", "T, T -> Boolean"},
      {op::index_ge, "index_ge", "T, T -> Boolean"},
      {op::index_compare, "index_compare", "T, T -> Int32"},
      {op::string_builder_new, "string_builder_new", "-> StringBuilder"},
      {op::string_builder_append, "string_builder_append", "StringBuilder, String -> Void", writes},
      {op::string_builder_append_code_point, "string_builder_append_code_point", "StringBuilder, Int32 -> Void",
       writes | bubbles},
      {op::string_builder_append_between, "string_builder_append_between",
       "StringBuilder, String, StringIndex, StringIndex -> Void", writes},
      {op::string_builder_end, "string_builder_end", "StringBuilder -> StringIndex", reads},
      {op::string_builder_clear, "string_builder_clear", "StringBuilder -> Void", writes},
      {op::string_builder_to_string, "string_builder_to_string", "StringBuilder -> String", reads},
      {op::list_length, "list_length", "Listed<T> -> Int32", reads},
      {op::list_is_empty, "list_is_empty", "Listed<T> -> Boolean", reads},
      {op::list_get, "list_get", "Listed<T>, Int32 -> T", reads | panics},
      {op::list_get_or, "list_get_or", "Listed<T>, Int32, T -> T", reads},
      {op::list_slice, "list_slice", "Listed<T>, Int32, Int32 -> List<T>", reads},
      {op::list_to_list, "list_to_list", "Listed<T> -> List<T>", reads},
      {op::list_to_builder, "list_to_builder", "Listed<T> -> ListBuilder<T>", reads},
      {op::list_map, "list_map", "Listed<T>, fn(T): U -> List<U>", unknown},
      {op::list_filter, "list_filter", "Listed<T>, fn(T): Boolean -> List<T>", unknown},
      {op::list_reduce, "list_reduce", "Listed<T>, fn(T, T): T -> T", unknown},
      {op::list_reduce_from, "list_reduce_from", "Listed<T>, U, Int32, fn(U, T): U -> U", unknown},
      {op::list_join, "list_join", "Listed<T>, String, fn(T): String -> String", unknown},
      {op::list_sorted, "list_sorted", "Listed<T>, fn(T, T): Int32 -> List<T>", unknown},
      {op::list_builder_new, "list_builder_new", "-> ListBuilder<T>"},
      {op::list_builder_add, "list_builder_add", "ListBuilder<T>, T -> Void", writes},
      {op::list_builder_insert, "list_builder_insert", "ListBuilder<T>, T, Int32 -> Void", reads | writes | panics},
      {op::list_builder_add_all, "list_builder_add_all", "ListBuilder<T>, Listed<T> -> Void", reads | writes},
      {op::list_builder_insert_all, "list_builder_insert_all", "ListBuilder<T>, Listed<T>, Int32 -> Void",
       reads | writes | panics},
      {op::list_builder_set, "list_builder_set", "ListBuilder<T>, Int32, T -> Void", reads | writes | panics},
      {op::list_builder_remove_last, "list_builder_remove_last", "ListBuilder<T> -> T", reads | writes | panics},
      {op::list_builder_clear, "list_builder_clear", "ListBuilder<T> -> Void", writes},
      {op::list_builder_reverse, "list_builder_reverse", "ListBuilder<T> -> Void", writes},
      {op::list_builder_sort, "list_builder_sort", "ListBuilder<T>, fn(T, T): Int32 -> Void", unknown},
      {op::list_builder_splice, "list_builder_splice", "ListBuilder<T>, Int32, Int32, Listed<T> -> List<T>",
       reads | writes},
      {op::pair_new, "pair_new", "T, U -> Pair<T, U>"},
      {op::pair_key, "pair_key", "Pair<T, U> -> T"},
      {op::pair_value, "pair_value", "Pair<T, U> -> U"},
      {op::map_new, "map_new", "List<Pair<T, U>> -> Map<T, U>"},
      {op::map_length, "map_length", "Mapped<T, U> -> Int32", reads},
      {op::map_has, "map_has", "Mapped<T, U>, T -> Boolean", reads},
      {op::map_get, "map_get", "Mapped<T, U>, T -> U", reads | bubbles},
      {op::map_get_or, "map_get_or", "Mapped<T, U>, T, U -> U", reads},
      {op::map_keys, "map_keys", "Mapped<T, U> -> List<T>", reads},
      {op::map_values, "map_values", "Mapped<T, U> -> List<U>", reads},
      {op::map_to_map, "map_to_map", "Mapped<T, U> -> Map<T, U>", reads},
      {op::map_to_builder, "map_to_builder", "Mapped<T, U> -> MapBuilder<T, U>", reads},
      {op::map_to_list, "map_to_list", "Mapped<T, U> -> List<Pair<T, U>>", reads},
      {op::map_to_list_with, "map_to_list_with", "Mapped<T, U>, fn(T, U): V -> List<V>", unknown},
      {op::map_for_each, "map_for_each", "Mapped<T, U>, fn(T, U): Void -> Void", unknown},
      {op::map_builder_new, "map_builder_new", "-> MapBuilder<T, U>"},
      {op::map_builder_set, "map_builder_set", "MapBuilder<T, U>, T, U -> Void", writes},
      {op::map_builder_remove, "map_builder_remove", "MapBuilder<T, U>, T -> U", reads | writes | bubbles},
      {op::map_builder_clear, "map_builder_clear", "MapBuilder<T, U> -> Void", writes},
      {op::queue_new, "queue_new", "-> Queue<T>"},
      {op::queue_add, "queue_add", "Queue<T>, T -> Void", writes},
      {op::queue_is_empty, "queue_is_empty", "Queue<T> -> Boolean", reads},
      {op::queue_remove_first, "queue_remove_first", "Queue<T> -> T", reads | writes | panics},
      {op::bit_vector_new, "bit_vector_new", "Int32 -> BitVector"},
      {op::bit_vector_get, "bit_vector_get", "BitVector, Int32 -> Boolean", reads},
      {op::bit_vector_set, "bit_vector_set", "BitVector, Int32, Boolean -> Void", writes | panics},
      {op::generator_new, "generator_new", "fn(): GeneratorResult<T>! -> Generator<T>"},
      {op::safe_generator_new, "safe_generator_new", "fn(): GeneratorResult<T> -> SafeGenerator<T>"},
      {op::generator_next, "generator_next", "Generator<T> -> GeneratorResult<T>", unknown | bubbles},
      {op::generator_next_safe, "generator_next_safe", "SafeGenerator<T> -> GeneratorResult<T>", unknown},
      {op::generator_done, "generator_done", "Generator<T> -> Boolean", reads},
      {op::generator_close, "generator_close", "Generator<T> -> Void", writes},
      {op::value_result_new, "value_result_new", "T -> ValueResult<T>"},
      {op::value_result_value, "value_result_value", "ValueResult<T> -> T"},
      {op::done_result, "done_result", "-> DoneResult<T>"},
      {op::promise_builder_new, "promise_builder_new", "-> PromiseBuilder<T>"},
      {op::promise_builder_promise, "promise_builder_promise", "PromiseBuilder<T> -> Promise<T>"},
      {op::promise_builder_complete, "promise_builder_complete", "PromiseBuilder<T>, T -> Void", writes},
      {op::promise_builder_break, "promise_builder_break", "PromiseBuilder<T> -> Void", writes},
      {op::promise_wait, "promise_wait", "Promise<T> -> Void", writes},
      {op::promise_result, "promise_result", "Promise<T> -> T", reads | bubbles},
      {op::async_start, "async_start", "fn(): SafeGenerator<Empty> -> Void", writes},
      {op::async_drain, "async_drain", "-> Void", unknown},
      {op::cell_new, "cell_new", "T -> Cell<T>"},
      {op::cell_empty, "cell_empty", "-> Cell<T>"},
      {op::cell_get, "cell_get", "Cell<T> -> T", reads},
      {op::cell_set, "cell_set", "Cell<T>, T -> Void", writes},
      {op::empty, "empty", "-> Empty"},
      {op::any_eq, "any_eq", "T, T -> Boolean"},
      {op::function_alias, "function_alias", "T, AnyValue -> T"},
      {op::log, "log", "String -> Void", writes},
      {op::console_named, "console_named", "String -> Console"},
      {op::console_log, "console_log", "Console, String -> Void", writes},
      {op::date_new, "date_new", "Int32, Int32, Int32 -> Date", bubbles},
      {op::date_year, "date_year", "Date -> Int32"},
      {op::date_month, "date_month", "Date -> Int32"},
      {op::date_day, "date_day", "Date -> Int32"},
      {op::date_today, "date_today", "-> Date", writes},
      {op::http_send, "http_send", "String, String, String?, String?, Int32 -> Promise<HttpReply>", writes},
      {op::http_status, "http_status", "HttpReply -> Int32"},
      {op::http_content_type, "http_content_type", "HttpReply -> String?"},
      {op::http_body, "http_body", "HttpReply -> String?"},
      {op::http_headers, "http_headers", "HttpReply -> String"},
      {op::http_bytes, "http_bytes", "HttpReply -> String"},
      {op::int32_wrap, "int32_wrap", "Int32 -> Int32"},
      {op::int64_wrap, "int64_wrap", "Int64 -> Int64"},
      {op::list_builder_fill, "list_builder_fill", "ListBuilder<T>, T, Int32 -> Void", writes},
  }};
  word next = first_unchecked_op;
  for (unchecked_op const& form : unchecked_ops) {
    op_entry const& fallback = entries[index_of(form.fallback)];
    entries[next++] = {form.id, form.name, fallback.signature, fallback.does};
  }
  return entries;
}();

static_assert([] {
  word expected = 0;
  for (op_entry const& entry : op_catalogue) {
    if (index_of(entry.id) != expected++) return false;
  }
  return true;
}());

constexpr op_entry const& about(op id) { return op_catalogue[index_of(id)]; }

constexpr std::optional<op> op_named(std::string_view name) {
  for (op_entry const& entry : op_catalogue) {
    if (entry.name == name) return entry.id;
  }
  return std::nullopt;
}

}  // namespace tempest
