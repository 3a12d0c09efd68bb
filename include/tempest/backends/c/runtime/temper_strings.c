/* Strings and their builders. */
#include <stdlib.h>

#include "temper_core.h"

struct temper_string_builder {
  temper_object header;
  size_t length, capacity;
  char *bytes;
};

static void finish_string_builder(temper_value self) { free(((temper_string_builder *)self)->bytes); }

const temper_type temper_string_type = {.name = "String"};
const temper_type temper_string_builder_type = {
    .name = "StringBuilder", .size = sizeof(temper_string_builder), .finish = finish_string_builder};

static void check_string_length(size_t length) {
  if (length >= INT32_MAX) temper_panic("out of memory");
}

/* Its bytes follow it, for the caller to fill. */
static temper_string *blank_string(size_t length) {
  check_string_length(length);
  temper_string *made = temper_take_block(sizeof *made + length + 1);
  char *bytes = (char *)(made + 1);
  bytes[length] = '\0';
  *made = (temper_string){{{1}, &temper_string_type}, (int32_t)length, 0, bytes};
  return made;
}

temper_string *temper_string_new(const char *bytes, size_t length) {
  temper_string *made = blank_string(length);
  if (length != 0) memcpy(made + 1, bytes, length);
  return made;
}

temper_string *temper_string_from(const char *text) { return temper_string_new(text, strlen(text)); }

temper_string *temper_concat(int32_t count, const temper_value *parts) {
  size_t length = 0;
  for (int32_t index = 0; index < count; ++index) length += (size_t)((temper_string *)parts[index])->length;
  temper_string *made = blank_string(length);
  char *end = (char *)(made + 1);
  for (int32_t index = 0; index < count; ++index) {
    const temper_string *part = parts[index];
    memcpy(end, part->bytes, (size_t)part->length);
    end += part->length;
  }
  return made;
}

/* UTF-8 */

static size_t width_from(char lead) {
  unsigned char byte = (unsigned char)lead;
  return byte < 0x80 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
}

static int32_t decode(const char *bytes) {
  size_t width = width_from(bytes[0]);
  int32_t code = (unsigned char)bytes[0] & (width == 1 ? 0x7F : 0x7F >> width);
  for (size_t index = 1; index < width; ++index) code = code << 6 | (bytes[index] & 0x3F);
  return code;
}

