// Core's operations: the operators, and every function that a target's runtime supplies.
#pragma once

#include <tempest/support/word.hpp>

namespace tempest {

/// Each means the same on every target. `op_catalogue` has the signatures, in the same order.
enum class op : word {
  // Booleans. Every `compare` gives -1, 0 or 1.
  boolean_not,
  boolean_eq,
  boolean_ne,
  boolean_compare,
  boolean_to_string,

  // Int32: results wrap, division truncates, and shift counts are taken modulo 32.
  int32_add,
  int32_sub,
  int32_mul,
  int32_div,
  int32_rem,
  /// The divisor is known not to be zero; it may be -1.
  int32_div_nonzero,
  int32_rem_nonzero,
  int32_neg,
  int32_not,
  int32_and,
  int32_or,
  int32_xor,
  int32_shl,
  int32_shr,
  int32_ushr,
  int32_eq,
  int32_ne,
  int32_lt,
  int32_le,
  int32_gt,
  int32_ge,
  int32_compare,
  int32_min,
  int32_max,
  int32_to_string,
  /// Panics with `radix R is not in 2..36`.
  int32_to_string_radix,
  int32_signum,
  int32_to_int64,
  int32_to_float64,

  // Int64: results wrap, division truncates, and shift counts are taken modulo 64.
  int64_add,
  int64_sub,
  int64_mul,
  int64_div,
  int64_rem,
  /// The divisor is known not to be zero; it may be -1.
  int64_div_nonzero,
  int64_rem_nonzero,
  int64_neg,
  int64_not,
  int64_and,
  int64_or,
  int64_xor,
  int64_shl,
  int64_shr,
  int64_ushr,
  int64_eq,
  int64_ne,
  int64_lt,
  int64_le,
  int64_gt,
  int64_ge,
  int64_compare,
  int64_min,
  int64_max,
  int64_to_string,
  /// Panics with `radix R is not in 2..36`.
  int64_to_string_radix,
  int64_to_int32,
  /// Wraps.
  int64_to_int32_unsafe,
  /// Bubbles beyond 2^53 - 1 either way.
  int64_to_float64,
  int64_to_float64_unsafe,

  // Float64: totally ordered, with -0.0 below 0.0, and NaN equal to itself and above infinity.
  float64_add,
  float64_sub,
  float64_mul,
  /// A zero divisor bubbles.
  float64_div,
  float64_rem,
  float64_div_nonzero,
  float64_rem_nonzero,
  /// C's `pow`, special cases included.
  float64_pow,
  float64_neg,
  float64_eq,
  float64_ne,
  float64_lt,
  float64_le,
  float64_gt,
  float64_ge,
  float64_compare,
  /// NaN if either is; -0.0 is below 0.0.
  float64_min,
  float64_max,
  float64_atan2,
  float64_abs,
  float64_acos,
  float64_asin,
  float64_atan,
  float64_ceil,
  float64_cos,
  float64_cosh,
  float64_exp,
  float64_expm1,
  float64_floor,
  float64_log,
  float64_log10,
  float64_log1p,
  /// Ties go upward; a zero result keeps its sign.
  float64_round,
  /// Zeros and NaN give themselves.
  float64_sign,
  float64_sin,
  float64_sinh,
  float64_sqrt,
  float64_tan,
  float64_tanh,
  /// The last two are the relative and the absolute tolerance.
  float64_near,
  float64_to_string,
  float64_to_int32,
  /// Saturates; NaN gives 0.
  float64_to_int32_unsafe,
  /// Bubbles beyond 2^53 - 1 either way.
  float64_to_int64,
  float64_to_int64_unsafe,

  // Strings: ordered by code point. An index past the end counts as the end, except that `string_get` panics.
  string_eq,
  string_ne,
  string_lt,
  string_le,
  string_gt,
  string_ge,
  string_compare,
  string_begin,
  string_end,
  string_is_empty,
  string_get,
  string_has_index,
  string_next,
  string_prev,
  string_step,
  string_count_between,
  string_has_at_least,
  string_slice,
  string_index_of,
  string_split,
  /// Takes `+` or `-`, and blanks, tabs, CR and LF on both sides. A radix outside 2..36 bubbles.
  string_to_int32,
  string_to_int64,
  /// A JSON number, `NaN` or a signed `Infinity`, amid the same whitespace. Overflow gives an infinity.
  string_to_float64,
  string_from_code_point,
  string_from_code_points,

