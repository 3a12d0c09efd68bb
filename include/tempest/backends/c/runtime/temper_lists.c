/* Lists, queues and bit vectors. A callback walks a copy of a builder, which it may change. */
#include <stdlib.h>

#include "temper_core.h"

static size_t bytes_for(int32_t items) { return (size_t)items * sizeof(temper_value); }

static void finish_list(temper_value self) {
  temper_list *list = self;
  for (int32_t index = list->length; index-- > 0;) temper_release(list->items[index]);
  if (list->items != NULL) temper_give_block(list->items, bytes_for(list->capacity));
}

static const temper_interface list_interfaces[] = {{&temper_listed_type, NULL}, {NULL, NULL}};

const temper_type temper_listed_type = {.name = "Listed"};
const temper_type temper_list_type = {
    .name = "List", .size = sizeof(temper_list), .interfaces = list_interfaces, .finish = finish_list};
const temper_type temper_list_builder_type = {
    .name = "ListBuilder", .size = sizeof(temper_list), .interfaces = list_interfaces, .finish = finish_list};


/* A builder with room for `capacity` items. */
static temper_list *empty_builder(int32_t capacity) {
  temper_list *made = temper_allocate(&temper_list_builder_type);
  *made = (temper_list){made->header, 0, capacity, capacity == 0 ? NULL : temper_take_block(bytes_for(capacity))};
  return made;
}

temper_list *temper_list_builder_new(void) { return empty_builder(0); }

temper_list *temper_list_builder_freeze(temper_list *builder) {
  builder->header.type = &temper_list_type;
  return builder;
}

void temper_list_builder_reserve(temper_list *builder, int32_t more) {
  int64_t wanted = (int64_t)builder->length + more;
  if (wanted <= builder->capacity) return;
  if (wanted > INT32_MAX) temper_panic("out of memory");
  temper_list before = *builder;
  builder->capacity = (int32_t)temper_int64_min(temper_int64_max(wanted, 2 * (int64_t)builder->length + 8), INT32_MAX);
  if (bytes_for(builder->capacity) > (TEMPER_SIZE_CLASSES - 1) * TEMPER_GRAIN) {
    builder->items = temper_resize(before.items, bytes_for(builder->capacity));
    return;
  }
  builder->items = temper_take_block(bytes_for(builder->capacity));
  if (before.items == NULL) return;
  memcpy(builder->items, before.items, bytes_for(before.length));
  temper_give_block(before.items, bytes_for(before.capacity));
}

static void insert_items(temper_list *builder, int32_t at, int32_t count, const temper_value *items) {
  if (at < 0 || at > builder->length) temper_panic_bounds(at, builder->length);
  if (count == 0) return;
  temper_list_builder_reserve(builder, count);
  memmove(builder->items + at + count, builder->items + at, bytes_for(builder->length - at));
  for (int32_t index = 0; index < count; ++index) builder->items[at + index] = temper_retain(items[index]);
  builder->length += count;
}

static temper_list *builder_of(int32_t count, const temper_value *items) {
  temper_list *made = empty_builder(count);
  temper_value *copies = made->items;
  for (int32_t index = 0; index < count; ++index) copies[index] = temper_retain(items[index]);
  made->length = count;
  return made;
}

temper_list *temper_list_of(int32_t count, const temper_value *items) {
  return temper_list_builder_freeze(builder_of(count, items));
}

temper_list *temper_list_to_builder(temper_list *list) { return builder_of(list->length, list->items); }

temper_list *temper_list_to_list(temper_list *list) {
  return list->header.type == &temper_list_type ? temper_retain(list) : temper_list_of(list->length, list->items);
}

temper_list *temper_list_slice(temper_list *list, int32_t begin, int32_t end) {
  end = temper_clamped_index(end, list->length);
  begin = temper_clamped_index(begin, end);
  return temper_list_of(end - begin, begin == end ? NULL : list->items + begin);
}

temper_list *temper_list_map(temper_list *list, temper_function *change) {
  temper_list *from = temper_list_to_list(list), *made = empty_builder(from->length);
  for (; made->length < from->length; ++made->length) {
    made->items[made->length] = temper_call(change, from->items + made->length);
  }
  temper_release(from);
  return temper_list_builder_freeze(made);
}

temper_list *temper_list_filter(temper_list *list, temper_function *keeps) {
  temper_list *from = temper_list_to_list(list), *made = temper_list_builder_new();
  for (int32_t index = 0; index < from->length; ++index) {
    temper_value *item = from->items + index;
    if (temper_unbox_boolean(temper_call(keeps, item))) temper_list_builder_add(made, *item);
  }
  temper_release(from);
  return temper_list_builder_freeze(made);
}

temper_value temper_list_reduce_from(temper_list *list, temper_value first, int32_t index, temper_function *combine) {
  temper_list *from = temper_list_to_list(list);
  temper_value total = temper_retain(first);
  for (; index < from->length; ++index) {
    temper_replace(&total, temper_call(combine, (temper_value[]){total, temper_list_get(from, index)}));
  }
  temper_release(from);
  return total;
}

temper_value temper_list_reduce(temper_list *list, temper_function *combine) {
  return temper_list_reduce_from(list, temper_list_get(list, 0), 1, combine);
}

temper_string *temper_list_join(temper_list *list, temper_string *separator, temper_function *spell) {
  temper_list *from = temper_list_to_list(list);
  temper_string_builder *text = temper_string_builder_new();
  for (int32_t index = 0; index < from->length; ++index) {
    if (index != 0) temper_string_builder_append(text, separator);
    temper_string *piece = temper_call(spell, from->items + index);
    temper_string_builder_append(text, piece);
    temper_release(piece);
  }
  temper_string *joined = temper_string_builder_to_string(text);
  temper_release(text);
  temper_release(from);
  return joined;
}

