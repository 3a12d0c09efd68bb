/* The runtime of Temper libraries built for C and LLVM.
 *
 * Ownership
 *   - Every pointer is a counted reference. Arguments are borrowed: a callee retains what it keeps.
 *   - A result belongs to the caller, who gives it to temper_release, unless it is marked "borrowed".
 *   - A function that can fail returns false. It writes its result, through its last argument, only on success.
 *   - Counts are not atomic: one thread at a time may use the runtime and the libraries built on it.
 *
 * A temper_value is any reference, NULL, or a number or Boolean from a temper_box function. It stands for AnyValue,
 * type parameters, the items of collections, and nullable numbers. */
#ifndef TEMPER_CORE_H
#define TEMPER_CORE_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(sizeof(void *) == 8, "boxed numbers need 64-bit pointers");

/* A fused multiply-add rounds differently. GCC makes none under -std=c11. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

/* temper_inline.c defines this to give each function its one external definition. */
#ifndef TEMPER_INLINE
#define TEMPER_INLINE inline
#endif

/* Objects */

typedef void *temper_value;
/* An offset in UTF-8, or -1 for none. */
typedef int32_t temper_index;

typedef struct temper_type temper_type;
typedef struct temper_function temper_function;
typedef struct temper_string_builder temper_string_builder;
typedef struct temper_map temper_map;
typedef struct temper_queue temper_queue;
typedef struct temper_bit_vector temper_bit_vector;
typedef struct temper_generator temper_generator;
typedef struct temper_promise temper_promise;
typedef struct temper_promise_builder temper_promise_builder;
typedef struct temper_http_reply temper_http_reply;

/* The first member of every object. */
typedef struct temper_object {
  union {
    size_t count;               /* Zero for a static object, which is never freed. */
    struct temper_object *next; /* Once it is dead. */
  };
  const temper_type *type;
} temper_object;

/* An interface that a class implements, and its table of methods for that interface. */
typedef struct temper_interface {
  const temper_type *type;
  const void *methods;
} temper_interface;

struct temper_type {
  const char *name;
  size_t size;                        /* Of an object. Zero if that varies, or for an interface. */
  size_t references;                  /* How many counted references follow the header. */
  const temper_interface *interfaces; /* Ends with a null type. May be NULL. */
  /* A function has one of these. It gets its arguments boxed, and gives a boxed result, or NULL for Void. */
  temper_value (*call)(temper_function *self, const temper_value *arguments);
  bool (*try_call)(temper_function *self, const temper_value *arguments, temper_value *out);
  /* Frees whatever else an object holds. May be NULL. */
  void (*finish)(temper_value self);
};

struct temper_function {
  temper_object header;
};

extern const temper_type temper_any_value_type, temper_boolean_type, temper_int32_type, temper_int64_type,
    temper_float64_type, temper_string_type, temper_empty_type, temper_string_index_type, temper_no_string_index_type,
    temper_string_index_option_type, temper_string_builder_type, temper_bit_vector_type, temper_console_type,
    temper_date_type, temper_http_reply_type, temper_list_type, temper_listed_type, temper_list_builder_type,
    temper_map_type, temper_mapped_type, temper_map_builder_type, temper_pair_type, temper_queue_type,
    temper_promise_type, temper_promise_builder_type, temper_generator_type, temper_safe_generator_type,
    temper_generator_result_type, temper_value_result_type, temper_done_result_type, temper_cell_type,
    temper_function_type;

/* Prints the message and exits with status 1, unless a handler leaves first, as by longjmp. */
_Noreturn void temper_panic(const char *message);
_Noreturn void temper_panic_bounds(int32_t index, int32_t length);
void temper_set_panic_handler(void (*handler)(const char *message));

/* Gives the index, or panics if it is out of bounds. */
TEMPER_INLINE int32_t temper_checked_index(int32_t index, int32_t length) {
  if ((uint32_t)index >= (uint32_t)length) temper_panic_bounds(index, length);
  return index;
}
/* The nearest offset from 0 to `length`. */
TEMPER_INLINE int32_t temper_clamped_index(int32_t index, int32_t length) {
  return index < 0 ? 0 : index < length ? index : length;
}

/* As realloc, but it panics when memory runs out. */
void *temper_resize(void *block, size_t size);
void temper_destroy(temper_object *dead);

enum { TEMPER_GRAIN = 16, TEMPER_SIZE_CLASSES = 9 };

/* Small blocks of memory that wait to be used again, by size. */
typedef struct temper_spares {
  temper_object *first;
  size_t count;
} temper_spares;
extern temper_spares temper_spare_objects[TEMPER_SIZE_CLASSES];

/* As malloc, for a size that is not zero. */
TEMPER_INLINE void *temper_take_block(size_t size) {
  size_t grains = (size + TEMPER_GRAIN - 1) / TEMPER_GRAIN;
  temper_object *spare = grains < TEMPER_SIZE_CLASSES ? temper_spare_objects[grains].first : NULL;
  if (spare == NULL) return temper_resize(NULL, grains * TEMPER_GRAIN);
  memcpy(&temper_spare_objects[grains].first, spare, sizeof(void *));
  --temper_spare_objects[grains].count;
  return spare;
}
/* As free. `size` is the one that temper_take_block was given, or zero for any other block. */
void temper_give_block(void *block, size_t size);

