/* The format is little-endian, and this takes the machine to be so too. */
#include "hand.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_READING_SIZE = 43 };

static void *resize(void *block, size_t size) {
    block = realloc(block, size + 1);
    if (block == NULL) abort();
    return block;
}

static inline void put(hand_buffer *out, const void *data, size_t size) {
    if (size > out->capacity - out->length) {
        out->capacity = 2 * out->capacity > out->length + size ? 2 * out->capacity : out->length + size;
        out->data = resize(out->data, out->capacity);
    }
    memcpy(out->data + out->length, data, size);
    out->length += size;
}

#define PUT(out, field) put(out, &(field), sizeof(field))

hand_buffer hand_encode(const hand_batch *batch) {
    hand_buffer out = {resize(NULL, 256), 0, 256};
    PUT(&out, batch->version);
    PUT(&out, batch->sequence);
    PUT(&out, batch->reading_count);
    for (uint32_t index = 0; index < batch->reading_count; ++index) {
        const hand_reading *each = batch->readings + index;
        uint8_t level = (uint8_t)each->level;
        PUT(&out, each->id);
        PUT(&out, each->sensor);
        PUT(&out, level);
        PUT(&out, each->drift);
        PUT(&out, each->position.latitude);
        PUT(&out, each->position.longitude);
        PUT(&out, each->position.altitude);
        PUT(&out, each->label_length);
        put(&out, each->label, each->label_length);
        PUT(&out, each->sample_count);
        put(&out, each->samples, each->sample_count * sizeof *each->samples);
    }
    PUT(&out, batch->attachment_length);
    put(&out, batch->attachment, batch->attachment_length);
    return out;
}

typedef struct {
    const uint8_t *next, *end;
} reader;

static inline bool take(reader *in, void *to, size_t size) {
    if (size > (size_t)(in->end - in->next)) return false;
    memcpy(to, in->next, size);
    in->next += size;
    return true;
}

#define TAKE(in, field) take(in, &(field), sizeof(field))

/* A count, and then a copy of that many items with a zero byte after them. NULL if the input is too short. */
static void *take_items(reader *in, uint32_t *count, size_t item_size) {
    if (!TAKE(in, *count) || *count > (size_t)(in->end - in->next) / item_size) return NULL;
    char *items = resize(NULL, *count * item_size);
    take(in, items, *count * item_size);
    items[*count * item_size] = '\0';
    return items;
}

static bool is_utf8(const uint8_t *text, size_t length) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (size_t at = 0; at < length;) {
        uint32_t code = text[at++];
        if (code < 0x80) continue;
        size_t more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        if (code < 0xC0 || code > 0xF4 || more > length - at) return false;
        code &= 0x3Fu >> more;
        for (size_t end = at + more; at < end; ++at) {
            if ((text[at] & 0xC0) != 0x80) return false;
            code = code << 6 | (text[at] & 0x3F);
        }
        if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return false;
    }
    return true;
}

static bool take_reading(reader *in, hand_reading *each) {
    uint8_t level;
    if (!TAKE(in, each->id) || !TAKE(in, each->sensor) || !TAKE(in, level) || !TAKE(in, each->drift)) return false;
    if (level > HAND_WARNING && level != HAND_ALARM) return false;
    each->level = level;
    hand_position *at = &each->position;
    if (!TAKE(in, at->latitude) || !TAKE(in, at->longitude) || !TAKE(in, at->altitude)) return false;
    each->label = take_items(in, &each->label_length, 1);
    if (each->label == NULL || !is_utf8((const uint8_t *)each->label, each->label_length)) return false;
    each->samples = take_items(in, &each->sample_count, sizeof *each->samples);
    return each->samples != NULL;
}

bool hand_decode(const uint8_t *data, size_t length, hand_batch *batch) {
    reader in = {data, data + length};
    uint32_t count;
    *batch = (hand_batch){0};
    if (!TAKE(&in, batch->version) || !TAKE(&in, batch->sequence) || !TAKE(&in, count)) return false;
    if (count > (size_t)(in.end - in.next) / LEAST_READING_SIZE) return false;
    batch->readings = resize(NULL, count * sizeof *batch->readings);
    while (batch->reading_count < count) {
        hand_reading *each = batch->readings + batch->reading_count++;
        *each = (hand_reading){0};
        if (!take_reading(&in, each)) return false;
    }
    batch->attachment = take_items(&in, &batch->attachment_length, 1);
    return batch->attachment != NULL;
}

void hand_free(hand_batch *batch) {
    for (uint32_t index = 0; index < batch->reading_count; ++index) {
        free(batch->readings[index].label);
        free(batch->readings[index].samples);
    }
    free(batch->readings);
    free(batch->attachment);
}
