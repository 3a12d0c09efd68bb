/* Core's operations. temper_core.h includes this, and has the rules of ownership. */
#ifndef TEMPER_OPERATIONS_H
#define TEMPER_OPERATIONS_H

#include "temper_core.h"

/* Booleans and integers: results wrap */

TEMPER_INLINE int32_t temper_boolean_compare(bool left, bool right) { return left - right; }
temper_string *temper_boolean_to_string(bool truth);

/* One definition serves both widths: temper_int32_add, temper_int64_add, and so on. */
#define TEMPER_INTEGERS(name, type, natural, mask)                                                                  \
  TEMPER_INLINE type name##_add(type left, type right) { return (type)((natural)left + (natural)right); }           \
  TEMPER_INLINE type name##_sub(type left, type right) { return (type)((natural)left - (natural)right); }           \
  TEMPER_INLINE type name##_mul(type left, type right) { return (type)((natural)left * (natural)right); }           \
  TEMPER_INLINE type name##_neg(type number) { return (type)(0 - (natural)number); }                                \
  TEMPER_INLINE type name##_shl(type number, int32_t by) { return (type)((natural)number << (by & (mask))); }       \
  TEMPER_INLINE type name##_shr(type number, int32_t by) { return number >> (by & (mask)); }                        \
  TEMPER_INLINE type name##_ushr(type number, int32_t by) { return (type)((natural)number >> (by & (mask))); }      \
  TEMPER_INLINE type name##_min(type left, type right) { return left < right ? left : right; }                      \
  TEMPER_INLINE type name##_max(type left, type right) { return left > right ? left : right; }                      \
  TEMPER_INLINE int32_t name##_compare(type left, type right) { return (left > right) - (left < right); }           \
  TEMPER_INLINE type name##_div_nonzero(type left, type right) {                                                    \
    return right == -1 ? name##_neg(left) : left / right;                                                           \
  }                                                                                                                 \
  TEMPER_INLINE type name##_rem_nonzero(type left, type right) { return right == -1 ? 0 : left % right; }           \
  TEMPER_INLINE bool name##_div(type left, type right, type *out) {                                                 \
    if (right != 0) *out = name##_div_nonzero(left, right);                                                         \
    return right != 0;                                                                                              \
  }                                                                                                                 \
  TEMPER_INLINE bool name##_rem(type left, type right, type *out) {                                                 \
    if (right != 0) *out = name##_rem_nonzero(left, right);                                                         \
    return right != 0;                                                                                              \
  }                                                                                                                 \
  temper_string *name##_to_string(type number);                                                                     \
  temper_string *name##_to_string_radix(type number, int32_t radix);

TEMPER_INTEGERS(temper_int32, int32_t, uint32_t, 31)
TEMPER_INTEGERS(temper_int64, int64_t, uint64_t, 63)

TEMPER_INLINE int32_t temper_int32_signum(int32_t number) { return temper_int32_compare(number, 0); }
bool temper_int64_to_int32(int64_t number, int32_t *out);
bool temper_int64_to_float64(int64_t number, double *out);

/* Float64: totally ordered, with -0.0 below 0.0, and NaN equal to itself and above infinity */

/* An integer that is ordered as the number is. */
TEMPER_INLINE int64_t temper_float64_rank(double number) {
  int64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return isnan(number) ? INT64_MAX : bits < 0 ? bits ^ INT64_MAX : bits;
}
TEMPER_INLINE bool temper_float64_lt(double left, double right) {
  return left < right || (!(left > right) && temper_float64_rank(left) < temper_float64_rank(right));
}
TEMPER_INLINE bool temper_float64_gt(double left, double right) { return temper_float64_lt(right, left); }
TEMPER_INLINE bool temper_float64_le(double left, double right) { return !temper_float64_lt(right, left); }
TEMPER_INLINE bool temper_float64_ge(double left, double right) { return !temper_float64_lt(left, right); }
TEMPER_INLINE bool temper_float64_eq(double left, double right) {
  return temper_float64_rank(left) == temper_float64_rank(right);
}
TEMPER_INLINE bool temper_float64_ne(double left, double right) { return !temper_float64_eq(left, right); }
TEMPER_INLINE int32_t temper_float64_compare(double left, double right) {
  return temper_int64_compare(temper_float64_rank(left), temper_float64_rank(right));
}
TEMPER_INLINE bool temper_float64_div(double left, double right, double *out) {
  if (right != 0) *out = left / right;
  return right != 0;
}
TEMPER_INLINE double temper_float64_min(double left, double right) {
  return isnan(right) || (!isnan(left) && temper_float64_lt(right, left)) ? right : left;
}
TEMPER_INLINE double temper_float64_max(double left, double right) {
  return temper_float64_lt(left, right) ? right : left;
}
bool temper_float64_rem(double left, double right, double *out);
double temper_float64_round(double number);
double temper_float64_sign(double number);
bool temper_float64_near(double left, double right, double relative, double absolute);
temper_string *temper_float64_to_string(double number);
bool temper_float64_to_int32(double number, int32_t *out);
bool temper_float64_to_int64(double number, int64_t *out);
int32_t temper_float64_to_int32_unsafe(double number);
int64_t temper_float64_to_int64_unsafe(double number);

