// The operations that C# and F# spell alike.
//
// An operand marked `r` has exactly its own type. One marked `l` is also read-only: an `IList` is no `IReadOnlyList`.
// One marked `f` is a delegate.
#pragma once

#include <string_view>

#include <tempest/emit/common_rows.hpp>
#include <tempest/ir/store.hpp>

namespace tempest::dotnet {

inline constexpr op_row operators[] = {
    {op::boolean_compare, spell::function("`Ints`.Compare")},
    {op::boolean_to_string, spell::method(".ToText")},

    {op::int32_div, spell::function("`Ints`.Divide")},
    {op::int32_rem, spell::function("`Ints`.Remainder")},
    {op::int32_div_nonzero, spell::function("`Ints`.Divide")},
    {op::int32_rem_nonzero, spell::function("`Ints`.Remainder")},
    {op::int32_div_positive, spell::infix("/", prec::multiplicative)},
    {op::int32_rem_positive, spell::infix("%", prec::multiplicative)},
    {op::int32_compare, spell::function("`Ints`.Compare")},
    {op::int32_min, spell::function("`Math`.Min")},
    {op::int32_max, spell::function("`Math`.Max")},
    {op::int32_to_string, spell::method(".ToText")},
    {op::int32_to_string_radix, spell::method(".ToText")},
    {op::int32_signum, spell::function("`Math`.Sign")},

    {op::int64_div, spell::function("`Ints`.Divide")},
    {op::int64_rem, spell::function("`Ints`.Remainder")},
    {op::int64_div_nonzero, spell::function("`Ints`.Divide")},
    {op::int64_rem_nonzero, spell::function("`Ints`.Remainder")},
    {op::int64_div_positive, spell::infix("/", prec::multiplicative)},
    {op::int64_rem_positive, spell::infix("%", prec::multiplicative)},
    {op::int64_compare, spell::function("`Ints`.Compare")},
    {op::int64_min, spell::function("`Math`.Min")},
    {op::int64_max, spell::function("`Math`.Max")},
    {op::int64_to_string, spell::method(".ToText")},
    {op::int64_to_string_radix, spell::method(".ToText")},
    {op::int64_to_int32, spell::function("`Ints`.ToInt32")},
    {op::int64_to_float64, spell::function("`Ints`.ToFloat64")},

    {op::float64_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::float64_div, spell::function("`Floats`.Divide")},
    {op::float64_rem, spell::function("`Floats`.Remainder")},
    {op::float64_eq, spell::function("`Floats`.Equal")},
    {op::float64_lt, spell::function("`Floats`.Less")},
    {op::float64_le, spell::function("`Floats`.AtMost")},
    {op::float64_gt, spell::function("`Floats`.Greater")},
    {op::float64_ge, spell::function("`Floats`.AtLeast")},
    {op::float64_compare, spell::function("`Floats`.Compare")},
    {op::float64_expm1, spell::function("`Floats`.Expm1")},
    {op::float64_log1p, spell::function("`Floats`.Log1p")},
    {op::float64_round, spell::function("`Floats`.Round")},
    {op::float64_sign, spell::function("`Floats`.Sign")},
    {op::float64_near, spell::function("`Floats`.Near")},
    {op::float64_to_int32, spell::function("`Floats`.ToInt32")},
    {op::float64_to_int32_unsafe, spell::function("`Floats`.ToInt32Unsafe")},
    {op::float64_to_int64, spell::function("`Floats`.ToInt64")},
    {op::float64_to_int64_unsafe, spell::function("`Floats`.ToInt64Unsafe")},
    {op::float64_pow, spell::function("`Math`.Pow")},
    {op::float64_min, spell::function("`Math`.Min")},
    {op::float64_max, spell::function("`Math`.Max")},
    {op::float64_atan2, spell::function("`Math`.Atan2")},
    {op::float64_abs, spell::function("`Math`.Abs")},
    {op::float64_acos, spell::function("`Math`.Acos")},
    {op::float64_asin, spell::function("`Math`.Asin")},
    {op::float64_atan, spell::function("`Math`.Atan")},
    {op::float64_ceil, spell::function("`Math`.Ceiling")},
    {op::float64_cos, spell::function("`Math`.Cos")},
    {op::float64_cosh, spell::function("`Math`.Cosh")},
    {op::float64_exp, spell::function("`Math`.Exp")},
    {op::float64_floor, spell::function("`Math`.Floor")},
    {op::float64_log, spell::function("`Math`.Log")},
    {op::float64_log10, spell::function("`Math`.Log10")},
    {op::float64_sin, spell::function("`Math`.Sin")},
    {op::float64_sinh, spell::function("`Math`.Sinh")},
    {op::float64_sqrt, spell::function("`Math`.Sqrt")},
    {op::float64_tan, spell::function("`Math`.Tan")},
    {op::float64_tanh, spell::function("`Math`.Tanh")},
    {op::float64_to_string, spell::method(".ToText")},

    {op::string_lt, spell::pattern("`Strings`.Compare$($0$,$1$) < 0", prec::comparison)},
    {op::string_le, spell::pattern("`Strings`.Compare$($0$,$1$) <= 0", prec::comparison)},
    {op::string_gt, spell::pattern("`Strings`.Compare$($0$,$1$) > 0", prec::comparison)},
    {op::string_ge, spell::pattern("`Strings`.Compare$($0$,$1$) >= 0", prec::comparison)},
    {op::string_compare, spell::function("`Strings`.Compare")},
    {op::index_none, spell::pattern("-1", prec::unary)},
    {op::index_compare, spell::function("`Ints`.Compare")},
};

inline constexpr op_row connected_operations[] = {
    {op::string_begin, spell::pattern("0")},
    {op::string_end, spell::pattern("$.r0.Length")},
    {op::string_get, spell::method(".CodePointAt")},
    {op::string_has_index, spell::pattern("$.r0.Length > $<1", prec::comparison)},
    {op::string_next, spell::method(".Next")},
    {op::string_prev, spell::method(".Previous")},
    {op::string_step, spell::method(".Step")},
    {op::string_count_between, spell::method(".CountBetween")},
    {op::string_has_at_least, spell::method(".HasAtLeast")},
    {op::string_slice, spell::method(".Slice")},
    {op::string_index_of, spell::method(".Find")},
    {op::string_split, spell::method(".SplitBy")},
    {op::string_to_int32, spell::function("`Parsing`.ToInt32")},
    {op::string_to_int64, spell::function("`Parsing`.ToInt64")},
    {op::string_to_float64, spell::function("`Parsing`.ToFloat64")},
    {op::string_from_code_point, spell::function("`Strings`.FromCodePoint")},
    {op::string_from_code_points, spell::pattern("`Strings`.FromCodePoints($l0)")},

    {op::string_builder_append_code_point, spell::method(".AppendCodePoint")},
    {op::string_builder_append_between, spell::method(".AppendBetween")},
    {op::string_builder_end, spell::pattern("$.r0.Length")},
    {op::string_builder_to_string, spell::method(".ToString")},

    {op::list_length, spell::pattern("$.r0.Count")},
    {op::list_get, spell::pattern("$.r0[$1]")},
    {op::list_get_or, spell::pattern("$.l0.GetOr$($1$,$2$)")},
    {op::list_slice, spell::pattern("$.l0.Slice$($1$,$2$)")},
    {op::list_to_list, spell::pattern("$.l0.Freeze()")},
    {op::list_map, spell::pattern("$.l0.Map<$T, $U>($f1)")},
    {op::list_filter, spell::pattern("$.l0.Filter($f1)")},
    {op::list_reduce, spell::pattern("$.l0.Reduce($f1)")},
    {op::list_reduce_from, spell::pattern("$.l0.ReduceFrom<$T, $U>$($1$,$2$,$f3$)")},
    {op::list_join, spell::pattern("$.l0.Join$($1$,$f2$)")},
    {op::list_sorted, spell::pattern("$.l0.Sorted($f1)")},
    {op::list_builder_add, spell::method(".Add")},
    {op::list_builder_insert, spell::method(".AddAt")},
    {op::list_builder_add_all, spell::pattern("$.r0.AddAll($l1)")},
    {op::list_builder_insert_all, spell::pattern("$.r0.AddAll$($l1$,$2$)")},
    {op::list_builder_remove_last, spell::method(".RemoveLast")},
    {op::list_builder_clear, spell::method(".Clear")},
    {op::list_builder_reverse, spell::method(".ReverseInPlace")},
    {op::list_builder_sort, spell::pattern("$.r0.Sort($f1)")},
    {op::list_builder_splice, spell::pattern("$.r0.Splice$($1$,$2$,$l3$)")},

    {op::pair_key, spell::pattern("$.r0.Key")},
    {op::pair_value, spell::pattern("$.r0.Value")},
    {op::map_new, spell::pattern("`Maps`.Of($r0)")},
    {op::map_length, spell::pattern("$.r0.Count")},
    {op::map_has, spell::method(".ContainsKey")},
    {op::map_get, spell::pattern("$.l0.Get($1)")},
    {op::map_get_or, spell::pattern("$.l0.GetOr$($1$,$2$)")},
    {op::map_keys, spell::pattern("$.l0.KeyList()")},
    {op::map_values, spell::pattern("$.l0.ValueList()")},
    {op::map_to_map, spell::pattern("$.l0.Freeze()")},
    {op::map_to_list, spell::pattern("$.l0.Entries()")},
    {op::map_to_list_with, spell::pattern("$.l0.ToListWith<$T, $U, $V>($f1)")},
    {op::map_for_each, spell::pattern("$.l0.ForEach($f1)")},
    {op::map_builder_remove, spell::method(".Pop")},
    {op::map_builder_clear, spell::method(".Clear")},

    {op::queue_add, spell::method(".Enqueue")},
    {op::queue_remove_first, spell::method(".RemoveFirst")},
    {op::bit_vector_new, spell::function("`Lists`.Bits")},
    {op::bit_vector_get, spell::method(".GetBit")},
    {op::bit_vector_set, spell::method(".SetBit")},

    {op::generator_new, spell::pattern("`Generators`.Of<$T>($f0)")},
    {op::safe_generator_new, spell::pattern("`Generators`.Of<$T>($f0)")},
    {op::generator_next, spell::method(".Next")},
    {op::generator_next_safe, spell::method(".NextSafe")},
    {op::generator_done, spell::method(".IsDone")},
    {op::generator_close, spell::method(".Close")},
    {op::value_result_value, spell::pattern("$.r0.Value")},

    {op::promise_builder_new, spell::pattern("`Async`.Builder<$T>()")},
    {op::promise_builder_promise, spell::pattern("$.r0.Task")},
    {op::promise_builder_break, spell::method(".Break")},
    {op::promise_wait, spell::function("`Async`.Await")},
    {op::promise_result, spell::function("`Async`.ResultOf")},
    {op::async_start, spell::pattern("`Async`.Start($f0)")},
    {op::async_drain, spell::function("`Async`.WaitUntilSafeToExit")},

    {op::cell_get, spell::pattern("$.r0.Value")},

    {op::empty, spell::pattern("`Core`.Empty")},
    {op::console_log, spell::method(".Log")},
    {op::date_new, spell::function("`Core`.Date")},
    {op::date_year, spell::pattern("$.r0.Year")},
    {op::date_month, spell::pattern("$.r0.Month")},
    {op::date_day, spell::pattern("$.r0.Day")},
    {op::date_today, spell::pattern("`DateTime`.UtcNow.Date")},
    {op::http_status, spell::pattern("$.r0.Status")},
    {op::http_headers, spell::pattern("$.r0.Headers")},
    {op::http_bytes, spell::pattern("$.r0.Bytes")},
};

/// A pattern for the size that an operation compares with zero or with an index, or nothing.
constexpr std::string_view size_tested_by(op id) {
  if (id == op::list_is_empty || id == op::queue_is_empty) return "$.r0.Count";
  return id == op::string_is_empty || id == op::string_has_index ? "$.r0.Length" : "";
}

/// A pattern that gives a `Nullable` in place of the operation's bubble, or nothing. A map's holds the entry.
constexpr std::string_view nullable_attempt(op id) {
  switch (id) {
    case op::string_to_int32: return "`Parsing`.ToInt32OrNull$($0$,$1$)";
    case op::string_to_int64: return "`Parsing`.ToInt64OrNull$($0$,$1$)";
    case op::string_to_float64: return "`Parsing`.ToFloat64OrNull($0)";
    case op::map_get: return "$.l0.Entry($1)";
    default: return "";
  }
}

inline bool has_nullable_attempt(store const& /*ir*/, operation attempt) {
  return !nullable_attempt(attempt.id).empty();
}

}  // namespace tempest::dotnet
