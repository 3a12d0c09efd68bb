/* A program's arguments, standard input and exit. */
#include <stdio.h>
#include <stdlib.h>

#include "temper_core.h"

static int argument_count;
static char **argument_texts;

void temper_set_arguments(int count, char **arguments) {
  argument_count = count;
  argument_texts = arguments;
}

/* The length of the code point that the text starts with, or zero if it starts with none. */
static size_t first_code_point_length(const char *text) {
  for (size_t length = 1; length <= 4 && text[length - 1] != '\0'; ++length) {
    if (temper_is_utf8(text, length)) return length;
  }
  return 0;
}

static temper_string *decode_argument(const char *text) {
  temper_string_builder *builder = temper_string_builder_new();
  while (*text != '\0') {
    size_t length = first_code_point_length(text);
    temper_string_builder_append_bytes(builder, text, length);
    if (length == 0) temper_string_builder_append_code_point(builder, 0xFFFD);
    text += length == 0 ? 1 : length;
  }
  temper_string *decoded = temper_string_builder_to_string(builder);
  temper_release(builder);
  return decoded;
}

temper_list *temper_process_arguments(void) {
  temper_list *words = temper_list_builder_new();
  for (int index = 1; index < argument_count; ++index) {
    temper_string *word = decode_argument(argument_texts[index]);
    temper_list_builder_add(words, word);
    temper_release(word);
  }
  return temper_list_builder_freeze(words);
}

/* Reads up to and with the byte `last`, or to the end of the input. What was logged shows first, as it may be a prompt. */
static temper_bytes *read_through(int last) {
  fflush(stdout);
  temper_bytes_builder *builder = temper_bytes_builder_new();
  for (int byte = getchar(); byte != EOF; byte = getchar()) {
    temper_bytes_builder_add(builder, byte);
    if (byte == last) break;
  }
  temper_bytes *read = temper_bytes_builder_to_bytes(builder);
  temper_release(builder);
  return read;
}

temper_bytes *temper_process_read_line(void) { return read_through('\n'); }
temper_bytes *temper_process_read_rest(void) { return read_through(EOF); }
void temper_process_exit(int32_t status) { exit(status & 0xFF); }
