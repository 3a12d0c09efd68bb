/* The telemetry format, by hand. */
#ifndef HAND_H
#define HAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { HAND_DEBUG, HAND_INFO, HAND_WARNING, HAND_ALARM = 200 } hand_level;

typedef struct {
    double latitude, longitude;
    float altitude;
} hand_position;

typedef struct {
    uint64_t id;
    uint16_t sensor;
    hand_level level;
    int32_t drift;
    hand_position position;
    uint32_t label_length, sample_count;
    char *label;
    int16_t *samples;
} hand_reading;

typedef struct {
    uint8_t version;
    uint32_t sequence, reading_count, attachment_length;
    hand_reading *readings;
    uint8_t *attachment;
} hand_batch;

typedef struct {
    uint8_t *data;
    size_t length, capacity;
} hand_buffer;

/* The caller frees the data. */
hand_buffer hand_encode(const hand_batch *batch);
/* The caller gives the batch to hand_free, even after a failure. */
bool hand_decode(const uint8_t *data, size_t length, hand_batch *batch);
void hand_free(hand_batch *batch);

#endif
