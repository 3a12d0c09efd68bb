// How JavaScript spells the operations on strings, collections and the rest of core.
//
// A row that gives a List gives a new array, which `freezing` may freeze.
#pragma once

#include <tempest/emit/op_table.hpp>

namespace tempest::js {

inline constexpr op_row connected_operations[] = {
    {op::string_begin, spell::pattern("0", prec::number)},
    {op::string_end, spell::pattern("$.0.length")},
    {op::string_is_empty, spell::pattern("$.0.length === 0", prec::comparison)},
    {op::string_has_index, spell::pattern("$.0.length > $<1", prec::comparison)},
    {op::string_get, spell::function("`temper`.codePointAt")},
    {op::string_next, spell::function("`temper`.nextIndex")},
    {op::string_prev, spell::function("`temper`.previousIndex")},
    {op::string_step, spell::function("`temper`.stepIndex")},
    {op::string_count_between, spell::function("`temper`.countBetween")},
    {op::string_has_at_least, spell::function("`temper`.hasAtLeast")},
    {op::string_slice, spell::method(".slice")},
    {op::string_index_of, spell::method(".indexOf")},
    {op::string_split, spell::function("`temper`.split")},
    {op::string_to_int32, spell::function("`temper`.parseInt32")},
    {op::string_to_int64, spell::function("`temper`.parseInt64")},
    {op::string_to_float64, spell::function("`temper`.parseFloat64")},
    {op::string_from_code_point, spell::function("`temper`.fromCodePoint")},
    {op::string_from_code_points, spell::function("`temper`.fromCodePoints")},

    {op::string_builder_new, spell::pattern("[\"\"]")},
    {op::string_builder_append, spell::function("`temper`.append")},
    {op::string_builder_append_code_point, spell::pattern("`temper`.append($0, `temper`.fromCodePoint($1))")},
    {op::string_builder_append_between, spell::pattern("`temper`.append($0, $.1.slice($2, $3))")},
    {op::string_builder_end, spell::pattern("$.0[0].length")},
    {op::string_builder_clear, spell::pattern("$.0[0] = \"\"", prec::lowest)},
    {op::string_builder_to_string, spell::pattern("$.0[0]")},

    {op::list_length, spell::pattern("$.0.length")},
    {op::list_is_empty, spell::pattern("$.0.length === 0", prec::comparison)},
    {op::list_get, spell::function("`temper`.at")},
    {op::list_get_within, spell::pattern("$.0[$1]")},
    {op::list_get_or, spell::function("`temper`.atOr")},
    {op::list_slice, spell::function("`temper`.slice")},
    {op::list_to_list, spell::pattern("[...$0]")},
    {op::list_to_builder, spell::pattern("[...$0]")},
    {op::list_map, spell::function("`temper`.map")},
    {op::list_filter, spell::function("`temper`.filter")},
    {op::list_reduce, spell::function("`temper`.reduce")},
    {op::list_reduce_from, spell::function("`temper`.reduceFrom")},
    {op::list_join, spell::function("`temper`.join")},
    {op::list_sorted, spell::function("`temper`.sorted")},
    {op::list_builder_new, spell::pattern("[]")},
    {op::list_builder_add, spell::method(".push")},
    {op::list_builder_insert, spell::function("`temper`.insert")},
    {op::list_builder_fill, spell::pattern("`temper`.fill$($0$,$1$,$2$)")},
    {op::list_builder_add_all, spell::function("`temper`.addAll")},
    {op::list_builder_insert_all, spell::function("`temper`.insertAll")},
    {op::list_builder_set, spell::function("`temper`.setAt")},
    {op::list_builder_remove_last, spell::function("`temper`.removeLast")},
    {op::list_builder_clear, spell::pattern("$.0.length = 0", prec::lowest)},
    {op::list_builder_reverse, spell::method(".reverse")},
    {op::list_builder_sort, spell::function("`temper`.sort")},
    {op::list_builder_splice, spell::function("`temper`.splice")},

    {op::pair_new, spell::function("new `temper`.Pair")},
    {op::pair_key, spell::pattern("$.0.key")},
    {op::pair_value, spell::pattern("$.0.value")},
    {op::map_new, spell::function("`temper`.mapOf")},
    {op::map_length, spell::pattern("$.0.size")},
    {op::map_has, spell::method(".has")},
    {op::map_get, spell::function("`temper`.get")},
    {op::map_get_or, spell::function("`temper`.getOr")},
    {op::map_keys, spell::pattern("[...$.0.keys()]")},
    {op::map_values, spell::pattern("[...$.0.values()]")},
    {op::map_to_map, spell::function("`temper`.toMap")},
    {op::map_to_builder, spell::function("new `Map`")},
    {op::map_to_list, spell::function("`temper`.pairsOf")},
    {op::map_to_list_with, spell::function("`temper`.mapEntries")},
    {op::map_for_each, spell::function("`temper`.forEachEntry")},
    {op::map_builder_new, spell::function("new `Map`")},
    {op::map_builder_set, spell::method(".set")},
    {op::map_builder_remove, spell::function("`temper`.remove")},
    {op::map_builder_clear, spell::method(".clear")},

    {op::queue_new, spell::pattern("[]")},
    {op::queue_add, spell::method(".push")},
    {op::queue_is_empty, spell::pattern("$.0.length === 0", prec::comparison)},
    {op::queue_remove_first, spell::function("`temper`.removeFirst")},
    {op::bit_vector_new, spell::function("new `temper`.BitVector")},
    {op::bit_vector_get, spell::method(".get")},
    {op::bit_vector_set, spell::method(".set")},

    {op::generator_new, spell::function("`temper`.generatorOf")},
    {op::safe_generator_new, spell::function("`temper`.generatorOf")},
    {op::generator_next, spell::function("`temper`.next")},
    {op::generator_next_safe, spell::function("`temper`.next")},
    {op::generator_done, spell::function("`temper`.isDone")},
    {op::generator_close, spell::function("`temper`.close")},
    {op::value_result_new, spell::function("`temper`.valueResult")},
    {op::value_result_value, spell::pattern("$.0.value")},
    {op::done_result, spell::function("`temper`.doneResult")},

    {op::promise_builder_new, spell::function("new `temper`.PromiseBuilder")},
    {op::promise_builder_promise, spell::pattern("$.0.promise")},
    {op::promise_builder_complete, spell::method(".complete")},
    {op::promise_builder_break, spell::method(".breakPromise")},
    {op::promise_wait, spell::function("`temper`.waitFor")},
    {op::promise_result, spell::function("`temper`.resultOf")},
    {op::async_start, spell::function("`temper`.launch")},
    {op::async_drain, spell::function("`temper`.drain")},

    {op::cell_new, spell::function("new `temper`.Cell")},
    {op::cell_empty, spell::function("new `temper`.Cell")},
    {op::cell_get, spell::pattern("$.0.value")},
    {op::cell_set, spell::pattern("$.0.value = $1", prec::lowest)},

    {op::empty, spell::function("`temper`.empty")},
    {op::any_eq, spell::function("`temper`.same")},
    {op::function_alias, spell::function("`temper`.functionAlias")},
    {op::log, spell::function("`console`.log")},
    {op::console_named, spell::function("`temper`.consoleNamed")},
    {op::console_log, spell::method(".log")},
    {op::date_new, spell::function("`temper`.dateOf")},
    {op::date_year, spell::method(".getUTCFullYear")},
    {op::date_month, spell::pattern("$.0.getUTCMonth() + 1", prec::additive)},
    {op::date_day, spell::method(".getUTCDate")},
    {op::date_today, spell::function("`temper`.today")},
    {op::http_send, spell::function("`temper`.httpSend")},
    {op::http_status, spell::pattern("$.0.status")},
    {op::http_content_type, spell::pattern("$.0.contentType")},
    {op::http_body, spell::function("`temper`.httpBody")},
    {op::http_headers, spell::pattern("$.0.headers")},
    {op::http_bytes, spell::function("`temper`.httpBytes")},
};

/// A pattern that gives null or `undefined` where the operation bubbles, or nothing.
constexpr std::string_view null_twin(op id) {
  switch (id) {
    case op::string_to_int32: return "`temper`.parseInt32OrNull$($0$,$1$)";
    case op::string_to_int64: return "`temper`.parseInt64OrNull$($0$,$1$)";
    case op::string_to_float64: return "`temper`.parseFloat64OrNull($0)";
    case op::bytes_to_string: return "`temper`.decodeUtf8OrNull$($0$,$1$,$2$)";
    case op::map_get: return "$.0.get($1)";
    default: return "";
  }
}

}  // namespace tempest::js