  // String indices: `T` is StringIndex or StringIndexOption.
  index_none,
  index_eq,
  index_ne,
  index_lt,
  index_le,
  index_gt,
  index_ge,
  index_compare,

  // String builders.
  string_builder_new,
  string_builder_append,
  string_builder_append_code_point,
  string_builder_append_between,
  string_builder_end,
  string_builder_clear,
  string_builder_to_string,

  // Lists. A `Listed` operand may be a List or a ListBuilder, unconverted. A callback walks the contents as they were.
  list_length,
  list_is_empty,
  /// Panics with `index I out of bounds for length N`, as every bounds check does.
  list_get,
  list_get_or,
  list_slice,
  list_to_list,
  list_to_builder,
  list_map,
  list_filter,
  list_reduce,
  /// Starts at the index given.
  list_reduce_from,
  list_join,
  /// Stable.
  list_sorted,
  list_builder_new,
  list_builder_add,
  list_builder_insert,
  list_builder_add_all,
  list_builder_insert_all,
  list_builder_set,
  /// An empty one panics with index -1.
  list_builder_remove_last,
  list_builder_clear,
  list_builder_reverse,
  /// Sorts a copy, then stores it; panics with `list changed while sorting` if the length changed.
  list_builder_sort,
  list_builder_splice,

  // Pairs and maps, in insertion order. A `Mapped` operand may be a Map or a MapBuilder, unconverted.
  pair_new,
  pair_key,
  pair_value,
  map_new,
  map_length,
  map_has,
  map_get,
  map_get_or,
  map_keys,
  map_values,
  map_to_map,
  map_to_builder,
  map_to_list,
  map_to_list_with,
  map_for_each,
  map_builder_new,
  map_builder_set,
  map_builder_remove,
  map_builder_clear,

  // Queues and bit vectors.
  queue_new,
  queue_add,
  queue_is_empty,
  queue_remove_first,
  bit_vector_new,
  bit_vector_get,
  bit_vector_set,

  // Generators. One that has finished, failed or been closed, or is running, gives a DoneResult.
  /// Each `next` calls the function, until that gives a DoneResult or bubbles; then it is dropped.
  generator_new,
  safe_generator_new,
  generator_next,
  generator_next_safe,
  /// True once a `next` has found the end or failed, or after `generator_close`.
  generator_done,
  generator_close,
  value_result_new,
  value_result_value,
  done_result,

  // Promises and turns. Blocks run one at a time, first in, first out.
  promise_builder_new,
  promise_builder_promise,
  promise_builder_complete,
  promise_builder_break,
  /// Parks the running block at its next yield until the promise settles. If it has, that yield only requeues it.
  promise_wait,
  /// Bubbles unless the promise was completed.
  promise_result,
  /// Queues a block. One that yields without `promise_wait` goes to the back of the queue.
  async_start,
  /// Runs blocks until none is queued and no request is in flight.
  async_drain,

  // Cells.
  cell_new,
  /// It is set before it is read.
  cell_empty,
  cell_get,
  cell_set,

  // The rest of core, and what std needs of its host.
  empty,
  /// Compares by value nulls, Booleans, strings, dates, and numbers of any two types, where -0.0 equals only itself.
  /// Compares Lists, Maps, Pairs and generator results by their contents, in order. Compares all else by identity.
  any_eq,
  /// A function that does what the first operand does, and that `any_eq` takes for the second. That is another
  /// function, or a string or object that stands for one. The first is a `lambda` or a `function_ref`.
  function_alias,
  /// Writes a line to the current module's console.
  log,
  console_named,
  console_log,
  date_new,
  date_year,
  date_month,
  date_day,
  /// In UTC.
  date_today,
  /// Sends exactly one request, given its URL, method, body, the body's type and a time limit in milliseconds.
  /// Breaks the promise only if no reply comes.
  http_send,
  http_status,
  http_content_type,
  http_body,     ///< Null unless it is UTF-8.
  http_headers,  ///< Lines of `name: value`, with one code point for each byte.
  http_bytes,    ///< The body, with one code point for each byte.