/* A new object, whose other members the caller must set. */
TEMPER_INLINE temper_value temper_allocate(const temper_type *type) {
  temper_object *made = temper_take_block(type->size);
  made->count = 1;
  made->type = type;
  return made;
}

TEMPER_INLINE bool temper_is_object(temper_value value) { return ((uintptr_t)value & 3) == 0 && value != NULL; }

TEMPER_INLINE temper_value temper_retain(temper_value value) {
  if (temper_is_object(value)) {
    temper_object *object = value;
    object->count += object->count != 0;
  }
  return value;
}

TEMPER_INLINE void temper_release(temper_value value) {
  if (!temper_is_object(value)) return;
  temper_object *object = value;
  if (object->count > 1) {
    --object->count;
  } else if (object->count == 1) {
    temper_destroy(object);
  }
}

/* Stores a reference, which it takes over, in the variable or field at `place`, and releases the one there. */
TEMPER_INLINE void temper_replace(void *place, temper_value value) {
  temper_value old;
  memcpy(&old, place, sizeof old);
  memcpy(place, &value, sizeof value);
  temper_release(old);
}

/* An object that holds a host's own data, and calls `dispose` on it, unless that is NULL, when it is freed. */
temper_value temper_host_new(void *data, void (*dispose)(void *data));
void *temper_host_data(temper_value host);

/* Boxes. The two low bits of a value say what it is. A small one has its kind above those, and 32 bits on top. */

enum { TEMPER_TAG_INT64 = 1, TEMPER_TAG_FLOAT64 = 2, TEMPER_TAG_SMALL = 3 };
enum { TEMPER_INT32, TEMPER_BOOLEAN, TEMPER_INDEX, TEMPER_EMPTY, TEMPER_CONSOLE, TEMPER_DONE };
/* A Float64 fits in a value if it is zero, or if its exponent is among the middle 512, which start here. */
#define TEMPER_FLOAT64_BIAS (UINT64_C(768) << 53)

/* A number that does not fit in a value. */
typedef struct temper_wide {
  temper_object header;
  uint64_t bits;
} temper_wide;
temper_value temper_box_wide(const temper_type *type, uint64_t bits);

TEMPER_INLINE temper_value temper_box_small(unsigned kind, int32_t payload) {
  return (temper_value)((uintptr_t)(uint32_t)payload << 32 | kind << 2 | TEMPER_TAG_SMALL);
}
TEMPER_INLINE temper_value temper_box_int32(int32_t number) { return temper_box_small(TEMPER_INT32, number); }
TEMPER_INLINE temper_value temper_box_boolean(bool truth) { return temper_box_small(TEMPER_BOOLEAN, truth); }
TEMPER_INLINE temper_value temper_box_index(temper_index index) { return temper_box_small(TEMPER_INDEX, index); }
TEMPER_INLINE int32_t temper_unbox_int32(temper_value box) { return (int32_t)((uintptr_t)box >> 32); }
TEMPER_INLINE bool temper_unbox_boolean(temper_value box) { return temper_unbox_int32(box) != 0; }
TEMPER_INLINE temper_index temper_unbox_index(temper_value box) { return temper_unbox_int32(box); }

/* Unlike those above, these two boxes must be released. */
TEMPER_INLINE temper_value temper_box_int64(int64_t number) {
  if ((uint64_t)number + (UINT64_C(1) << 61) >= UINT64_C(1) << 62) {
    return temper_box_wide(&temper_int64_type, (uint64_t)number);
  }
  return (temper_value)((uintptr_t)number << 2 | TEMPER_TAG_INT64);
}
TEMPER_INLINE temper_value temper_box_float64(double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  uint64_t turned = bits << 1 | bits >> 63;
  if (turned > 1) {
    turned -= TEMPER_FLOAT64_BIAS;
    if (turned <= 1 || turned >> 62 != 0) return temper_box_wide(&temper_float64_type, bits);
  }
  return (temper_value)(uintptr_t)(turned << 2 | TEMPER_TAG_FLOAT64);
}
TEMPER_INLINE int64_t temper_unbox_int64(temper_value box) {
  return ((uintptr_t)box & 3) == 0 ? (int64_t)((temper_wide *)box)->bits : (int64_t)(intptr_t)box >> 2;
}
TEMPER_INLINE double temper_unbox_float64(temper_value box) {
  uint64_t bits = (uintptr_t)box >> 2;
  if (((uintptr_t)box & 3) == 0) {
    bits = ((temper_wide *)box)->bits;
  } else {
    if (bits > 1) bits += TEMPER_FLOAT64_BIAS;
    bits = bits >> 1 | bits << 63;
  }
  double number;
  memcpy(&number, &bits, sizeof number);
  return number;
}

