/* The console, and the `main` of programs and of tests. */
#include <setjmp.h>
#include <stdio.h>

#include "temper_core.h"

static temper_string plain_failure = TEMPER_STRING("a bubble reached the top level");
static temper_string *load_failure = &plain_failure;

void temper_note_failure(temper_string *note) { temper_replace(&load_failure, temper_retain(note)); }

void temper_log(temper_string *line) {
  fwrite(line->bytes, 1, (size_t)line->length, stdout);
  putchar('\n');
}

temper_value temper_console_named(temper_string *name) {
  (void)name;
  return temper_box_small(TEMPER_CONSOLE, 0);
}

void temper_console_log(temper_value console, temper_string *line) {
  (void)console;
  temper_log(line);
}

int temper_main(bool (*init)(void)) {
  temper_guard_stack();
  bool is_loaded = init();
  if (is_loaded) temper_async_drain();
  bool is_written = fflush(stdout) == 0;
  if (!is_loaded) fprintf(stderr, "error: %s\n", load_failure->bytes);
  return is_loaded && is_written ? 0 : 1;
}

static jmp_buf test_start;
static temper_string *test_failure;

static void leave_test(const char *message) {
  temper_replace(&test_failure, temper_string_from(message));
  longjmp(test_start, 1);
}

static void run_test(const temper_test *test) {
  if (setjmp(test_start) != 0) return;
  if (!test->run(&test_failure)) test_failure = temper_string_from("Bubble");
  temper_async_drain();
}

static void write_attribute(FILE *report, const char *bytes, size_t length) {
  for (size_t index = 0; index < length; ++index) {
    unsigned char byte = (unsigned char)bytes[index];
    if (byte != 0 && strchr("&<>\"\t\r\n", byte) != NULL) {
      fprintf(report, "&#%d;", byte);
    } else {
      putc(byte < ' ' ? ' ' : byte, report);
    }
  }
}

static void write_case(FILE *report, const char *name) {
  fputs("  <testcase name=\"", report);
  write_attribute(report, name, strlen(name));
  if (test_failure == NULL) {
    fputs("\"/>\n", report);
    return;
  }
  fputs("\"><failure message=\"", report);
  write_attribute(report, test_failure->bytes, (size_t)test_failure->length);
  fputs("\"/></testcase>\n", report);
}

int temper_test_main(int count, char **arguments, bool (*init)(void), const temper_test *tests) {
  if (temper_main(init) != 0) return 1;
  FILE *report = count > 1 ? fopen(arguments[1], "w") : NULL;
  if (count > 1 && report == NULL) {
    perror(arguments[1]);
    return 1;
  }
  if (report != NULL) fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite>\n", report);
  temper_set_panic_handler(leave_test);
  int total = 0, passed = 0;
  for (; tests[total].name != NULL; ++total) {
    run_test(tests + total);
    if (report != NULL) write_case(report, tests[total].name);
    if (test_failure != NULL) printf("%s failed: %s\n", tests[total].name, test_failure->bytes);
    passed += test_failure == NULL;
    temper_replace(&test_failure, NULL);
  }
  temper_set_panic_handler(NULL);
  printf("%d of %d tests passed\n", passed, total);
  if (report != NULL && (fputs("</testsuite>\n", report) < 0 || fclose(report) != 0)) return 1;
  return passed == total ? 0 : 1;
}