/* Gives how many bytes it wrote: none for a code that is no scalar value. */
static size_t encode(int32_t code, char bytes[4]) {
  static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
  if (code < 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return 0;
  size_t width = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  for (size_t index = width - 1; index > 0; --index, code >>= 6) bytes[index] = (char)(0x80 | (code & 0x3F));
  bytes[0] = (char)(leads[width] | code);
  return width;
}

bool temper_is_utf8(const char *bytes, size_t length) {
  for (size_t at = 0, width; at < length; at += width) {
    char again[4];
    width = 1;
    if ((unsigned char)bytes[at] < 0x80) continue;
    width = width_from(bytes[at]);
    if (width > length - at || encode(decode(bytes + at), again) != width) return false;
    if (memcmp(again, bytes + at, width) != 0) return false;
  }
  return true;
}

/* Indices */

/* An index from another string may be past the end, or within a code point, and then stands for its start. */
static temper_index boundary(temper_string *text, temper_index at) {
  if (at >= text->length) return text->length;
  while (temper_is_continuation(text->bytes[at])) --at;
  return at;
}

/* Gives the length, and moves `begin` to a boundary. */
static size_t span(temper_string *text, temper_index *begin, temper_index end) {
  *begin = boundary(text, *begin);
  return (size_t)temper_int32_max(boundary(text, end) - *begin, 0);
}

int32_t temper_string_decode(temper_string *text, temper_index at) { return decode(text->bytes + boundary(text, at)); }

int32_t temper_string_compare(temper_string *left, temper_string *right) {
  int order = memcmp(left->bytes, right->bytes, (size_t)temper_int32_min(left->length, right->length));
  return order != 0 ? temper_int32_signum(order) : temper_int32_compare(left->length, right->length);
}

temper_index temper_string_prev(temper_string *text, temper_index at) {
  at = temper_int32_min(at, text->length);
  return at == 0 ? 0 : boundary(text, at - 1);
}

temper_index temper_string_step(temper_string *text, temper_index at, int32_t by) {
  at = temper_int32_min(at, text->length);
  for (; by > 0 && at < text->length; --by) at = temper_string_next(text, at);
  for (; by < 0 && at > 0; ++by) at = temper_string_prev(text, at);
  return at;
}

int32_t temper_string_count_between(temper_string *text, temper_index begin, temper_index end) {
  size_t length = span(text, &begin, end);
  int32_t count = 0;
  for (size_t index = 0; index < length; ++index) count += !temper_is_continuation(text->bytes[(size_t)begin + index]);
  return count;
}

bool temper_string_has_at_least(temper_string *text, temper_index begin, temper_index end, int32_t count) {
  return count <= 0 || temper_string_step(text, boundary(text, begin), count - 1) < boundary(text, end);
}

temper_string *temper_string_slice(temper_string *text, temper_index begin, temper_index end) {
  size_t length = span(text, &begin, end);
  return length == (size_t)text->length ? temper_retain(text) : temper_string_new(text->bytes + begin, length);
}

temper_index temper_string_index_of(temper_string *text, temper_string *wanted, temper_index from) {
  if (wanted->length == 0) return temper_int32_min(from, text->length);
  for (temper_index last = text->length - wanted->length; from <= last; ++from) {
    const char *found = memchr(text->bytes + from, wanted->bytes[0], (size_t)(last - from) + 1);
    if (found == NULL) break;
    from = (temper_index)(found - text->bytes);
    if (wanted->length == 1 || memcmp(found, wanted->bytes, (size_t)wanted->length) == 0) return from;
  }
  return -1;
}

temper_list *temper_string_split(temper_string *text, temper_string *separator) {
  temper_list *pieces = temper_list_builder_new();
  bool is_by_code_point = separator->length == 0;
  for (temper_index at = 0; at < text->length + !is_by_code_point;) {
    temper_index end = is_by_code_point ? temper_string_next(text, at) : temper_string_index_of(text, separator, at);
    temper_string *piece = temper_string_slice(text, at, end < 0 ? text->length : end);
    temper_list_builder_add(pieces, piece);
    temper_release(piece);
    if (end < 0) break;
    at = end + separator->length;
  }
  return temper_list_builder_freeze(pieces);
}

bool temper_string_from_code_point(int32_t code, temper_string **out) {
  char bytes[4];
  size_t width = encode(code, bytes);
  if (width != 0) *out = temper_string_new(bytes, width);
  return width != 0;
}

bool temper_string_from_code_points(temper_list *codes, temper_string **out) {
  temper_string_builder *builder = temper_string_builder_new();
  bool are_valid = true;
  for (int32_t index = 0; are_valid && index < codes->length; ++index) {
    are_valid = temper_string_builder_append_code_point(builder, temper_unbox_int32(codes->items[index]));
  }
  if (are_valid) *out = temper_string_builder_to_string(builder);
  temper_release(builder);
  return are_valid;
}

/* Builders */

temper_string_builder *temper_string_builder_new(void) {
  temper_string_builder *made = temper_allocate(&temper_string_builder_type);
  *made = (temper_string_builder){.header = made->header};
  return made;
}

void temper_string_builder_append_bytes(temper_string_builder *builder, const char *bytes, size_t length) {
  if (length == 0) return;
  if (length > builder->capacity - builder->length) {
    check_string_length(builder->length + length);
    builder->capacity = 2 * (builder->length + length) + 32;
    builder->bytes = temper_resize(builder->bytes, builder->capacity);
  }
  if (length == 1) {
    builder->bytes[builder->length] = bytes[0];
  } else {
    memcpy(builder->bytes + builder->length, bytes, length);
  }
  builder->length += length;
}

void temper_string_builder_append(temper_string_builder *builder, temper_string *text) {
  temper_string_builder_append_bytes(builder, text->bytes, (size_t)text->length);
}

bool temper_string_builder_append_code_point(temper_string_builder *builder, int32_t code) {
  char bytes[4];
  size_t width = encode(code, bytes);
  temper_string_builder_append_bytes(builder, bytes, width);
  return width != 0;
}

void temper_string_builder_append_between(temper_string_builder *builder, temper_string *text, temper_index begin,
                                          temper_index end) {
  size_t length = span(text, &begin, end);
  temper_string_builder_append_bytes(builder, text->bytes + begin, length);
}

temper_index temper_string_builder_end(temper_string_builder *builder) {
  check_string_length(builder->length);
  return (temper_index)builder->length;
}

void temper_string_builder_clear(temper_string_builder *builder) { builder->length = 0; }

temper_string *temper_string_builder_to_string(temper_string_builder *builder) {
  return temper_string_new(builder->bytes, builder->length);
}