/* Strings */

int32_t temper_string_compare(temper_string *left, temper_string *right);
int32_t temper_string_decode(temper_string *text, temper_index at);

TEMPER_INLINE bool temper_string_eq(temper_string *left, temper_string *right) {
  return left == right ||
         (left->length == right->length && memcmp(left->bytes, right->bytes, (size_t)left->length) == 0);
}
TEMPER_INLINE bool temper_string_ne(temper_string *left, temper_string *right) {
  return !temper_string_eq(left, right);
}
TEMPER_INLINE bool temper_string_lt(temper_string *left, temper_string *right) {
  return temper_string_compare(left, right) < 0;
}
TEMPER_INLINE bool temper_string_gt(temper_string *left, temper_string *right) { return temper_string_lt(right, left); }
TEMPER_INLINE bool temper_string_le(temper_string *left, temper_string *right) {
  return !temper_string_lt(right, left);
}
TEMPER_INLINE bool temper_string_ge(temper_string *left, temper_string *right) {
  return !temper_string_lt(left, right);
}
TEMPER_INLINE temper_index temper_string_end(temper_string *text) { return text->length; }
TEMPER_INLINE bool temper_string_is_empty(temper_string *text) { return text->length == 0; }
TEMPER_INLINE bool temper_string_has_index(temper_string *text, temper_index at) { return at < text->length; }
TEMPER_INLINE bool temper_is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }
TEMPER_INLINE int32_t temper_string_get(temper_string *text, temper_index at) {
  if (at >= text->length) temper_panic_bounds(at, text->length);
  unsigned char lead = (unsigned char)text->bytes[at];
  return lead < 0x80 ? lead : temper_string_decode(text, at);
}
TEMPER_INLINE temper_index temper_string_next(temper_string *text, temper_index at) {
  if (at >= text->length) return text->length;
  if ((unsigned char)text->bytes[at++] < 0x80) return at;
  while (temper_is_continuation(text->bytes[at])) ++at;
  return at;
}
temper_index temper_string_prev(temper_string *text, temper_index at);
temper_index temper_string_step(temper_string *text, temper_index at, int32_t by);
int32_t temper_string_count_between(temper_string *text, temper_index begin, temper_index end);
bool temper_string_has_at_least(temper_string *text, temper_index begin, temper_index end, int32_t count);
temper_string *temper_string_slice(temper_string *text, temper_index begin, temper_index end);
temper_index temper_string_index_of(temper_string *text, temper_string *wanted, temper_index from);
temper_list *temper_string_split(temper_string *text, temper_string *separator);
bool temper_string_to_int32(temper_string *text, int32_t radix, int32_t *out);
bool temper_string_to_int64(temper_string *text, int32_t radix, int64_t *out);
bool temper_string_to_float64(temper_string *text, double *out);
bool temper_string_from_code_point(int32_t code, temper_string **out);
bool temper_string_from_code_points(temper_list *codes, temper_string **out);
TEMPER_INLINE int32_t temper_index_compare(temper_index left, temper_index right) {
  return temper_int32_compare(left, right);
}

temper_string_builder *temper_string_builder_new(void);
void temper_string_builder_append(temper_string_builder *builder, temper_string *text);
void temper_string_builder_append_bytes(temper_string_builder *builder, const char *bytes, size_t length);
bool temper_string_builder_append_code_point(temper_string_builder *builder, int32_t code);
void temper_string_builder_append_between(temper_string_builder *builder, temper_string *text, temper_index begin,
                                          temper_index end);
