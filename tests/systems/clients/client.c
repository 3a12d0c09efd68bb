/* Uses the library that examples/schema makes of telemetry.schema. Define RECORDS_ARE_OBJECTS for LLVM's package. */
#include <inttypes.h>
#include <stdio.h>

#include "std/std.h"
#include "telemetry/telemetry.h"

static telemetry_Reading *make_reading(void) {
    static temper_string label = TEMPER_STRING("nörd");
    temper_list *samples = temper_list_of(2, (temper_value[]){temper_box_int16(1), temper_box_int16(-300)});
#ifdef RECORDS_ARE_OBJECTS
    telemetry_Position *position = telemetry_Position_new(52.5, -4.25, 1.5f);
#else
    telemetry_Position position = {.latitude = 52.5, .longitude = -4.25, .altitude = 1.5f};
#endif
    telemetry_Reading *made = telemetry_Reading_new(UINT64_MAX, 65535, telemetry_Level_ALARM, -7, position, &label, samples);
#ifdef RECORDS_ARE_OBJECTS
    temper_release(position);
#endif
    temper_release(samples);
    return made;
}

static temper_bytes *encode_batch(void) {
    telemetry_Reading *reading = make_reading();
    temper_list *readings = temper_list_of(1, (temper_value[]){reading});
    temper_bytes *attachment = temper_bytes_new((uint8_t[]){0, 255, 128}, 3);
    telemetry_Batch *batch = telemetry_Batch_new(255, UINT32_MAX, readings, attachment);
    temper_bytes *data = telemetry_encode_batch(batch);
    temper_release(batch);
    temper_release(attachment);
    temper_release(readings);
    temper_release(reading);
    return data;
}

static void print_batch(telemetry_Batch *batch) {
    telemetry_Reading *got = temper_list_get(batch->readings, 0);
#ifdef RECORDS_ARE_OBJECTS
    float altitude = got->position->altitude;
#else
    float altitude = got->position.altitude;
#endif
    printf("%" PRIu64 " %d %s %d %g %s %d\n", got->id, got->sensor, got->level == telemetry_Level_ALARM ? "alarm" : "calm",
           got->drift, altitude, got->label->bytes, temper_unbox_int16(temper_list_get(got->samples, 1)));
    printf("%" PRIu32 " %d\n", batch->sequence, batch->attachment->length);
}

static void print_message(std_errors_TemperError *error) {
    temper_string *message = std_errors_TemperError_get_message(error);
    fputs(message->bytes, stdout);
    temper_release(message);
}

static void print_error(std_errors_TemperError *error) {
    if (temper_is(error, &telemetry_Truncated_type)) {
        printf("truncated at %d: ", ((telemetry_Truncated *)error)->offset);
    } else if (temper_is(error, &telemetry_BadValue_type)) {
        telemetry_BadValue *bad = (telemetry_BadValue *)error;
        printf("bad value at %d, wanted %s: ", bad->offset, bad->wanted->bytes);
    }
    print_message(error);
    std_errors_TemperError *cause = std_errors_TemperError_get_cause(error);
    if (cause != NULL) {
        fputs(", because ", stdout);
        print_message(cause);
    }
    putchar('\n');
    temper_release(cause);
}

/* Prints the batch that the buffer holds, or else why it holds none. */
static void decode(const uint8_t *buffer, size_t length, void (*explain)(std_errors_TemperError *error)) {
    temper_bytes *data = temper_bytes_view(buffer, length, NULL);
    telemetry_Batch *batch;
    if (telemetry_decode_batch(data, &batch)) {
        print_batch(batch);
        temper_release(batch);
    } else {
        std_errors_TemperError *error = std_errors_take_error();
        explain(error);
        temper_release(error);
    }
    temper_release(data);
}

static void print_any_failure(std_errors_TemperError *error) {
    (void)error;
    puts("any bubble");
}

int main(void) {
    if (!telemetry_init()) return 1;
    temper_bytes *data = encode_batch();
    printf("%d bytes, from %d\n", data->length, data->data[0]);

    uint8_t buffer[100];
    size_t length = (size_t)data->length;
    if (length > sizeof buffer) return 1;
    memcpy(buffer, data->data, length);
    temper_release(data);

    decode(buffer, length, print_error);
    decode(buffer, 50, print_error);
    buffer[19] = 9;
    decode(buffer, length, print_error);
    decode(NULL, 0, print_any_failure);
}
