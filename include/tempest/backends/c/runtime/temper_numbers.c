/* Conversions between numbers, and to and from text. None depends on the locale. */
#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#include "temper_core.h"

#define TEMPER_MAX_SAFE_INTEGER ((INT64_C(1) << 53) - 1)

temper_string *temper_boolean_to_string(bool truth) {
  static temper_string words[] = {TEMPER_STRING("false"), TEMPER_STRING("true")};
  return &words[truth];
}

static inline temper_string *integer_text(int64_t number, unsigned radix) {
  char digits[65];
  char *start = digits + sizeof digits;
  uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  do {
    *--start = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % radix];
    rest /= radix;
  } while (rest != 0);
  if (number < 0) *--start = '-';
  return temper_string_new(start, (size_t)(digits + sizeof digits - start));
}

temper_string *temper_int64_to_string_radix(int64_t number, int32_t radix) {
  if (radix < 2 || radix > 36) {
    char message[48];
    snprintf(message, sizeof message, "radix %ld is not in 2..36", (long)radix);
    temper_panic(message);
  }
  return integer_text(number, (unsigned)radix);
}

temper_string *temper_int64_to_string(int64_t number) { return integer_text(number, 10); }
temper_string *temper_int32_to_string(int32_t number) { return temper_int64_to_string(number); }
temper_string *temper_int32_to_string_radix(int32_t number, int32_t radix) {
  return temper_int64_to_string_radix(number, radix);
}

bool temper_int64_to_int32(int64_t number, int32_t *out) {
  if (number < INT32_MIN || number > INT32_MAX) return false;
  *out = (int32_t)number;
  return true;
}

bool temper_int64_to_float64(int64_t number, double *out) {
  if (number < -TEMPER_MAX_SAFE_INTEGER || number > TEMPER_MAX_SAFE_INTEGER) return false;
  *out = (double)number;
  return true;
}

bool temper_float64_to_int32(double number, int32_t *out) {
  if (!(number > -2147483649.0 && number < 2147483648.0)) return false;
  *out = (int32_t)number;
  return true;
}

bool temper_float64_to_int64(double number, int64_t *out) {
  if (!(fabs(number) <= (double)TEMPER_MAX_SAFE_INTEGER)) return false;
  *out = (int64_t)number;
  return true;
}

int32_t temper_float64_to_int32_unsafe(double number) {
  if (isnan(number)) return 0;
  return number >= INT32_MAX ? INT32_MAX : number <= INT32_MIN ? INT32_MIN : (int32_t)number;
}

int64_t temper_float64_to_int64_unsafe(double number) {
  if (isnan(number)) return 0;
  return number >= 0x1p63 ? INT64_MAX : number <= -0x1p63 ? INT64_MIN : (int64_t)number;
}

bool temper_float64_rem(double left, double right, double *out) {
  if (right != 0) *out = fmod(left, right);
  return right != 0;
}

double temper_float64_round(double number) {
  double below = floor(number);
  return copysign(number - below >= 0.5 ? below + 1 : below, number);
}

double temper_float64_sign(double number) { return number > 0 ? 1.0 : number < 0 ? -1.0 : number; }

bool temper_float64_near(double left, double right, double relative, double absolute) {
  if (temper_float64_eq(left, right)) return true;
  if (!isfinite(left) || !isfinite(right)) return false;
  double scaled = relative * fmax(fabs(left), fabs(right));
  return !isnan(scaled) && !isnan(absolute) && fabs(left - right) <= fmax(scaled, absolute);
}

/* The number `digits` times ten to the `exponent`. */
typedef struct decimal {
  unsigned long long digits;
  int exponent;
} decimal;

static double value_of_decimal(decimal number) {
  char text[40];
  snprintf(text, sizeof text, "%llue%d", number.digits, number.exponent);
  return strtod(text, NULL);
}

static decimal rounded_decimal(double size, int count) {
  char text[48];
  snprintf(text, sizeof text, "%.*e", count - 1, size);
  decimal found = {0, 0};
  const char *at = text;
  for (; *at != 'e'; ++at) {
    if (*at >= '0' && *at <= '9') found.digits = found.digits * 10 + (unsigned)(*at - '0');
  }
  found.exponent = (int)strtol(at + 1, NULL, 10) - (count - 1);
  return found;
}

/* Any 15 digits survive a normal double. Just above a power of two, the digits above the nearest may still read back. */
static decimal shortest_decimal(double size) {
  for (int count = size < DBL_MIN ? 1 : DBL_DIG; count < DBL_DECIMAL_DIG; ++count) {
    decimal found = rounded_decimal(size, count);
    if (value_of_decimal(found) == size) return found;
    ++found.digits;
    if (value_of_decimal(found) == size) return found;
  }
  return rounded_decimal(size, DBL_DECIMAL_DIG);
}