/* A struct or a host's own type is boxed as an object that holds a copy of it. The box must be released. */
TEMPER_INLINE void *temper_box_contents(temper_value box) { return (temper_object *)box + 1; }
TEMPER_INLINE temper_value temper_box_copy(const temper_type *type, const void *value) {
  temper_value made = temper_allocate(type);
  memcpy(temper_box_contents(made), value, type->size - sizeof(temper_object));
  return made;
}

TEMPER_INLINE temper_value temper_empty(void) { return temper_box_small(TEMPER_EMPTY, 0); }
/* Compares numbers, strings, Bytes, dates, lists, maps, pairs and generators' results by value, and the rest by
 * identity. */
bool temper_any_eq(temper_value left, temper_value right);
/* A function that calls `function`, and that temper_any_eq takes for `identity`. */
temper_value temper_function_alias(temper_value function, temper_value identity);

/* Types, interfaces and functions */

const temper_type *temper_type_of(temper_value value);
bool temper_is_below(temper_value value, const temper_type *wanted);

TEMPER_INLINE bool temper_is(temper_value value, const temper_type *wanted) {
  if (!temper_is_object(value) || wanted->size == 0) return temper_is_below(value, wanted);
  return ((temper_object *)value)->type == wanted;
}

/* The object's table for an interface that it implements. */
TEMPER_INLINE const void *temper_methods(temper_value object, const temper_type *wanted) {
  const temper_interface *entry = ((temper_object *)object)->type->interfaces;
  while (entry->type != wanted) ++entry;
  return entry->methods;
}

TEMPER_INLINE temper_value temper_call(temper_function *function, const temper_value *arguments) {
  return function->header.type->call(function, arguments);
}
TEMPER_INLINE void temper_call_void(temper_function *function, const temper_value *arguments) {
  temper_call(function, arguments);
}
TEMPER_INLINE bool temper_try_call(temper_function *function, const temper_value *arguments, temper_value *out) {
  return function->header.type->try_call(function, arguments, out);
}
TEMPER_INLINE bool temper_try_call_void(temper_function *function, const temper_value *arguments) {
  temper_value ignored;
  return temper_try_call(function, arguments, &ignored);
}

/* Strings */

typedef struct temper_string {
  temper_object header;
  int32_t length;    /* In bytes. */
  uint32_t hash;     /* Zero until a map needs it. */
  const char *bytes; /* UTF-8, with a zero byte after it. */
} temper_string;

/* Initialises a static temper_string from a literal or an array. */
#define TEMPER_STRING(text) {{{0}, &temper_string_type}, (int32_t)sizeof(text) - 1, 0, (text)}

/* These copy the text, which must be UTF-8. */
temper_string *temper_string_new(const char *bytes, size_t length);
temper_string *temper_string_from(const char *text);
bool temper_is_utf8(const char *bytes, size_t length);
temper_string *temper_concat(int32_t count, const temper_value *parts);

/* Lists: a List, a Listed or a ListBuilder */

typedef struct temper_list {
  temper_object header;
  int32_t length, capacity;
  temper_value *items;
} temper_list;

temper_list *temper_list_of(int32_t count, const temper_value *items);

/* For host code: lists that are copies of C's arrays. A string may be NULL, and objects are pointers of any one type. */
temper_list *temper_list_of_int32s(size_t count, const int32_t *items);
temper_list *temper_list_of_int64s(size_t count, const int64_t *items);
temper_list *temper_list_of_float64s(size_t count, const double *items);
temper_list *temper_list_of_booleans(size_t count, const bool *items);
temper_list *temper_list_of_strings(size_t count, const char *const *items);
temper_list *temper_list_of_objects(size_t count, const void *items);

/* The map from each key to the value at its index. */
temper_map *temper_map_of(temper_list *keys, temper_list *values);
temper_map *temper_map_of_strings(size_t count, const char *const *keys, const char *const *values);

/* It gets its arguments boxed, and writes any result boxed. It returns false to bubble, if the function's type may. */
typedef bool temper_callback(void *data, const temper_value *arguments, temper_value *out);
/* A function that calls `call` with `data`, which must outlast it. */
temper_function *temper_function_of(temper_callback *call, void *data);

/* The parts of a class's hash. Both pointers may be NULL; the box is of a number, a Boolean or an enum. */
uint32_t temper_hash_integer(int64_t number);
uint32_t temper_hash_float(double number);
uint32_t temper_hash_string(const temper_string *text);
uint32_t temper_hash_box(temper_value box);

/* Programs */

/* Gives the main thread room to recurse, and makes an overflow of its stack a panic. It handles SIGSEGV. */
void temper_guard_stack(void);

/* Says what temper_main prints if the top level then fails. */
void temper_note_failure(temper_string *note);

/* Guards the stack. Runs a library's top level, then its async blocks, and gives the exit status. */
int temper_main(bool (*init)(void));

typedef struct temper_test {
  const char *name;
  bool (*run)(temper_string **failure);
} temper_test;

/* Runs tests up to one without a name, and gives the exit status. With an argument it writes JUnit XML there. */
int temper_test_main(int count, char **arguments, bool (*init)(void), const temper_test *tests);

#include "temper_operations.h"
/* These use the operations. */
#include "temper_bytes.h"

#endif
