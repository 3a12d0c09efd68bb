/* Pairs, and maps that keep their entries in the order of insertion. */
#include <stdlib.h>

#include "temper_core.h"

/* The key of one that was removed is NULL. */
typedef struct map_entry {
  temper_value key, value;
} map_entry;

/* `slots` is an open-addressed table, twice the capacity in size, of positions in `entries` plus one. */
struct temper_map {
  temper_object header;
  uint32_t length, used, capacity;
  map_entry *entries;
  uint32_t *slots;
};

static void finish_map(temper_value self) { temper_map_builder_clear(self); }

static const temper_interface map_interfaces[] = {{&temper_mapped_type, NULL}, {NULL, NULL}};

const temper_type temper_pair_type = {.name = "Pair", .size = sizeof(temper_pair), .references = 2};
const temper_type temper_mapped_type = {.name = "Mapped"};
const temper_type temper_map_type = {
    .name = "Map", .size = sizeof(temper_map), .interfaces = map_interfaces, .finish = finish_map};
const temper_type temper_map_builder_type = {
    .name = "MapBuilder", .size = sizeof(temper_map), .interfaces = map_interfaces, .finish = finish_map};

temper_pair *temper_pair_new(temper_value key, temper_value value) {
  temper_pair *made = temper_allocate(&temper_pair_type);
  made->key = temper_retain(key);
  made->value = temper_retain(value);
  return made;
}

static uint32_t mixed(uint64_t bits) { return (uint32_t)(bits * UINT64_C(0x9E3779B97F4A7C15) >> 32); }

static uint32_t hash_of(temper_value key) {
  if (!temper_is_object(key)) return mixed((uint32_t)temper_unbox_int32(key));
  temper_string *text = key;
  if (text->hash == 0) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (int32_t at = 0; at < text->length; ++at) hash = (hash ^ (unsigned char)text->bytes[at]) * 0x100000001B3;
    text->hash = mixed(hash) | UINT32_C(1) << 31;
  }
  return text->hash;
}

/* The slot that has the key, or the empty one where it belongs. The map has some capacity. */
static uint32_t *slot_for(temper_map *map, temper_value key) {
  uint32_t hash = hash_of(key), mask = 2 * map->capacity - 1;
  for (uint32_t at = hash & mask;; at = (at + 1) & mask) {
    if (map->slots[at] == 0) return map->slots + at;
    temper_value found = map->entries[map->slots[at] - 1].key;
    if (found == key) return map->slots + at;
    if (temper_is_object(found) && ((temper_string *)found)->hash == hash && temper_string_eq(found, key)) {
      return map->slots + at;
    }
  }
}

static map_entry *entry_for(temper_map *map, temper_value key) {
  uint32_t place = map->length == 0 ? 0 : *slot_for(map, key);
  return place == 0 ? NULL : map->entries + place - 1;
}

/* Drops the removed entries, and grows unless they were half of all. */
static void make_room(temper_map *map) {
  if (map->length >= map->capacity / 2) {
    if (map->capacity == UINT32_C(1) << 30) temper_panic("out of memory");
    map->capacity = map->capacity == 0 ? 4 : 2 * map->capacity;
    map->entries = temper_resize(map->entries, map->capacity * sizeof *map->entries);
    map->slots = temper_resize(map->slots, 2 * sizeof *map->slots * map->capacity);
  }
  memset(map->slots, 0, 2 * sizeof *map->slots * map->capacity);
  uint32_t kept = 0;
  for (uint32_t index = 0; index < map->used; ++index) {
    if (map->entries[index].key == NULL) continue;
    map->entries[kept++] = map->entries[index];
    *slot_for(map, map->entries[index].key) = kept;
  }
  map->used = kept;
}

static temper_map *empty_map(const temper_type *type) {
  temper_map *made = temper_allocate(type);
  *made = (temper_map){.header = made->header};
  return made;
}

temper_map *temper_map_builder_new(void) { return empty_map(&temper_map_builder_type); }

