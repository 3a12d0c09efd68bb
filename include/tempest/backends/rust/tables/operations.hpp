// How Rust spells core's operations.
//
// An operand without a letter is passed by value. The letters are:
//
//     t  by value, and with a type that Rust can see    b  borrowed, a string as anything that gives a `&str`
//     p  a receiver, which Rust borrows by itself       e  borrowed at exactly its own type
//     s  a `&str` or a `&[u8]`     k  a map's key     l  a slice     f  a closure over borrowed items     g  one that
//     folds them
#pragma once

#include <tempest/backends/rust/tables/optional_forms.hpp>
#include <tempest/emit/common_rows.hpp>

namespace tempest::rust {

// `as` claims a low precedence, because Rust misreads `a as i32 < b`.
inline constexpr op_row operators[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::infix("==", prec::comparison)},
    {op::boolean_ne, spell::infix("!=", prec::comparison)},
    {op::boolean_compare, spell::function("`compare`")},
    {op::boolean_to_string, spell::pattern("$.0.to_string()")},

    {op::int32_add, spell::pattern("$.t0.wrapping_add($1)")},
    {op::int32_sub, spell::pattern("$.t0.wrapping_sub($1)")},
    {op::int32_mul, spell::pattern("$.t0.wrapping_mul($1)")},
    {op::int32_div, spell::function("`int32`::div")},
    {op::int32_rem, spell::function("`int32`::rem")},
    {op::int32_div_nonzero, spell::pattern("$.t0.wrapping_div($1)")},
    {op::int32_rem_nonzero, spell::pattern("$.t0.wrapping_rem($1)")},
    {op::int32_neg, spell::pattern("$.t0.wrapping_neg()")},
    {op::int32_not, spell::prefix("!")},
    {op::int32_shl, spell::function("`int32`::shl")},
    {op::int32_shr, spell::function("`int32`::shr")},
    {op::int32_ushr, spell::function("`int32`::ushr")},
    {op::int32_compare, spell::function("`compare`")},
    {op::int32_min, spell::function("i32::min")},
    {op::int32_max, spell::function("i32::max")},
    {op::int32_to_string, spell::pattern("$.t0.to_string()")},
    {op::int32_to_string_radix, spell::function("`int32`::to_string")},
    {op::int32_signum, spell::pattern("$.t0.signum()")},
    {op::int32_to_int64, spell::function("i64::from")},
    {op::int32_to_float64, spell::function("f64::from")},

    {op::int64_add, spell::pattern("$.t0.wrapping_add($1)")},
    {op::int64_sub, spell::pattern("$.t0.wrapping_sub($1)")},
    {op::int64_mul, spell::pattern("$.t0.wrapping_mul($1)")},
    {op::int64_div, spell::function("`int64`::div")},
    {op::int64_rem, spell::function("`int64`::rem")},
    {op::int64_div_nonzero, spell::pattern("$.t0.wrapping_div($1)")},
    {op::int64_rem_nonzero, spell::pattern("$.t0.wrapping_rem($1)")},
    {op::int64_neg, spell::pattern("$.t0.wrapping_neg()")},
    {op::int64_not, spell::prefix("!")},
    {op::int64_shl, spell::function("`int64`::shl")},
    {op::int64_shr, spell::function("`int64`::shr")},
    {op::int64_ushr, spell::function("`int64`::ushr")},
    {op::int64_compare, spell::function("`compare`")},
    {op::int64_min, spell::function("i64::min")},
    {op::int64_max, spell::function("i64::max")},
    {op::int64_to_string, spell::pattern("$.t0.to_string()")},
    {op::int64_to_string_radix, spell::function("`int64`::to_string")},
    {op::int64_to_int32, spell::function("`int64`::to_int32")},
    {op::int64_to_int32_unsafe, spell::pattern("$-0 as i32", prec::coalesce)},
    {op::int64_to_float64, spell::function("`int64`::to_float64")},
    {op::int64_to_float64_unsafe, spell::pattern("$-0 as f64", prec::coalesce)},

