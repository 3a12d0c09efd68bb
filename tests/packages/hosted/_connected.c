#include <stdlib.h>

#include "hosted/hosted.h"

temper_string *hosted_connected_echo(temper_string *text, int32_t times) {
    temper_string_builder *builder = temper_string_builder_new();
    for (int32_t i = 0; i < times; ++i) temper_string_builder_append(builder, text);
    temper_string *echoed = temper_string_builder_to_string(builder);
    temper_release(builder);
    return echoed;
}

hosted_Tally *hosted_Tally_new(int32_t start) {
    int32_t *sum = temper_resize(NULL, sizeof *sum);
    *sum = start;
    hosted_Tally *self = temper_allocate(&hosted_Tally_type);
    self->host = temper_host_new(sum, free);
    return self;
}

void hosted_Tally_add(hosted_Tally *self, int32_t amount) { *(int32_t *)temper_host_data(self->host) += amount; }

int32_t hosted_Tally_total(hosted_Tally *self) { return *(int32_t *)temper_host_data(self->host); }