temper_index temper_string_builder_end(temper_string_builder *builder);
void temper_string_builder_clear(temper_string_builder *builder);
temper_string *temper_string_builder_to_string(temper_string_builder *builder);

/* Lists */

/* Makes room in a builder for this many more items. */
void temper_list_builder_reserve(temper_list *builder, int32_t more);

TEMPER_INLINE int32_t temper_list_length(temper_list *list) { return list->length; }
TEMPER_INLINE bool temper_list_is_empty(temper_list *list) { return list->length == 0; }
/* Borrowed. */
TEMPER_INLINE temper_value temper_list_get(temper_list *list, int32_t index) {
  return list->items[temper_checked_index(index, list->length)];
}
/* Borrowed. */
TEMPER_INLINE temper_value temper_list_get_or(temper_list *list, int32_t index, temper_value fallback) {
  return (uint32_t)index < (uint32_t)list->length ? list->items[index] : fallback;
}
TEMPER_INLINE void temper_list_builder_add(temper_list *builder, temper_value item) {
  if (builder->length == builder->capacity) temper_list_builder_reserve(builder, 1);
  builder->items[builder->length++] = temper_retain(item);
}
TEMPER_INLINE void temper_list_builder_set(temper_list *builder, int32_t index, temper_value item) {
  temper_value old = temper_list_get(builder, index);
  builder->items[index] = temper_retain(item);
  temper_release(old);
}
temper_list *temper_list_slice(temper_list *list, int32_t begin, int32_t end);
temper_list *temper_list_to_list(temper_list *list);
temper_list *temper_list_to_builder(temper_list *list);
temper_list *temper_list_map(temper_list *list, temper_function *change);
temper_list *temper_list_filter(temper_list *list, temper_function *keeps);
temper_value temper_list_reduce(temper_list *list, temper_function *combine);
temper_value temper_list_reduce_from(temper_list *list, temper_value first, int32_t index, temper_function *combine);
temper_string *temper_list_join(temper_list *list, temper_string *separator, temper_function *spell);
temper_list *temper_list_sorted(temper_list *list, temper_function *compare);
temper_list *temper_list_builder_new(void);
void temper_list_builder_insert(temper_list *builder, temper_value item, int32_t at);
void temper_list_builder_add_all(temper_list *builder, temper_list *added);
void temper_list_builder_insert_all(temper_list *builder, temper_list *added, int32_t at);
temper_value temper_list_builder_remove_last(temper_list *builder);
void temper_list_builder_clear(temper_list *builder);
void temper_list_builder_reverse(temper_list *builder);
void temper_list_builder_sort(temper_list *builder, temper_function *compare);
temper_list *temper_list_builder_splice(temper_list *builder, int32_t at, int32_t count, temper_list *added);
/* Turns a builder that nothing else refers to into a List, which takes over the caller's reference. */
temper_list *temper_list_builder_freeze(temper_list *builder);

/* Pairs and maps. A key is a string or a boxed Int32. */

typedef struct temper_pair {
  temper_object header;
  temper_value key, value;
} temper_pair;

temper_pair *temper_pair_new(temper_value key, temper_value value);
/* Both are borrowed. */
TEMPER_INLINE temper_value temper_pair_key(temper_pair *pair) { return pair->key; }
TEMPER_INLINE temper_value temper_pair_value(temper_pair *pair) { return pair->value; }

temper_map *temper_map_new(temper_list *pairs);
int32_t temper_map_length(temper_map *map);
bool temper_map_has(temper_map *map, temper_value key);
bool temper_map_get(temper_map *map, temper_value key, temper_value *out);
/* Borrowed. */
temper_value temper_map_get_or(temper_map *map, temper_value key, temper_value fallback);
temper_list *temper_map_keys(temper_map *map);
temper_list *temper_map_values(temper_map *map);
temper_map *temper_map_to_map(temper_map *map);
temper_map *temper_map_to_builder(temper_map *map);
temper_list *temper_map_to_list(temper_map *map);
temper_list *temper_map_to_list_with(temper_map *map, temper_function *make);
void temper_map_for_each(temper_map *map, temper_function *visit);
temper_map *temper_map_builder_new(void);
void temper_map_builder_set(temper_map *builder, temper_value key, temper_value value);
bool temper_map_builder_remove(temper_map *builder, temper_value key, temper_value *out);
void temper_map_builder_clear(temper_map *builder);