temper_string *temper_float64_to_string(double number) {
  if (isnan(number)) return temper_string_from("NaN");
  if (isinf(number)) return temper_string_from(number < 0 ? "-Infinity" : "Infinity");
  if (number == 0) return temper_string_from(signbit(number) ? "-0.0" : "0.0");
  decimal found = shortest_decimal(fabs(number));
  for (; found.digits % 10 == 0; found.digits /= 10) ++found.exponent;
  char digits[24], text[64];
  int count = snprintf(digits, sizeof digits, "%llu", found.digits);
  int point = count + found.exponent;
  const char *sign = number < 0 ? "-" : "";
  if (point < -2 || point > 7) {
    snprintf(text, sizeof text, "%s%c.%se%+d", sign, digits[0], count > 1 ? digits + 1 : "0", point - 1);
  } else if (point <= 0) {
    snprintf(text, sizeof text, "%s0.%.*s%s", sign, -point, "00", digits);
  } else if (point >= count) {
    snprintf(text, sizeof text, "%s%s%.*s.0", sign, digits, point - count, "000000");
  } else {
    snprintf(text, sizeof text, "%s%.*s.%s", sign, point, digits, digits + point);
  }
  return temper_string_from(text);
}

typedef struct cursor {
  const char *at, *end;
} cursor;

static bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

static cursor trimmed(temper_string *text) {
  cursor rest = {text->bytes, text->bytes + text->length};
  while (rest.at != rest.end && is_blank(*rest.at)) ++rest.at;
  while (rest.at != rest.end && is_blank(rest.end[-1])) --rest.end;
  return rest;
}

static bool take(cursor *rest, const char *word) {
  size_t length = strlen(word);
  if ((size_t)(rest->end - rest->at) < length || memcmp(rest->at, word, length) != 0) return false;
  rest->at += length;
  return true;
}

static size_t take_digits(cursor *rest) {
  const char *start = rest->at;
  while (rest->at != rest->end && *rest->at >= '0' && *rest->at <= '9') ++rest->at;
  return (size_t)(rest->at - start);
}

static bool take_sign(cursor *rest) { return !take(rest, "+") && take(rest, "-"); }

static int digit_value(char letter) {
  if (letter >= '0' && letter <= '9') return letter - '0';
  if (letter >= 'a' && letter <= 'z') return letter - 'a' + 10;
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 10 : 36;
}

bool temper_string_to_int64(temper_string *text, int32_t radix, int64_t *out) {
  cursor rest = trimmed(text);
  bool is_negative = take_sign(&rest);
  if (radix < 2 || radix > 36 || rest.at == rest.end) return false;
  uint64_t size = 0, most = (uint64_t)INT64_MAX + is_negative, most_before = most / (unsigned)radix;
  for (; rest.at != rest.end; ++rest.at) {
    int digit = digit_value(*rest.at);
    if (digit >= radix || size > most_before) return false;
    size = size * (unsigned)radix + (unsigned)digit;
    if (size > most) return false;
  }
  *out = (int64_t)(is_negative ? 0 - size : size);
  return true;
}

bool temper_string_to_int32(temper_string *text, int32_t radix, int32_t *out) {
  int64_t number = 0;
  return temper_string_to_int64(text, radix, &number) && temper_int64_to_int32(number, out);
}

/* It stops growing once no number of digits could make up for it. */
static bool take_exponent(cursor *rest, long long *out) {
  bool is_negative = take_sign(rest);
  const char *digit = rest->at;
  if (take_digits(rest) == 0) return false;
  long long size = 0;
  for (; digit != rest->at && size < 100000000000; ++digit) size = size * 10 + (*digit - '0');
  *out = is_negative ? -size : size;
  return true;
}

/* JSON's syntax. `strtod` gets the digits without their point, which is the locale's. */
static bool take_size(cursor *rest, double *out) {
  const char *whole = rest->at;
  size_t before = take(rest, "0") ? 1 : take_digits(rest), after = 0;
  if (before == 0 || (take(rest, ".") && (after = take_digits(rest)) == 0)) return false;
  long long exponent = 0;
  if ((take(rest, "e") || take(rest, "E")) && !take_exponent(rest, &exponent)) return false;
  enum { exponent_room = 24 };
  char *text = temper_resize(NULL, before + after + exponent_room);
  memcpy(text, whole, before);
  if (after != 0) memcpy(text + before, whole + before + 1, after);
  snprintf(text + before + after, exponent_room, "e%lld", exponent - (long long)after);
  *out = strtod(text, NULL);
  free(text);
  return true;
}

bool temper_string_to_float64(temper_string *text, double *out) {
  cursor rest = trimmed(text);
  double size = NAN;
  bool is_negative = take(&rest, "-");
  if (take(&rest, "Infinity")) {
    size = INFINITY;
  } else if ((is_negative || !take(&rest, "NaN")) && !take_size(&rest, &size)) {
    return false;
  }
  if (rest.at == rest.end) *out = is_negative ? -size : size;
  return rest.at == rest.end;
}