    {op::float64_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::float64_pow, spell::pattern("$.t0.powf($1)")},
    {op::float64_atan2, spell::pattern("$.t0.atan2($1)")},
    {op::float64_div, spell::function("`float64`::div")},
    {op::float64_rem, spell::function("`float64`::rem")},
    {op::float64_eq, spell::function("`float64`::eq")},
    {op::float64_ne, spell::function("`float64`::ne")},
    {op::float64_lt, spell::function("`float64`::lt")},
    {op::float64_le, spell::function("`float64`::le")},
    {op::float64_gt, spell::function("`float64`::gt")},
    {op::float64_ge, spell::function("`float64`::ge")},
    {op::float64_compare, spell::function("`float64`::compare")},
    {op::float64_min, spell::function("`float64`::min")},
    {op::float64_max, spell::function("`float64`::max")},
    {op::float64_round, spell::function("`float64`::round")},
    {op::float64_sign, spell::function("`float64`::sign")},
    {op::float64_near, spell::function("`float64`::near")},
    {op::float64_to_string, spell::function("`float64`::to_string")},
    {op::float64_to_int32, spell::function("`float64`::to_int32")},
    {op::float64_to_int64, spell::function("`float64`::to_int64")},
    {op::float64_abs, spell::pattern("$.t0.abs()")},
    {op::float64_acos, spell::pattern("$.t0.acos()")},
    {op::float64_asin, spell::pattern("$.t0.asin()")},
    {op::float64_atan, spell::pattern("$.t0.atan()")},
    {op::float64_ceil, spell::pattern("$.t0.ceil()")},
    {op::float64_cos, spell::pattern("$.t0.cos()")},
    {op::float64_cosh, spell::pattern("$.t0.cosh()")},
    {op::float64_exp, spell::pattern("$.t0.exp()")},
    {op::float64_expm1, spell::pattern("$.t0.exp_m1()")},
    {op::float64_floor, spell::pattern("$.t0.floor()")},
    {op::float64_log, spell::pattern("$.t0.ln()")},
    {op::float64_log10, spell::pattern("$.t0.log10()")},
    {op::float64_log1p, spell::pattern("$.t0.ln_1p()")},
    {op::float64_sin, spell::pattern("$.t0.sin()")},
    {op::float64_sinh, spell::pattern("$.t0.sinh()")},
    {op::float64_sqrt, spell::pattern("$.t0.sqrt()")},
    {op::float64_tan, spell::pattern("$.t0.tan()")},
    {op::float64_tanh, spell::pattern("$.t0.tanh()")},
    {op::float64_to_int32_unsafe, spell::pattern("$-0 as i32", prec::coalesce)},
    {op::float64_to_int64_unsafe, spell::pattern("$-0 as i64", prec::coalesce)},

    {op::string_eq, spell::pattern("$<s0 == $<s1", prec::comparison)},
    {op::string_ne, spell::pattern("$<s0 != $<s1", prec::comparison)},
    {op::string_lt, spell::pattern("$<s0 < $<s1", prec::comparison)},
    {op::string_le, spell::pattern("$<s0 <= $<s1", prec::comparison)},
    {op::string_gt, spell::pattern("$<s0 > $<s1", prec::comparison)},
    {op::string_ge, spell::pattern("$<s0 >= $<s1", prec::comparison)},
    {op::string_compare, spell::pattern("`compare`$($s0$,$s1$)")},
    {op::index_compare, spell::function("`compare`")},
};