/* Queues and bit vectors */

temper_queue *temper_queue_new(void);
void temper_queue_add(temper_queue *queue, temper_value item);
bool temper_queue_is_empty(temper_queue *queue);
temper_value temper_queue_remove_first(temper_queue *queue);
temper_bit_vector *temper_bit_vector_new(int32_t capacity);
bool temper_bit_vector_get(temper_bit_vector *bits, int32_t index);
void temper_bit_vector_set(temper_bit_vector *bits, int32_t index, bool truth);

/* Cells, and the ValueResults of generators, which have the same shape */

typedef struct temper_cell {
  temper_object header;
  temper_value value;
} temper_cell;

TEMPER_INLINE temper_cell *temper_cell_of(const temper_type *type, temper_value value) {
  temper_cell *made = temper_allocate(type);
  made->value = temper_retain(value);
  return made;
}
TEMPER_INLINE temper_cell *temper_cell_new(temper_value value) { return temper_cell_of(&temper_cell_type, value); }
TEMPER_INLINE temper_cell *temper_cell_empty(void) { return temper_cell_new(NULL); }
/* Borrowed. */
TEMPER_INLINE temper_value temper_cell_get(temper_cell *cell) { return cell->value; }
TEMPER_INLINE void temper_cell_set(temper_cell *cell, temper_value value) {
  temper_replace(&cell->value, temper_retain(value));
}
TEMPER_INLINE temper_value temper_value_result_new(temper_value value) {
  return temper_cell_of(&temper_value_result_type, value);
}
/* Borrowed. */
TEMPER_INLINE temper_value temper_value_result_value(temper_value result) { return temper_cell_get(result); }
TEMPER_INLINE temper_value temper_done_result(void) { return temper_box_small(TEMPER_DONE, 0); }

/* Generators */

temper_generator *temper_generator_new(temper_function *step);
temper_generator *temper_safe_generator_new(temper_function *step);
bool temper_generator_next(temper_generator *generator, temper_value *out);
temper_value temper_generator_next_safe(temper_generator *generator);
bool temper_generator_done(temper_generator *generator);
void temper_generator_close(temper_generator *generator);

/* Promises and turns. Async blocks run only within temper_async_drain. */

temper_promise_builder *temper_promise_builder_new(void);
/* Borrowed. */
temper_promise *temper_promise_builder_promise(temper_promise_builder *builder);
void temper_promise_builder_complete(temper_promise_builder *builder, temper_value value);
void temper_promise_builder_break(temper_promise_builder *builder);
bool temper_promise_is_settled(temper_promise *promise);
void temper_promise_wait(temper_promise *promise);
/* Fails unless the promise was completed. */
bool temper_promise_result(temper_promise *promise, temper_value *out);
void temper_async_start(temper_function *block);
void temper_async_drain(void);
/* Queues a function without parameters that may block. It is called between turns, once none is ready. */
void temper_async_defer(temper_function *work);

/* The console, dates and HTTP */

void temper_log(temper_string *line);
temper_value temper_console_named(temper_string *name);
void temper_console_log(temper_value console, temper_string *line);

typedef struct temper_date {
  temper_object header;
  int32_t year, month, day;
} temper_date;

bool temper_date_new(int32_t year, int32_t month, int32_t day, temper_date **out);
TEMPER_INLINE int32_t temper_date_year(temper_date *date) { return date->year; }
TEMPER_INLINE int32_t temper_date_month(temper_date *date) { return date->month; }
TEMPER_INLINE int32_t temper_date_day(temper_date *date) { return date->day; }
temper_date *temper_date_today(void);

temper_promise *temper_http_send(temper_string *url, temper_string *method, temper_string *body,
                                 temper_string *mime_type, int32_t milliseconds);
int32_t temper_http_status(temper_http_reply *reply);
/* Both are borrowed, and may be NULL. */
temper_string *temper_http_content_type(temper_http_reply *reply);
temper_string *temper_http_body(temper_http_reply *reply);
/* Owned. */
temper_string *temper_http_headers(temper_http_reply *reply);
temper_string *temper_http_bytes(temper_http_reply *reply);

#endif
