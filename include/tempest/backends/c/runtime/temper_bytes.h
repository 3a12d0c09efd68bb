/* Sized numbers, the bits of floats, Bytes and the process. temper_core.h includes this, and has the rules of
 * ownership. */
#ifndef TEMPER_BYTES_H
#define TEMPER_BYTES_H

#include "temper_core.h"

/* Sized numbers. A compiler sees through a cast that widens, and warns of comparisons whose answer it then knows. */

TEMPER_INLINE int32_t temper_int8_to_int32(int8_t number) { return number; }
TEMPER_INLINE int32_t temper_int16_to_int32(int16_t number) { return number; }
TEMPER_INLINE int32_t temper_uint8_to_int32(uint8_t number) { return number; }
TEMPER_INLINE int32_t temper_uint16_to_int32(uint16_t number) { return number; }

/* The bits of floats. Every NaN gives the same bits. */

TEMPER_INLINE int64_t temper_float64_to_bits(double number) {
  int64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return isnan(number) ? INT64_C(0x7FF8000000000000) : bits;
}
TEMPER_INLINE double temper_float64_from_bits(int64_t bits) {
  double number;
  memcpy(&number, &bits, sizeof number);
  return number;
}
TEMPER_INLINE int32_t temper_float64_to_bits32(double number) {
  float nearest = (float)number;
  int32_t bits;
  memcpy(&bits, &nearest, sizeof bits);
  return isnan(number) ? 0x7FC00000 : bits;
}
TEMPER_INLINE double temper_float64_from_bits32(int32_t bits) {
  float number;
  memcpy(&number, &bits, sizeof number);
  return number;
}
TEMPER_INLINE double temper_float64_round32(double number) { return (float)number; }

/* Boxes of sized numbers. Only a UInt64's must be released. An enum has the box of an Int32. */

TEMPER_INLINE temper_value temper_box_int8(int8_t number) { return temper_box_int32(number); }
TEMPER_INLINE temper_value temper_box_int16(int16_t number) { return temper_box_int32(number); }
TEMPER_INLINE temper_value temper_box_uint8(uint8_t number) { return temper_box_int32(number); }
TEMPER_INLINE temper_value temper_box_uint16(uint16_t number) { return temper_box_int32(number); }
TEMPER_INLINE temper_value temper_box_uint32(uint32_t number) { return temper_box_int32((int32_t)number); }
TEMPER_INLINE temper_value temper_box_uint64(uint64_t number) { return temper_box_int64((int64_t)number); }
TEMPER_INLINE temper_value temper_box_float32(float number) {
  return temper_box_int32(temper_float64_to_bits32(number));
}
TEMPER_INLINE int8_t temper_unbox_int8(temper_value box) { return (int8_t)temper_unbox_int32(box); }
TEMPER_INLINE int16_t temper_unbox_int16(temper_value box) { return (int16_t)temper_unbox_int32(box); }
TEMPER_INLINE uint8_t temper_unbox_uint8(temper_value box) { return (uint8_t)temper_unbox_int32(box); }
TEMPER_INLINE uint16_t temper_unbox_uint16(temper_value box) { return (uint16_t)temper_unbox_int32(box); }
TEMPER_INLINE uint32_t temper_unbox_uint32(temper_value box) { return (uint32_t)temper_unbox_int32(box); }
TEMPER_INLINE uint64_t temper_unbox_uint64(temper_value box) { return (uint64_t)temper_unbox_int64(box); }
TEMPER_INLINE float temper_unbox_float32(temper_value box) {
  return (float)temper_float64_from_bits32(temper_unbox_int32(box));
}

/* Byte order */

/* Converts between the machine's order of bytes and the given one. */
TEMPER_INLINE uint64_t temper_in_byte_order(uint64_t bits, bool is_big_endian) {
  const uint16_t one = 1;
  bool is_machine_big_endian = *(const unsigned char *)&one == 0;
  if (is_big_endian == is_machine_big_endian) return bits;
  bits = (bits & 0x00FF00FF00FF00FF) << 8 | (bits >> 8 & 0x00FF00FF00FF00FF);
  bits = (bits & 0x0000FFFF0000FFFF) << 16 | (bits >> 16 & 0x0000FFFF0000FFFF);
  return bits << 32 | bits >> 32;
}

/* Bytes */

typedef struct temper_bytes {
  temper_object header;
  temper_value owner;  /* What keeps the data alive, or NULL. */
  const uint8_t *data; /* Never NULL. */
  int32_t length;
} temper_bytes;

extern const temper_type temper_bytes_type, temper_bytes_builder_type;

TEMPER_INLINE void temper_check_bytes_length(size_t length) {
  if (length > INT32_MAX) temper_panic("out of memory");
}

/* Copies the data. */
temper_bytes *temper_bytes_new(const void *data, size_t length);
/* Makes no copy, so the data must not change while the result lasts. It retains `owner`, which may be NULL. */
TEMPER_INLINE temper_bytes *temper_bytes_view(const void *data, size_t length, temper_value owner) {
  temper_check_bytes_length(length);
  temper_bytes *made = temper_allocate(&temper_bytes_type);
  made->owner = temper_retain(owner);
  made->data = length == 0 ? (const void *)"" : data;
  made->length = (int32_t)length;
  return made;
}

TEMPER_INLINE int32_t temper_bytes_length(temper_bytes *bytes) { return bytes->length; }

