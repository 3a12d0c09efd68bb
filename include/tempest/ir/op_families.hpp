// Questions about operations. Only these depend on the order of `op`. None holds for an unchecked operation unless it
// says so: ask it of `general_op(id)`.
#pragma once

#include <array>
#include <optional>

#include <tempest/ir/ops.hpp>

namespace tempest {

namespace detail {
constexpr bool is_among(op id, op first, op last) { return id >= first && id <= last; }
}  // namespace detail

constexpr bool is_only_for_passes(op id) { return index_of(id) >= source_op_count; }
constexpr bool is_unchecked(op id) { return index_of(id) >= first_unchecked_op; }

/// The operations that a target need not spell, in groups. It has all of a group, or none.
enum class op_group : word {
  none,
  catching,
  causes,
  failure_notes,
  float_bits,
  number_casts,  ///< A target has the two casts of each sized number that it has.
  bytes,
  enums,
  sets,
  places,
  process,
  // No target has the rest.
  numbers,
  enum_lookups,
  derived,
};

/// The first operation of each group but `none`.
inline constexpr std::array group_starts{
    op::caught,       op::error_cause,     op::note_failure, op::float64_to_bits, op::int8_from_int32,
    op::bytes_length, op::enum_case,       op::set_new,      op::array_new,       op::process_arguments,
    op::number_add,   op::enum_from_value, op::value_eq};

constexpr bool is_optional(op id) { return id >= group_starts.front() && !is_only_for_passes(id); }

constexpr op_group group_of(op id) {
  if (!is_optional(id)) return op_group::none;
  word count = 0;
  for (op const start : group_starts) count += start <= id ? 1U : 0U;
  return op_group{count};
}

constexpr bool is_on_booleans(op id) { return detail::is_among(id, op::boolean_not, op::boolean_to_string); }
constexpr bool is_on_int32(op id) { return detail::is_among(id, op::int32_add, op::int32_to_float64); }
constexpr bool is_on_int64(op id) { return detail::is_among(id, op::int64_add, op::int64_to_float64_unsafe); }
constexpr bool is_on_floats(op id) { return detail::is_among(id, op::float64_add, op::float64_to_int64_unsafe); }
/// Those that take a String first, and `string_begin`.
constexpr bool is_on_strings(op id) { return detail::is_among(id, op::string_eq, op::string_to_float64); }
constexpr bool is_on_indices(op id) { return detail::is_among(id, op::index_eq, op::index_compare); }
constexpr bool is_on_string_builders(op id) {
  return detail::is_among(id, op::string_builder_new, op::string_builder_to_string);
}
/// Those that take a `Listed` first, and so change no list.
constexpr bool is_on_listed(op id) { return detail::is_among(id, op::list_length, op::list_sorted); }
constexpr bool is_on_lists(op id) {
  return detail::is_among(id, op::list_length, op::list_builder_splice) || id == op::list_builder_fill;
}
constexpr bool is_on_maps(op id) { return detail::is_among(id, op::map_new, op::map_builder_clear); }
constexpr bool is_on_queues(op id) { return detail::is_among(id, op::queue_new, op::queue_remove_first); }
constexpr bool is_on_bit_vectors(op id) { return detail::is_among(id, op::bit_vector_new, op::bit_vector_set); }
constexpr bool is_on_generators(op id) { return detail::is_among(id, op::generator_new, op::done_result); }
constexpr bool is_on_promises(op id) { return detail::is_among(id, op::promise_builder_new, op::async_drain); }

static_assert(index_of(op::int64_max) - index_of(op::int64_add) == index_of(op::int32_max) - index_of(op::int32_add));

/// An Int64 operation from `int64_add` to `int64_max` as the Int32 one of the same name. Others give themselves.
constexpr op as_int32(op id) {
  if (!detail::is_among(id, op::int64_add, op::int64_max)) return id;
  return op{index_of(id) - index_of(op::int64_add) + index_of(op::int32_add)};
}

/// The reverse of `as_int32`.
constexpr op as_int64(op id) {
  if (!detail::is_among(id, op::int32_add, op::int32_max)) return id;
  return op{index_of(id) - index_of(op::int32_add) + index_of(op::int64_add)};
}

/// The operators that give an integer from integers of either size: `+` to `>>>`.
constexpr bool is_integer_arithmetic(op id) { return detail::is_among(as_int32(id), op::int32_add, op::int32_ushr); }
/// A quotient or a remainder of integers.
constexpr bool is_division(op id) { return detail::is_among(as_int32(id), op::int32_div, op::int32_rem_nonzero); }
constexpr bool is_remainder(op id) { return as_int32(id) == op::int32_rem || as_int32(id) == op::int32_rem_nonzero; }
/// `~`, `&`, `|` and `^`.
constexpr bool is_bitwise(op id) { return detail::is_among(as_int32(id), op::int32_not, op::int32_xor); }
constexpr bool is_shift(op id) { return detail::is_among(as_int32(id), op::int32_shl, op::int32_ushr); }
constexpr bool is_wrap(op id) { return id == op::int32_wrap || id == op::int64_wrap; }

/// Whether, with unbounded integers, its operands need not be wrapped so long as its result is.
constexpr bool is_modular(op id) {
  return is_integer_arithmetic(id) && !is_division(id) && as_int32(id) != op::int32_shr;
}

/// What a comparison asks of its first operand.
enum class relation : word { eq, ne, lt, le, gt, ge };

/// Holds just where `asked` does not. Every order is total, so there always is one.
constexpr relation opposite_of(relation asked) {
  using enum relation;
  return std::array{ne, eq, ge, gt, le, lt}[index_of(asked)];
}

/// Gives the same answer with the operands swapped.
constexpr relation mirror_of(relation asked) {
  using enum relation;
  return std::array{eq, ne, gt, ge, lt, le}[index_of(asked)];
}

struct comparison {
  op family;  ///< The `eq` of the type that it compares.
  relation asked;

  constexpr op id() const { return op{index_of(family) + index_of(asked)}; }
};

constexpr std::optional<comparison> as_comparison(op id) {
  if (id == op::boolean_eq) return comparison{op::boolean_eq, relation::eq};
  if (id == op::boolean_ne) return comparison{op::boolean_eq, relation::ne};
  for (op const family : {op::int32_eq, op::int64_eq, op::float64_eq, op::string_eq, op::index_eq}) {
    word const offset = index_of(id) - index_of(family);
    if (offset <= index_of(relation::ge)) return comparison{family, relation{offset}};
  }
  return std::nullopt;
}

constexpr bool is_float_comparison(op id) { return detail::is_among(id, op::float64_eq, op::float64_ge); }

/// The comparison that gives the other answer. Other operations give themselves.
constexpr op opposite_of(op id) {
  std::optional<comparison> const found = as_comparison(id);
  return found ? comparison{found->family, opposite_of(found->asked)}.id() : id;
}

}  // namespace tempest
