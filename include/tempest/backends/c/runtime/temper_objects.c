/* Memory, panics, boxes and tests of types. */
#include <stdio.h>
#include <stdlib.h>

#include "temper_core.h"

/* A sanitizer must see every object freed. */
#if defined(__SANITIZE_ADDRESS__)
#define TEMPER_MOST_SPARES 0
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TEMPER_MOST_SPARES 0
#endif
#endif
#ifndef TEMPER_MOST_SPARES
#define TEMPER_MOST_SPARES 65536
#endif

static const temper_interface index_interfaces[] = {{&temper_string_index_option_type, NULL}, {NULL, NULL}};
static const temper_interface result_interfaces[] = {{&temper_generator_result_type, NULL}, {NULL, NULL}};

const temper_type temper_any_value_type = {.name = "AnyValue"};
const temper_type temper_function_type = {.name = "Function"};
const temper_type temper_boolean_type = {.name = "Boolean"};
const temper_type temper_int32_type = {.name = "Int32"};
const temper_type temper_int64_type = {.name = "Int64", .size = sizeof(temper_wide)};
const temper_type temper_float64_type = {.name = "Float64", .size = sizeof(temper_wide)};
const temper_type temper_empty_type = {.name = "Empty"};
const temper_type temper_console_type = {.name = "Console"};
const temper_type temper_string_index_option_type = {.name = "StringIndexOption"};
const temper_type temper_string_index_type = {.name = "StringIndex", .interfaces = index_interfaces};
const temper_type temper_no_string_index_type = {.name = "NoStringIndex", .interfaces = index_interfaces};
const temper_type temper_generator_result_type = {.name = "GeneratorResult"};
const temper_type temper_done_result_type = {.name = "DoneResult", .interfaces = result_interfaces};
const temper_type temper_value_result_type = {
    .name = "ValueResult", .size = sizeof(temper_cell), .references = 1, .interfaces = result_interfaces};
const temper_type temper_cell_type = {.name = "Cell", .size = sizeof(temper_cell), .references = 1};

static void (*panic_handler)(const char *message);

void temper_set_panic_handler(void (*handler)(const char *message)) { panic_handler = handler; }

void temper_panic(const char *message) {
  if (panic_handler != NULL) panic_handler(message);
  fflush(stdout);
  fprintf(stderr, "panic: %s\n", message);
  exit(1);
}

void temper_panic_bounds(int32_t index, int32_t length) {
  char message[80];
  snprintf(message, sizeof message, "index %ld out of bounds for length %ld", (long)index, (long)length);
  temper_panic(message);
}

void *temper_resize(void *block, size_t size) {
  void *resized = block == NULL ? malloc(size) : realloc(block, size);
  if (resized == NULL) temper_panic("out of memory");
  return resized;
}

temper_spares temper_spare_objects[TEMPER_SIZE_CLASSES];

/* A spare block starts with the address of the next. */
void temper_give_block(void *block, size_t size) {
  size_t grains = (size + TEMPER_GRAIN - 1) / TEMPER_GRAIN;
  if (grains == 0 || grains >= TEMPER_SIZE_CLASSES || temper_spare_objects[grains].count == TEMPER_MOST_SPARES) {
    free(block);
    return;
  }
  memcpy(block, &temper_spare_objects[grains].first, sizeof(void *));
  temper_spare_objects[grains].first = block;
  ++temper_spare_objects[grains].count;
}

static size_t size_of_object(temper_object *object) {
  if (object->type != &temper_string_type) return object->type->size;
  return sizeof(temper_string) + (size_t)((temper_string *)object)->length + 1;
}

/* What dies meanwhile waits in a list, so that a chain of any length needs no stack. */
void temper_destroy(temper_object *dead) {
  static temper_object *waiting;
  static bool is_busy;
  if (is_busy) {
    dead->next = waiting;
    waiting = dead;
    return;
  }
  is_busy = true;
  for (;;) {
    const temper_type *type = dead->type;
    if (type->finish != NULL) type->finish(dead);
    for (size_t index = 0; index < type->references; ++index) {
      temper_value held;
      memcpy(&held, (char *)(dead + 1) + index * sizeof held, sizeof held);
      temper_release(held);
    }
    temper_give_block(dead, size_of_object(dead));
    if (waiting == NULL) break;
    dead = waiting;
    waiting = dead->next;
  }
  is_busy = false;
}

typedef struct host_box {
  temper_object header;
  void *data;
  void (*dispose)(void *data);
} host_box;

static void finish_host(temper_value self) {
  host_box *host = self;
  if (host->dispose != NULL) host->dispose(host->data);
}

temper_value temper_host_new(void *data, void (*dispose)(void *data)) {
  static const temper_type type = {.name = "Host", .size = sizeof(host_box), .finish = finish_host};
  host_box *made = temper_allocate(&type);
  made->data = data;
  made->dispose = dispose;
  return made;
}

void *temper_host_data(temper_value host) { return ((host_box *)host)->data; }

temper_value temper_box_wide(const temper_type *type, uint64_t bits) {
  temper_wide *made = temper_allocate(type);
  made->bits = bits;
  return made;
}

const temper_type *temper_type_of(temper_value value) {
  static const temper_type *const small[] = {&temper_int32_type, &temper_boolean_type, &temper_string_index_type,
                                             &temper_empty_type, &temper_console_type, &temper_done_result_type};
  switch ((uintptr_t)value & 3) {
    case TEMPER_TAG_INT64: return &temper_int64_type;
    case TEMPER_TAG_FLOAT64: return &temper_float64_type;
    case TEMPER_TAG_SMALL:
      return value == temper_box_index(-1) ? &temper_no_string_index_type : small[(uint32_t)(uintptr_t)value >> 2];
    default: return value == NULL ? &temper_any_value_type : ((temper_object *)value)->type;
  }
}

bool temper_is_below(temper_value value, const temper_type *wanted) {
  const temper_type *type = temper_type_of(value);
  if (type == wanted || wanted == &temper_any_value_type) return true;
  if (wanted == &temper_function_type) return type->call != NULL || type->try_call != NULL;
  for (const temper_interface *entry = type->interfaces; entry != NULL && entry->type != NULL; ++entry) {
    if (entry->type == wanted) return true;
  }
  return false;
}
