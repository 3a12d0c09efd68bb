/* Usage: main generated|hand NAME SIZE ROUNDS. Define RECORDS_ARE_OBJECTS for LLVM's package. */
#include <stdio.h>
#include <stdlib.h>

#include "hand.h"
#include "telemetry/telemetry.h"

static telemetry_Reading *make_reading(int i) {
    static const telemetry_Level levels[] = {telemetry_Level_DEBUG, telemetry_Level_INFO, telemetry_Level_WARNING,
                                             telemetry_Level_ALARM};
    char text[32];
    snprintf(text, sizeof text, "sensor-%d", i);
    temper_string *label = temper_string_from(text);
    temper_value boxes[8];
    for (int k = 0; k < 8; ++k) boxes[k] = temper_box_int16((int16_t)(i % 100 - 50 + k));
    temper_list *samples = temper_list_of(8, boxes);
#ifdef RECORDS_ARE_OBJECTS
    telemetry_Position *position = telemetry_Position_new(i / 2.0, -i / 4.0, 1.5f);
#else
    telemetry_Position position = {i / 2.0, -i / 4.0, 1.5f};
#endif
    uint64_t id = (UINT64_C(1) << 63) + (uint64_t)i;
    telemetry_Reading *made = telemetry_Reading_new(id, (uint16_t)i, levels[i % 4], -i, position, label, samples);
#ifdef RECORDS_ARE_OBJECTS
    temper_release(position);
#endif
    temper_release(samples);
    temper_release(label);
    return made;
}

static temper_bytes *make_input(bool has_records) {
    temper_list *readings = temper_list_builder_new();
    for (int i = 0; has_records && i < 20000; ++i) {
        telemetry_Reading *reading = make_reading(i);
        temper_list_builder_add(readings, reading);
        temper_release(reading);
    }
    static uint8_t field[1 << 20];
    for (size_t i = 0; i < sizeof field; ++i) field[i] = (uint8_t)(i % 251);
    temper_bytes *attachment = temper_bytes_view(field, has_records ? 0 : sizeof field, NULL);
    telemetry_Batch *batch = telemetry_Batch_new(1, 7, temper_list_builder_freeze(readings), attachment);
    temper_bytes *data = telemetry_encode_batch(batch);
    temper_release(batch);
    temper_release(attachment);
    temper_release(readings);
    return data;
}

static long summary_of_bytes(const uint8_t *data, size_t length) {
    long sum = (long)length;
    for (size_t i = 0; i < length; i += 997) sum += data[i];
    return sum;
}

static long encode_generated(telemetry_Batch *batch) {
    temper_bytes *data = telemetry_encode_batch(batch);
    long sum = summary_of_bytes(data->data, (size_t)data->length);
    temper_release(data);
    return sum;
}

static long encode_by_hand(const hand_batch *batch) {
    hand_buffer out = hand_encode(batch);
    long sum = summary_of_bytes(out.data, out.length);
    free(out.data);
    return sum;
}

static long decode_generated(temper_bytes *input) {
    telemetry_Batch *batch;
    if (!telemetry_decode_batch(input, &batch)) abort();
    long sum = batch->readings->length + batch->attachment->length;
    if (batch->readings->length != 0) {
        telemetry_Reading *last = temper_list_get(batch->readings, batch->readings->length - 1);
        sum += last->sensor + temper_unbox_int16(temper_list_get(last->samples, 7));
    }
    temper_release(batch);
    return sum;
}

static long decode_by_hand(temper_bytes *input) {
    hand_batch batch;
    if (!hand_decode(input->data, (size_t)input->length, &batch)) abort();
    long sum = batch.reading_count + batch.attachment_length;
    if (batch.reading_count != 0) {
        const hand_reading *last = batch.readings + batch.reading_count - 1;
        sum += last->sensor + last->samples[7];
    }
    hand_free(&batch);
    return sum;
}

int main(int count, char **arguments) {
    if (count != 5 || !telemetry_init()) return 1;
    bool is_hand = strcmp(arguments[1], "hand") == 0, encodes = strstr(arguments[2], "encode") != NULL;
    temper_bytes *input = make_input(strstr(arguments[2], "records") != NULL);
    telemetry_Batch *generated = NULL;
    hand_batch hand = {0};
    if (encodes && is_hand && !hand_decode(input->data, (size_t)input->length, &hand)) return 1;
    if (encodes && !is_hand && !telemetry_decode_batch(input, &generated)) return 1;
    for (int round = atoi(arguments[4]); round > 0; --round) {
        long result = 0;
        for (int turn = atoi(arguments[3]); turn > 0; --turn) {
            if (encodes) {
                result = is_hand ? encode_by_hand(&hand) : encode_generated(generated);
            } else {
                result = is_hand ? decode_by_hand(input) : decode_generated(input);
            }
        }
        printf("%ld\n", result);
    }
}
