/* What only host code calls: hashes, and lists, maps and functions that are made of C's own. */
#include "temper_core.h"

uint32_t temper_hash_integer(int64_t number) {
  uint64_t bits = (uint64_t)number;
  return (uint32_t)((bits ^ bits >> 32) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

uint32_t temper_hash_float(double number) {
  int64_t bits = 0;
  if (!isnan(number)) memcpy(&bits, &number, sizeof bits);
  return temper_hash_integer(bits);
}

uint32_t temper_hash_string(const temper_string *text) {
  uint32_t hash = 2166136261U;
  for (int32_t at = 0; text != NULL && at < text->length; ++at) {
    hash = (hash ^ (unsigned char)text->bytes[at]) * 16777619U;
  }
  return hash;
}

uint32_t temper_hash_box(temper_value box) {
  const temper_type *type = temper_type_of(box);
  if (type == &temper_float64_type) return temper_hash_float(temper_unbox_float64(box));
  return temper_hash_integer(type == &temper_int64_type ? temper_unbox_int64(box) : temper_unbox_int32(box));
}

/* Takes over the reference that `item_at` gives for each index. */
static temper_list *list_by(size_t count, const void *array, temper_value (*item_at)(const void *, size_t)) {
  if (count > INT32_MAX) temper_panic("the list is too long");
  temper_list *made = temper_list_builder_new();
  temper_list_builder_reserve(made, (int32_t)count);
  for (size_t index = 0; index < count; ++index) made->items[made->length++] = item_at(array, index);
  return temper_list_builder_freeze(made);
}

static temper_value int32_at(const void *array, size_t index) {
  return temper_box_int32(((const int32_t *)array)[index]);
}
static temper_value int64_at(const void *array, size_t index) {
  return temper_box_int64(((const int64_t *)array)[index]);
}
static temper_value float64_at(const void *array, size_t index) {
  return temper_box_float64(((const double *)array)[index]);
}
static temper_value boolean_at(const void *array, size_t index) {
  return temper_box_boolean(((const bool *)array)[index]);
}
static temper_value string_at(const void *array, size_t index) {
  const char *text = ((const char *const *)array)[index];
  return text == NULL ? NULL : temper_string_from(text);
}
static temper_value object_at(const void *array, size_t index) {
  temper_value object;
  memcpy(&object, (const char *)array + index * sizeof object, sizeof object);
  return temper_retain(object);
}

temper_list *temper_list_of_int32s(size_t count, const int32_t *items) { return list_by(count, items, int32_at); }
temper_list *temper_list_of_int64s(size_t count, const int64_t *items) { return list_by(count, items, int64_at); }
temper_list *temper_list_of_float64s(size_t count, const double *items) { return list_by(count, items, float64_at); }
temper_list *temper_list_of_booleans(size_t count, const bool *items) { return list_by(count, items, boolean_at); }
temper_list *temper_list_of_strings(size_t count, const char *const *items) { return list_by(count, items, string_at); }
temper_list *temper_list_of_objects(size_t count, const void *items) { return list_by(count, items, object_at); }

temper_map *temper_map_of(temper_list *keys, temper_list *values) {
  if (keys->length != values->length) temper_panic("a map needs as many values as keys");
  temper_map *made = temper_map_builder_new();
  for (int32_t at = 0; at < keys->length; ++at) temper_map_builder_set(made, keys->items[at], values->items[at]);
  ((temper_object *)made)->type = &temper_map_type;
  return made;
}

temper_map *temper_map_of_strings(size_t count, const char *const *keys, const char *const *values) {
  temper_list *key_list = temper_list_of_strings(count, keys), *value_list = temper_list_of_strings(count, values);
  temper_map *made = temper_map_of(key_list, value_list);
  temper_release(key_list);
  temper_release(value_list);
  return made;
}

typedef struct host_function {
  temper_function function;
  temper_callback *call;
  void *data;
} host_function;

static bool try_call_host(temper_function *self, const temper_value *arguments, temper_value *out) {
  host_function *host = (host_function *)self;
  temper_value result = NULL;
  if (!host->call(host->data, arguments, &result)) return false;
  *out = result;
  return true;
}

static temper_value call_host(temper_function *self, const temper_value *arguments) {
  temper_value result = NULL;
  if (!try_call_host(self, arguments, &result)) temper_panic("a callback failed where none may");
  return result;
}

temper_function *temper_function_of(temper_callback *call, void *data) {
  static const temper_type type = {
      .name = "Function", .size = sizeof(host_function), .call = call_host, .try_call = try_call_host};
  host_function *made = temper_allocate(&type);
  made->call = call;
  made->data = data;
  return &made->function;
}