void temper_map_builder_set(temper_map *builder, temper_value key, temper_value value) {
  if (builder->used == builder->capacity) make_room(builder);
  uint32_t *slot = slot_for(builder, key);
  if (*slot != 0) {
    temper_replace(&builder->entries[*slot - 1].value, temper_retain(value));
    return;
  }
  builder->entries[builder->used] = (map_entry){temper_retain(key), temper_retain(value)};
  *slot = ++builder->used;
  ++builder->length;
}

bool temper_map_builder_remove(temper_map *builder, temper_value key, temper_value *out) {
  map_entry *found = entry_for(builder, key);
  if (found == NULL) return false;
  *out = found->value;
  temper_release(found->key);
  *found = (map_entry){NULL, NULL};
  --builder->length;
  return true;
}

void temper_map_builder_clear(temper_map *builder) {
  temper_map before = *builder;
  *builder = (temper_map){.header = builder->header};
  for (uint32_t index = 0; index < before.used; ++index) {
    temper_release(before.entries[index].key);
    temper_release(before.entries[index].value);
  }
  free(before.entries);
  free(before.slots);
}

temper_map *temper_map_new(temper_list *pairs) {
  temper_map *made = empty_map(&temper_map_type);
  for (int32_t index = 0; index < pairs->length; ++index) {
    temper_pair *pair = pairs->items[index];
    temper_map_builder_set(made, pair->key, pair->value);
  }
  return made;
}

int32_t temper_map_length(temper_map *map) { return (int32_t)map->length; }
bool temper_map_has(temper_map *map, temper_value key) { return entry_for(map, key) != NULL; }

bool temper_map_get(temper_map *map, temper_value key, temper_value *out) {
  map_entry *found = entry_for(map, key);
  if (found != NULL) *out = temper_retain(found->value);
  return found != NULL;
}

temper_value temper_map_get_or(temper_map *map, temper_value key, temper_value fallback) {
  map_entry *found = entry_for(map, key);
  return found != NULL ? found->value : fallback;
}

static temper_map *copy_map(temper_map *map, const temper_type *type) {
  temper_map *made = empty_map(type);
  for (uint32_t index = 0; index < map->used; ++index) {
    map_entry entry = map->entries[index];
    if (entry.key != NULL) temper_map_builder_set(made, entry.key, entry.value);
  }
  return made;
}

temper_map *temper_map_to_builder(temper_map *map) { return copy_map(map, &temper_map_builder_type); }

temper_map *temper_map_to_map(temper_map *map) {
  return map->header.type == &temper_map_type ? temper_retain(map) : copy_map(map, &temper_map_type);
}

static temper_value key_of_entry(map_entry entry) { return temper_retain(entry.key); }
static temper_value value_of_entry(map_entry entry) { return temper_retain(entry.value); }
static temper_value pair_of_entry(map_entry entry) { return temper_pair_new(entry.key, entry.value); }

static temper_list *list_entries(temper_map *map, temper_value (*part)(map_entry)) {
  temper_list *made = temper_list_builder_new();
  temper_list_builder_reserve(made, temper_map_length(map));
  for (uint32_t index = 0; index < map->used; ++index) {
    if (map->entries[index].key != NULL) made->items[made->length++] = part(map->entries[index]);
  }
  return temper_list_builder_freeze(made);
}

temper_list *temper_map_keys(temper_map *map) { return list_entries(map, key_of_entry); }
temper_list *temper_map_values(temper_map *map) { return list_entries(map, value_of_entry); }
temper_list *temper_map_to_list(temper_map *map) { return list_entries(map, pair_of_entry); }

temper_list *temper_map_to_list_with(temper_map *map, temper_function *make) {
  temper_list *made = temper_map_to_list(map);
  for (int32_t index = 0; index < made->length; ++index) {
    temper_pair *pair = made->items[index];
    temper_replace(made->items + index, temper_call(make, (temper_value[]){pair->key, pair->value}));
  }
  return made;
}

void temper_map_for_each(temper_map *map, temper_function *visit) {
  temper_release(temper_map_to_list_with(map, visit));
}