inline constexpr op_row connections[] = {
    {op::string_begin, spell::pattern("0", prec::number)},
    {op::string_end, spell::pattern("$.p0.len()")},
    {op::string_is_empty, spell::pattern("$.p0.is_empty()")},
    {op::string_get, spell::pattern("`string`::get$($b0$,$1$)")},
    {op::string_has_index, spell::pattern("`string`::has_index$($b0$,$1$)")},
    {op::string_next, spell::pattern("`string`::next$($b0$,$1$)")},
    {op::string_prev, spell::pattern("`string`::prev$($b0$,$1$)")},
    {op::string_step, spell::pattern("`string`::step$($b0$,$1$,$2$)")},
    {op::string_count_between, spell::pattern("`string`::count_between$($b0$,$1$,$2$)")},
    {op::string_has_at_least, spell::pattern("`string`::has_at_least$($b0$,$1$,$2$,$3$)")},
    {op::string_slice, spell::pattern("`string`::slice$($b0$,$1$,$2$)")},
    {op::string_index_of, spell::pattern("`string`::index_of$($b0$,$b1$,$2$)")},
    {op::string_split, spell::pattern("`string`::split$($b0$,$b1$)")},
    {op::string_from_code_point, spell::pattern("`string`::from_code_point$($0$)")},
    {op::string_from_code_points, spell::pattern("`string`::from_code_points$($b0$)")},
    {op::string_to_int32, spell::pattern("`int32`::parse$($b0$,$1$)")},
    {op::string_to_int64, spell::pattern("`int64`::parse$($b0$,$1$)")},
    {op::string_to_float64, spell::pattern("`float64`::parse$($b0$)")},
    {op::index_none, spell::pattern("`NoStringIndex`")},
    {op::string_builder_new, spell::pattern("`string_builder`::new()")},
    {op::string_builder_append, spell::pattern("`string_builder`::append$($b0$,$b1$)")},
    {op::string_builder_append_code_point, spell::pattern("`string_builder`::append_code_point$($b0$,$1$)")},
    {op::string_builder_append_between, spell::pattern("`string_builder`::append_between$($b0$,$b1$,$2$,$3$)")},
    {op::string_builder_end, spell::pattern("`string_builder`::end$($b0$)")},
    {op::string_builder_clear, spell::pattern("`string_builder`::clear$($b0$)")},
    {op::string_builder_to_string, spell::pattern("`string_builder`::to_string$($b0$)")},

    {op::list_length, spell::pattern("`list`::length$($b0$)")},
    {op::list_is_empty, spell::pattern("`list`::is_empty$($b0$)")},
    {op::list_get, spell::pattern("`list`::get$($b0$,$1$)")},
    {op::list_get_or, spell::pattern("`list`::get_or$($b0$,$1$,$2$)")},
    {op::list_slice, spell::pattern("`list`::slice$($b0$,$1$,$2$)")},
    {op::list_to_list, spell::pattern("`list`::to_list$($b0$)")},
    {op::list_to_builder, spell::pattern("`list`::to_builder$($b0$)")},
    {op::list_map, spell::pattern("`list`::map$($b0$,$f1$)")},
    {op::list_filter, spell::pattern("`list`::filter$($b0$,$f1$)")},
    {op::list_reduce, spell::pattern("`list`::reduce$($b0$,$g1$)")},
    {op::list_reduce_from, spell::pattern("`list`::reduce_from$($b0$,$t1$,$2$,$g3$)")},
    {op::list_join, spell::pattern("`list`::join$($b0$,$b1$,$f2$)")},
    {op::list_sorted, spell::pattern("`list`::sorted$($b0$,$f1$)")},
    {op::list_builder_new, spell::pattern("`list_builder`::new::<$T>()")},
    {op::list_builder_add, spell::pattern("`list_builder`::add$($b0$,$1$)")},
    {op::list_builder_insert, spell::pattern("`list_builder`::insert$($b0$,$1$,$2$)")},
    {op::list_builder_add_all, spell::pattern("`list_builder`::add_all$($b0$,$b1$)")},
    {op::list_builder_insert_all, spell::pattern("`list_builder`::insert_all$($b0$,$b1$,$2$)")},
    {op::list_builder_set, spell::pattern("`list_builder`::set$($b0$,$1$,$2$)")},
    {op::list_builder_remove_last, spell::pattern("`list_builder`::remove_last$($b0$)")},
    {op::list_builder_clear, spell::pattern("`list_builder`::clear$($b0$)")},
    {op::list_builder_reverse, spell::pattern("`list_builder`::reverse$($b0$)")},
    {op::list_builder_sort, spell::pattern("`list_builder`::sort$($b0$,$f1$)")},
    {op::list_builder_splice, spell::pattern("`list_builder`::splice$($b0$,$1$,$2$,$b3$)")},

    {op::pair_new, spell::pattern("$($0$,$1$)")},
    {op::pair_key, spell::pattern("$.p0.0")},
    {op::pair_value, spell::pattern("$.p0.1")},
    {op::map_new, spell::pattern("`Map`::new($l0)")},
    {op::map_length, spell::pattern("$.p0.length()")},
    {op::map_has, spell::pattern("$.p0.has$($k1$)")},
    {op::map_get, spell::pattern("$.p0.get$($k1$)")},
    {op::map_get_or, spell::pattern("$.p0.get_or$($k1$,$2$)")},
    {op::map_keys, spell::pattern("$.p0.keys()")},
    {op::map_values, spell::pattern("$.p0.values()")},
    {op::map_to_map, spell::pattern("$.p0.to_map()")},
    {op::map_to_builder, spell::pattern("$.p0.to_builder()")},
    {op::map_to_list, spell::pattern("$.p0.to_list()")},
    {op::map_to_list_with, spell::pattern("$.p0.to_list_with$($f1$)")},
    {op::map_for_each, spell::pattern("$.p0.for_each$($f1$)")},
    {op::map_builder_new, spell::pattern("`MapBuilder`::<$T, $U>::new()")},
    {op::map_builder_set, spell::pattern("$.p0.set$($1$,$2$)")},
    {op::map_builder_remove, spell::pattern("$.p0.remove$($k1$)")},
    {op::map_builder_clear, spell::pattern("$.p0.clear()")},
    {op::queue_new, spell::pattern("`Queue`::<$T>::new()")},
    {op::queue_add, spell::pattern("$.p0.add$($1$)")},
    {op::queue_is_empty, spell::pattern("$.p0.is_empty()")},
    {op::queue_remove_first, spell::pattern("$.p0.remove_first()")},
    {op::bit_vector_new, spell::function("`BitVector`::new")},
    {op::bit_vector_get, spell::pattern("$.p0.get$($1$)")},
    {op::bit_vector_set, spell::pattern("$.p0.set$($1$,$2$)")},

    {op::generator_new, spell::pattern("`Generator`::new($0)")},
    {op::safe_generator_new, spell::pattern("`SafeGenerator`::new($0)")},
    {op::generator_next, spell::pattern("$.p0.resume()")},
    {op::generator_next_safe, spell::pattern("$.p0.resume()")},
    {op::generator_done, spell::pattern("$.p0.done()")},
    {op::generator_close, spell::pattern("$.p0.close()")},
    {op::value_result_new, spell::pattern("`ValueResult`($t0)")},
    {op::value_result_value, spell::pattern("$.p0.0")},
    {op::done_result, spell::pattern("`DoneResult`::<$T>::new()")},
    {op::promise_builder_new, spell::pattern("`PromiseBuilder`::<$T>::new()")},
    {op::promise_builder_promise, spell::pattern("$.p0.promise()")},
    {op::promise_builder_complete, spell::pattern("$.p0.complete$($1$)")},
    {op::promise_builder_break, spell::pattern("$.p0.break_promise()")},
    {op::promise_wait, spell::pattern("$.p0.park()")},
    {op::promise_result, spell::pattern("$.p0.result()")},
    {op::async_start, spell::pattern("`start_async`($0)")},
    {op::async_drain, spell::pattern("`AsyncRunner`.run_all_blocking()")},

    {op::cell_new, spell::pattern("`Cell`::new($t0)")},
    {op::cell_empty, spell::pattern("`Cell`::<$T>::empty()")},
    {op::cell_get, spell::pattern("$.p0.get()")},
    {op::cell_set, spell::pattern("$.p0.set$($1$)")},
    {op::empty, spell::pattern("()")},
    {op::any_eq, spell::pattern("`same`$($e0$,$e1$)")},
    {op::function_alias, spell::pattern("`function`::alias$($0$,$1$)")},
    {op::log, spell::pattern("`log`$($b0$)")},
    {op::console_named, spell::pattern("`Console`::named$($b0$)")},
    {op::console_log, spell::pattern("$.p0.log$($b1$)")},
    {op::date_new, spell::function("`Date`::new")},
    {op::date_year, spell::pattern("$.p0.year()")},
    {op::date_month, spell::pattern("$.p0.month()")},
    {op::date_day, spell::pattern("$.p0.day()")},
    {op::date_today, spell::pattern("`Date`::today()")},
    {op::http_send, spell::function("`net`::send")},
    {op::http_status, spell::pattern("$.p0.status")},
    {op::http_content_type, spell::pattern("$.p0.content_type")},
    {op::http_body, spell::pattern("$.p0.body")},
    {op::http_headers, spell::pattern("$.p0.headers()")},
    {op::http_bytes, spell::pattern("$.p0.bytes()")},
};