static void merge(const temper_value *left, const temper_value *middle, const temper_value *end, temper_value *to,
                  temper_function *compare) {
  const temper_value *right = middle;
  while (left != middle && right != end) {
    bool takes_right = temper_unbox_int32(temper_call(compare, (temper_value[]){*left, *right})) > 0;
    *to++ = takes_right ? *right++ : *left++;
  }
  while (left != middle) *to++ = *left++;
  while (right != end) *to++ = *right++;
}

temper_list *temper_list_sorted(temper_list *list, temper_function *compare) {
  temper_list *made = temper_list_of(list->length, list->items);
  int64_t length = made->length;
  if (length < 2) return made;
  temper_value *from = made->items, *to = temper_take_block(bytes_for(made->length));
  for (int64_t width = 1; width < length; width *= 2) {
    for (int64_t start = 0; start < length; start += 2 * width) {
      int64_t middle = temper_int64_min(start + width, length), end = temper_int64_min(middle + width, length);
      merge(from + start, from + middle, from + end, to + start, compare);
    }
    made->items = to;
    to = from;
    from = made->items;
  }
  free(to);
  return made;
}

void temper_list_builder_sort(temper_list *builder, temper_function *compare) {
  temper_list *sorted = temper_list_sorted(builder, compare);
  if (sorted->length != builder->length) temper_panic("list changed while sorting");
  temper_list before = *builder;
  builder->items = sorted->items;
  builder->capacity = sorted->capacity;
  sorted->items = before.items;
  sorted->capacity = before.capacity;
  temper_release(sorted);
}

void temper_list_builder_insert(temper_list *builder, temper_value item, int32_t at) {
  insert_items(builder, at, 1, &item);
}

void temper_list_builder_insert_all(temper_list *builder, temper_list *added, int32_t at) {
  temper_list *from = added == builder ? temper_list_to_list(added) : temper_retain(added);
  insert_items(builder, at, from->length, from->items);
  temper_release(from);
}

void temper_list_builder_add_all(temper_list *builder, temper_list *added) {
  temper_list_builder_insert_all(builder, added, builder->length);
}

temper_value temper_list_builder_remove_last(temper_list *builder) {
  temper_value last = temper_list_get(builder, builder->length - 1);
  --builder->length;
  return last;
}

void temper_list_builder_clear(temper_list *builder) {
  while (builder->length != 0) temper_release(builder->items[--builder->length]);
}

void temper_list_builder_reverse(temper_list *builder) {
  for (int32_t low = 0, high = builder->length - 1; low < high; ++low, --high) {
    temper_value item = builder->items[low];
    builder->items[low] = builder->items[high];
    builder->items[high] = item;
  }
}

temper_list *temper_list_builder_splice(temper_list *builder, int32_t at, int32_t count, temper_list *added) {
  at = temper_clamped_index(at, builder->length);
  count = temper_clamped_index(count, builder->length - at);
  temper_list *removed = temper_list_slice(builder, at, at + count);
  temper_list_builder_insert_all(builder, added, at + count);
  if (count == 0) return removed;
  for (int32_t index = 0; index < count; ++index) temper_release(builder->items[at + index]);
  builder->length -= count;
  memmove(builder->items + at, builder->items + at + count, bytes_for(builder->length - at));
  return removed;
}

/* The items before `first` are gone, and hold NULL. */
struct temper_queue {
  temper_object header;
  temper_list *items;
  int32_t first;
};

const temper_type temper_queue_type = {.name = "Queue", .size = sizeof(temper_queue), .references = 1};

temper_queue *temper_queue_new(void) {
  temper_queue *made = temper_allocate(&temper_queue_type);
  made->items = temper_list_builder_new();
  made->first = 0;
  return made;
}

void temper_queue_add(temper_queue *queue, temper_value item) { temper_list_builder_add(queue->items, item); }
bool temper_queue_is_empty(temper_queue *queue) { return queue->items->length == 0; }

temper_value temper_queue_remove_first(temper_queue *queue) {
  temper_list *list = queue->items;
  temper_value removed = temper_list_get(list, queue->first);
  list->items[queue->first++] = NULL;
  if (queue->first >= list->length - queue->first) {
    list->length -= queue->first;
    memmove(list->items, list->items + queue->first, bytes_for(list->length));
    queue->first = 0;
  }
  return removed;
}

struct temper_bit_vector {
  temper_object header;
  size_t size;
  unsigned char *bytes;
};

static void finish_bit_vector(temper_value self) { free(((temper_bit_vector *)self)->bytes); }

const temper_type temper_bit_vector_type = {
    .name = "BitVector", .size = sizeof(temper_bit_vector), .finish = finish_bit_vector};

temper_bit_vector *temper_bit_vector_new(int32_t capacity) {
  (void)capacity;
  temper_bit_vector *made = temper_allocate(&temper_bit_vector_type);
  *made = (temper_bit_vector){.header = made->header};
  return made;
}

bool temper_bit_vector_get(temper_bit_vector *bits, int32_t index) {
  return index >= 0 && (size_t)index / 8 < bits->size && (bits->bytes[index / 8] >> index % 8 & 1) != 0;
}

void temper_bit_vector_set(temper_bit_vector *bits, int32_t index, bool truth) {
  if (index < 0) temper_panic_bounds(index, 0);
  if (temper_bit_vector_get(bits, index) == truth) return;
  size_t at = (size_t)index / 8;
  if (at >= bits->size) {
    size_t size = at + at / 2 + 16;
    bits->bytes = temper_resize(bits->bytes, size);
    memset(bits->bytes + bits->size, 0, size - bits->size);
    bits->size = size;
  }
  bits->bytes[at] ^= (unsigned char)(1U << index % 8);
}