/* The unsigned number in `size` bytes. A panic names the first byte that is missing. */
TEMPER_INLINE uint64_t temper_bytes_read_bits(temper_bytes *bytes, int32_t at, int32_t size, bool is_big_endian) {
  if (at < 0 || at > bytes->length - size) {
    temper_panic_bounds(at < 0 ? at : temper_int32_max(at, bytes->length), bytes->length);
  }
  uint64_t bits = 0;
  memcpy(&bits, bytes->data + at, (size_t)size);
  bits = temper_in_byte_order(bits, is_big_endian);
  return is_big_endian ? bits >> (64 - 8 * size) : bits;
}
TEMPER_INLINE int32_t temper_bytes_get(temper_bytes *bytes, int32_t at) {
  return bytes->data[temper_checked_index(at, bytes->length)];
}
TEMPER_INLINE int32_t temper_bytes_get16(temper_bytes *bytes, int32_t at, bool is_big_endian) {
  return (int32_t)temper_bytes_read_bits(bytes, at, 2, is_big_endian);
}
TEMPER_INLINE int32_t temper_bytes_get32(temper_bytes *bytes, int32_t at, bool is_big_endian) {
  return (int32_t)temper_bytes_read_bits(bytes, at, 4, is_big_endian);
}
TEMPER_INLINE int64_t temper_bytes_get64(temper_bytes *bytes, int32_t at, bool is_big_endian) {
  return (int64_t)temper_bytes_read_bits(bytes, at, 8, is_big_endian);
}
TEMPER_INLINE double temper_bytes_get_float32(temper_bytes *bytes, int32_t at, bool is_big_endian) {
  return temper_float64_from_bits32(temper_bytes_get32(bytes, at, is_big_endian));
}
TEMPER_INLINE double temper_bytes_get_float64(temper_bytes *bytes, int32_t at, bool is_big_endian) {
  return temper_float64_from_bits(temper_bytes_get64(bytes, at, is_big_endian));
}
/* The result is a copy, even of a view. */
temper_bytes *temper_bytes_slice(temper_bytes *bytes, int32_t begin, int32_t end);
int32_t temper_bytes_compare(temper_bytes *left, temper_bytes *right);
TEMPER_INLINE temper_bytes *temper_bytes_from_string(temper_string *text) {
  return temper_bytes_view(text->bytes, (size_t)text->length, text);
}
bool temper_bytes_to_string(temper_bytes *bytes, int32_t begin, int32_t end, temper_string **out);

/* Builders of Bytes */

typedef struct temper_bytes_builder {
  temper_object header;
  temper_object *block; /* The data follows it. Bytes from temper_bytes_builder_to_bytes share it. May be NULL. */
  size_t length, capacity;
} temper_bytes_builder;

temper_bytes_builder *temper_bytes_builder_new(void);
/* Makes room for this many more bytes, in a block that nothing else shares. */
void temper_bytes_builder_reserve(temper_bytes_builder *builder, size_t more);

TEMPER_INLINE int32_t temper_bytes_builder_length(temper_bytes_builder *builder) { return (int32_t)builder->length; }

/* A shared block may be added to, since no Bytes reach beyond the builder's length. */
TEMPER_INLINE void temper_bytes_builder_append(temper_bytes_builder *builder, const void *data, size_t size) {
  size_t length = builder->length;
  if (size == 0) return;
  if (size > builder->capacity - length) temper_bytes_builder_reserve(builder, size);
  memcpy((uint8_t *)(builder->block + 1) + length, data, size);
  builder->length = length + size;
}
/* Adds the lowest `size` bytes of the number. */
TEMPER_INLINE void temper_bytes_builder_add_bits(temper_bytes_builder *builder, uint64_t bits, size_t size,
                                                 bool is_big_endian) {
  bits = temper_in_byte_order(is_big_endian ? bits << (64 - 8 * size) : bits, is_big_endian);
  temper_bytes_builder_append(builder, &bits, size);
}
TEMPER_INLINE void temper_bytes_builder_add(temper_bytes_builder *builder, int32_t number) {
  temper_bytes_builder_add_bits(builder, (uint64_t)number, 1, false);
}
TEMPER_INLINE void temper_bytes_builder_add16(temper_bytes_builder *builder, int32_t number, bool is_big_endian) {
  temper_bytes_builder_add_bits(builder, (uint64_t)number, 2, is_big_endian);
}
TEMPER_INLINE void temper_bytes_builder_add32(temper_bytes_builder *builder, int32_t number, bool is_big_endian) {
  temper_bytes_builder_add_bits(builder, (uint64_t)number, 4, is_big_endian);
}
TEMPER_INLINE void temper_bytes_builder_add64(temper_bytes_builder *builder, int64_t number, bool is_big_endian) {
  temper_bytes_builder_add_bits(builder, (uint64_t)number, 8, is_big_endian);
}
TEMPER_INLINE void temper_bytes_builder_add_float32(temper_bytes_builder *builder, double number, bool is_big_endian) {
  temper_bytes_builder_add32(builder, temper_float64_to_bits32(number), is_big_endian);
}
TEMPER_INLINE void temper_bytes_builder_add_float64(temper_bytes_builder *builder, double number, bool is_big_endian) {
  temper_bytes_builder_add64(builder, temper_float64_to_bits(number), is_big_endian);
}
TEMPER_INLINE void temper_bytes_builder_add_bytes(temper_bytes_builder *builder, temper_bytes *bytes) {
  temper_bytes_builder_append(builder, bytes->data, (size_t)bytes->length);
}
void temper_bytes_builder_set(temper_bytes_builder *builder, int32_t at, int32_t number);
temper_bytes *temper_bytes_builder_to_bytes(temper_bytes_builder *builder);

/* The process */

/* Takes the parameters of `main`, which must last. Without this call a program has no arguments. */
void temper_set_arguments(int count, char **arguments);
/* Each byte of an argument that is not UTF-8 becomes U+FFFD. */
temper_list *temper_process_arguments(void);
temper_bytes *temper_process_read_line(void);
temper_bytes *temper_process_read_rest(void);
void temper_process_exit(int32_t status);

#endif