inline constexpr op_table const& operation_table =
    table_of<operators, connections, optional_operations, common_rows::order, common_rows::equality,
             common_rows::bitwise, common_rows::float_arithmetic, common_rows::enum_tests>;

/// For each operation, the letter of each operand, or 0.
inline constexpr auto operand_letters = [] {
  std::array<std::array<char, 5>, op_count> letters{};
  for (op_row const& row : operation_table) {
    std::string_view const text = row.how.text;
    for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
      at = text.find_first_of("01234TUVR(,)", at);
      bool const has_letter = text[at] >= '0' && text[at] <= '4' && text[at - 1] >= 'a' && text[at - 1] <= 'z';
      if (has_letter) letters[index_of(row.id)][static_cast<std::size_t>(text[at] - '0')] = text[at - 1];
    }
  }
  return letters;
}();

/// Whether its row gives a `String`, not yet shared.
constexpr bool gives_buffer(op id) {
  using enum op;
  return id == boolean_to_string || id == int32_to_string || id == int32_to_string_radix || id == int64_to_string ||
         id == int64_to_string_radix || id == float64_to_string || id == string_builder_to_string || id == list_join;
}

/// Whether its row gives a `&str` or a `&[u8]` within its first operand.
constexpr bool gives_slice(op id) {
  return id == op::string_slice || id == op::bytes_slice || id == op::bytes_from_string;
}

/// Whether its row names a part of its operand.
constexpr bool gives_part(op id) {
  using enum op;
  return id == pair_key || id == pair_value || id == value_result_value || id == http_status ||
         id == http_content_type || id == http_body;
}

}  // namespace tempest::rust