  // Errors. A target has these if its rules say so, and a shared pass lowers them for the others.
  /// What the innermost handler round it is handling. It is taken on trust that this is a `T`, an error type.
  caught,
  /// `T` is Error. Programs use its getter `cause`.
  error_cause,
  error_set_cause,
  /// What to show the user if the bubble that comes next ends the run.
  note_failure,

  // The bits of floats, and IEEE 754's own division and comparisons. Every NaN gives the same bits.
  float64_to_bits,
  float64_from_bits,
  /// The bits of the nearest Float32.
  float64_to_bits32,
  float64_from_bits32,
  /// The nearest Float32; ties go to the even one.
  float64_round32,
  /// A zero divisor gives an infinity or NaN.
  float64_quotient,
  /// -0.0 equals 0.0, and NaN is neither equal to, below nor above anything.
  float64_equals,
  float64_below,
  float64_at_most,

  // Each sized number to and from the type that does its arithmetic. They wrap or round, and `number_convert` covers
  // them all.
  int8_from_int32,
  int8_to_int32,
  int16_from_int32,
  int16_to_int32,
  uint8_from_int32,
  uint8_to_int32,
  uint16_from_int32,
  uint16_to_int32,
  uint32_from_int32,
  uint32_to_int32,
  uint64_from_int64,
  uint64_to_int64,
  float32_from_float64,
  float32_to_float64,

  // Bytes. A Boolean operand says whether the most significant byte is first. An offset out of bounds panics.
  bytes_length,
  /// From 0 to 255.
  bytes_get,
  /// From 0 to 65,535.
  bytes_get16,
  bytes_get32,
  bytes_get64,
  bytes_get_float32,
  bytes_get_float64,
  /// From the first offset up to the second. Each is first brought within bounds, as for `list_slice`.
  bytes_slice,
  /// By unsigned bytes; a prefix comes first.
  bytes_compare,
  /// UTF-8.
  bytes_from_string,
  /// Takes offsets as `bytes_slice` does, and bubbles unless that slice is UTF-8. A byte-order mark stays.
  bytes_to_string,
  bytes_builder_new,
  bytes_builder_length,
  /// Adds the number's lowest byte.
  bytes_builder_add,
  bytes_builder_add16,
  bytes_builder_add32,
  bytes_builder_add64,
  bytes_builder_add_float32,
  bytes_builder_add_float64,
  bytes_builder_add_bytes,
  /// Replaces the byte at an offset by the number's lowest.
  bytes_builder_set,
  bytes_builder_to_bytes,

  // Enums: `T` is one.
  /// The case whose value is this literal. Reading a case's variable gives the same.
  enum_case,
  enum_value,
  enum_eq,
  enum_ne,

  // Sets, in insertion order. Their items are what a map's keys may be.
  set_new,
  set_length,
  set_has,
  /// An item that is there already keeps its place.
  set_add,
  /// Does nothing if the item is not there.
  set_remove,
  set_to_list,

  // Arrays and pointers. `U` is an array's length, and an index out of bounds panics.
  /// Its operand is a `list` node of just that many items.
  array_new,
  array_filled,
  array_get,
  array_set,
  /// Its operand is a read of a mutable variable or field, or an `array_get`, and stands for that place.
  address_of,
  pointer_get,
  pointer_set,

  // The process. Nothing can stand in for these, so a target that lacks them reports an error.
  /// Without the program's own name.
  process_arguments,
  /// From the standard input, with the LF that ends it. It is empty only at the end of the input.
  process_read_line,
  /// All that is left of the standard input.
  process_read_rest,
  /// Ends the process at once, with the number's lowest byte as its status. Nothing that was logged is lost.
  process_exit,

