/* Bytes and their builders. */
#include "temper_core.h"

/* An object that some bytes follow. */
static const temper_type block_type = {.name = "Block"};

const temper_type temper_bytes_type = {.name = "Bytes", .size = sizeof(temper_bytes), .references = 1};
const temper_type temper_bytes_builder_type = {
    .name = "BytesBuilder", .size = sizeof(temper_bytes_builder), .references = 1};

/* Gives a block with room for `capacity` bytes. `block` is NULL, or one to grow that nothing else shares. */
static temper_object *resize_block(temper_object *block, size_t capacity) {
  block = temper_resize(block, sizeof *block + capacity);
  *block = (temper_object){{1}, &block_type};
  return block;
}

temper_bytes *temper_bytes_new(const void *data, size_t length) {
  if (length == 0) return temper_bytes_view(NULL, 0, NULL);
  temper_check_bytes_length(length);
  temper_object *block = resize_block(NULL, length);
  memcpy(block + 1, data, length);
  temper_bytes *made = temper_bytes_view(block + 1, length, NULL);
  made->owner = block;
  return made;
}

/* Brings both offsets within bounds, and gives the length between them. */
static size_t clamp_slice(temper_bytes *bytes, int32_t *begin, int32_t end) {
  end = temper_clamped_index(end, bytes->length);
  *begin = temper_clamped_index(*begin, end);
  return (size_t)(end - *begin);
}

temper_bytes *temper_bytes_slice(temper_bytes *bytes, int32_t begin, int32_t end) {
  size_t length = clamp_slice(bytes, &begin, end);
  return temper_bytes_new(bytes->data + begin, length);
}

int32_t temper_bytes_compare(temper_bytes *left, temper_bytes *right) {
  int order = memcmp(left->data, right->data, (size_t)temper_int32_min(left->length, right->length));
  return order != 0 ? temper_int32_signum(order) : temper_int32_compare(left->length, right->length);
}

bool temper_bytes_to_string(temper_bytes *bytes, int32_t begin, int32_t end, temper_string **out) {
  size_t length = clamp_slice(bytes, &begin, end);
  const char *text = (const char *)bytes->data + begin;
  if (!temper_is_utf8(text, length)) return false;
  *out = temper_string_new(text, length);
  return true;
}

temper_bytes_builder *temper_bytes_builder_new(void) {
  temper_bytes_builder *made = temper_allocate(&temper_bytes_builder_type);
  *made = (temper_bytes_builder){.header = made->header};
  return made;
}

static bool shares_block(temper_bytes_builder *builder) { return builder->block != NULL && builder->block->count > 1; }

void temper_bytes_builder_reserve(temper_bytes_builder *builder, size_t more) {
  bool has_room = more <= builder->capacity - builder->length;
  if (has_room && !shares_block(builder)) return;
  if (!has_room) {
    temper_check_bytes_length(more);
    temper_check_bytes_length(builder->length + more);
    int64_t wanted = temper_int64_max((int64_t)(builder->length + more), 2 * (int64_t)builder->capacity);
    builder->capacity = (size_t)temper_int64_min(wanted + 64, INT32_MAX);
  }
  if (shares_block(builder)) {
    temper_object *own = resize_block(NULL, builder->capacity);
    memcpy(own + 1, builder->block + 1, builder->length);
    temper_replace(&builder->block, own);
  } else {
    builder->block = resize_block(builder->block, builder->capacity);
  }
}

void temper_bytes_builder_set(temper_bytes_builder *builder, int32_t at, int32_t number) {
  temper_checked_index(at, (int32_t)builder->length);
  temper_bytes_builder_reserve(builder, 0);
  ((uint8_t *)(builder->block + 1))[at] = (uint8_t)number;
}

temper_bytes *temper_bytes_builder_to_bytes(temper_bytes_builder *builder) {
  return temper_bytes_view(builder->block == NULL ? NULL : builder->block + 1, builder->length, builder->block);
}
