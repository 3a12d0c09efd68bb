/* `==` on values of any type. */
#include "temper_core.h"

/* A function that calls another, and is compared as `identity`. */
typedef struct function_alias {
  temper_object header;
  temper_function *function;
  temper_value identity;
} function_alias;

static temper_value call_alias(temper_function *self, const temper_value *arguments) {
  return temper_call(((function_alias *)self)->function, arguments);
}

static bool try_call_alias(temper_function *self, const temper_value *arguments, temper_value *out) {
  return temper_try_call(((function_alias *)self)->function, arguments, out);
}

static const temper_type function_alias_type = {
    .name = "Function", .size = sizeof(function_alias), .references = 2, .call = call_alias, .try_call = try_call_alias};

static temper_value identity_of(temper_value value) {
  return temper_is(value, &function_alias_type) ? ((function_alias *)value)->identity : value;
}

temper_value temper_function_alias(temper_value function, temper_value identity) {
  function_alias *made = temper_allocate(&function_alias_type);
  made->function = temper_retain(function);
  made->identity = temper_retain(identity_of(identity));
  return made;
}

/* Gives the integer that a number of any type equals, if there is one. -0.0 equals none. */
static bool as_whole_number(temper_value value, const temper_type *type, int64_t *out) {
  if (type == &temper_int32_type || type == &temper_int64_type) {
    *out = type == &temper_int32_type ? temper_unbox_int32(value) : temper_unbox_int64(value);
    return true;
  }
  if (type != &temper_float64_type) return false;
  double number = temper_unbox_float64(value);
  if (!(number >= -0x1p63 && number < 0x1p63)) return false;
  *out = (int64_t)number;
  return temper_float64_eq((double)*out, number);
}

static bool has_same_items(temper_list *left, temper_list *right) {
  if (left->length != right->length) return false;
  for (int32_t index = 0; index < left->length; ++index) {
    if (!temper_any_eq(left->items[index], right->items[index])) return false;
  }
  return true;
}

static bool has_same_entries(temper_map *left, temper_map *right) {
  temper_list *first = temper_map_to_list(left), *second = temper_map_to_list(right);
  bool is_same = has_same_items(first, second);
  temper_release(first);
  temper_release(second);
  return is_same;
}

static bool is_same_pair(temper_pair *left, temper_pair *right) {
  return temper_any_eq(left->key, right->key) && temper_any_eq(left->value, right->value);
}

static bool is_same_date(temper_date *left, temper_date *right) {
  return left->year == right->year && left->month == right->month && left->day == right->day;
}

bool temper_any_eq(temper_value left, temper_value right) {
  if (left == right) return true;
  const temper_type *type = temper_type_of(left), *other = temper_type_of(right);
  int64_t first = 0, second = 0;
  if (as_whole_number(left, type, &first)) return as_whole_number(right, other, &second) && first == second;
  if (type == &function_alias_type && other == type) return temper_any_eq(identity_of(left), identity_of(right));
  if (type != other) return identity_of(left) == identity_of(right);
  if (type == &temper_string_type) return temper_string_eq(left, right);
  if (type == &temper_bytes_type) return temper_bytes_compare(left, right) == 0;
  if (type == &temper_float64_type) return temper_float64_eq(temper_unbox_float64(left), temper_unbox_float64(right));
  if (type == &temper_list_type) return has_same_items(left, right);
  if (type == &temper_map_type) return has_same_entries(left, right);
  if (type == &temper_pair_type) return is_same_pair(left, right);
  if (type == &temper_value_result_type) return temper_any_eq(((temper_cell *)left)->value, ((temper_cell *)right)->value);
  return type == &temper_date_type && is_same_date(left, right);
}