  // Numbers of any size: `T` is an integer type, Float32 or Float64. Integers wrap, and floats follow IEEE 754. A
  // shared pass lowers these, and all that follow, for every target.
  number_add,
  number_sub,
  number_mul,
  number_neg,
  number_eq,
  number_ne,
  number_lt,
  number_le,
  number_gt,
  number_ge,
  /// A Float32 is written as the Float64 that it equals.
  number_to_string,
  /// To any other number. Integers wrap. A float saturates, and NaN gives 0. A Float32 is rounded from a Float64.
  number_convert,
  /// To another number of the same size, with the same bits.
  number_reinterpret,
  /// Only of floats.
  float_div,
  /// Only of integers, like the rest. It truncates, and a zero divisor bubbles.
  integer_div,
  integer_rem,
  integer_not,
  integer_and,
  integer_or,
  integer_xor,
  /// The count is taken modulo the size in bits.
  integer_shl,
  /// Shifts in the sign of a signed integer, and zeros for an unsigned one.
  integer_shr,

  // Numbers of any size in bytes.
  bytes_read,
  bytes_builder_write,
  /// Replaces the bytes from an offset on, as when a length becomes known.
  bytes_builder_write_at,

  // What follows from an enum's cases.
  /// Bubbles if no case has the value.
  enum_from_value,
  /// The case's name in the IR.
  enum_name,

  // Derived from the parts of a plain value. Floats are in the total order, null comes first, and cases are in the
  // order of their values, or for a sum as declared.
  value_eq,
  value_compare,
  /// The same on every target, and for equal values.
  value_hash,

  // Only passes make the rest, and the validator refuses them in a source program.

  /// The value of the type that equals a loose operand but for a multiple of 2^32, or of 2^64.
  int32_wrap,
  int64_wrap,
  /// Adds an item to a builder so many times, or not at all if the count is negative.
  list_builder_fill,

  // Unchecked operations. Each does what a more general one does, and claims something: see `unchecked_ops`.
  int32_add_exact,
  int32_add_loose,
  int32_sub_exact,
  int32_sub_loose,
  int32_mul_exact,
  int32_mul_unsigned_zero,
  int32_mul_loose,
  int32_div_positive,
  int32_div_natural,
  int32_rem_positive,
  int32_rem_natural,
  int32_neg_exact,
  int32_neg_loose,
  int32_not_loose,
  int32_and_loose,
  int32_or_loose,
  int32_xor_loose,
  int32_shl_small,
  int32_shl_exact,
  int32_shl_loose,
  int32_shr_natural,
  int32_shr_small,
  int32_shr_natural_small,
  int32_ushr_exact,
  int32_ushr_loose,
  int64_add_exact,
  int64_add_loose,
  int64_sub_exact,
  int64_sub_loose,
  int64_mul_exact,
  int64_mul_loose,
  int64_div_positive,
  int64_div_natural,
  int64_rem_positive,
  int64_rem_natural,
  int64_neg_exact,
  int64_neg_loose,
  int64_not_loose,
  int64_and_loose,
  int64_or_loose,
  int64_xor_loose,
  int64_shl_small,
  int64_shl_exact,
  int64_shl_loose,
  int64_shr_natural,
  int64_shr_small,
  int64_shr_natural_small,
  int64_ushr_exact,
  int64_ushr_loose,
  int32_wrap_low,
  int32_wrap_high,
  int32_wrap_natural,
  int32_wrap_just_low,
  int32_wrap_just_high,
  int32_wrap_just_natural,
  float64_ieee_eq,
  float64_ieee_ne,
  float64_ieee_lt,
  float64_ieee_le,
  string_get_within,
  string_next_within,
  list_get_natural,
  list_get_within,
  list_builder_set_natural,
  list_builder_set_within,
  bit_vector_set_natural,
};

inline constexpr word source_op_count = index_of(op::int32_wrap), first_unchecked_op = index_of(op::int32_add_exact),
                      op_count = index_of(op::bit_vector_set_natural) + 1;

}  // namespace tempest
