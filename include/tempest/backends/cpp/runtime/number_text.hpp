// Numbers as text and back, whatever the locale.
#ifndef TEMPER_CORE_NUMBER_TEXT_HPP
#define TEMPER_CORE_NUMBER_TEXT_HPP

#include <cstdio>
#include <cstdlib>

#include "strings.hpp"

namespace temper {
namespace core {

inline Str to_string(bool value) { return value ? "true"_s : "false"_s; }

inline Str to_string(int64_t value, int32_t radix = 10) {
  if (radix < 2 || radix > 36) panic("radix " + std::to_string(radix) + " is not in 2..36");
  char digits[65];
  size_t start = sizeof digits;
  uint64_t rest = detail::bits(value < 0 ? neg(value) : value);
  do {
    digits[--start] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % detail::bits(radix)];
    rest /= detail::bits(radix);
  } while (rest != 0);
  if (value < 0) digits[--start] = '-';
  return detail::owned(digits + start, sizeof digits - start);
}

inline Str to_string(int32_t value, int32_t radix = 10) { return to_string(int64_t{value}, radix); }

namespace detail {

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// The float nearest to `digits` times ten to the `exponent`.
inline double scaled(std::string const& digits, int64_t exponent) {
  return std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

/// The fewest digits that read back as a positive `value`. The first stands for ten to the `exponent`.
inline std::string shortest_digits(double value, int& exponent) {
  for (int count = std::isnormal(value) ? 15 : 1;; ++count) {
    char text[48];
    std::snprintf(text, sizeof text, "%.*e", min(count, 17) - 1, value);
    std::string digits;
    char const* letter = text;
    for (; *letter != 'e'; ++letter) {
      if (is_digit(*letter)) digits += *letter;
    }
    exponent = std::atoi(letter + 1);
    double const nearest = scaled(digits, exponent - count + 1);
    if (nearest == value || count >= 17) return digits.substr(0, digits.find_last_not_of('0') + 1);
    // Above a power of two the gap is twice as wide, so digits that are further off may still read back.
    if (nearest < value && digits.back() != '9') {
      ++digits.back();
      if (scaled(digits, exponent - count + 1) == value) return digits;
    }
  }
}

inline std::string trimmed(Str const& text) {
  std::string const bytes = text.str();
  size_t const first = bytes.find_first_not_of(" \t\r\n");
  return first == std::string::npos ? std::string()
                                    : bytes.substr(first, bytes.find_last_not_of(" \t\r\n") + 1 - first);
}

/// Takes one of `letters` from the front of `rest`, if it starts with one.
inline bool take(char const*& rest, char const* letters) {
  bool const found = *rest != '\0' && std::strchr(letters, *rest) != nullptr;
  if (found) ++rest;
  return found;
}

/// Bubbles unless there is at least one.
inline std::string take_digits(char const*& rest) {
  char const* const first = rest;
  while (is_digit(*rest)) ++rest;
  if (rest == first) bubble();
  return std::string(first, rest);
}

}  // namespace detail

inline Str to_string(double value) {
  if (std::isnan(value)) return "NaN"_s;
  if (std::isinf(value)) return value < 0 ? "-Infinity"_s : "Infinity"_s;
  std::string const minus = std::signbit(value) ? "-" : "";
  double const size = std::fabs(value);
  if (size < 1e7 && size == std::floor(size)) return minus + std::to_string(static_cast<int32_t>(size)) + ".0";
  int exponent = 0;
  std::string digits = detail::shortest_digits(size, exponent);
  if (size < 1e-3 || size >= 1e7) {
    std::string const fraction = digits.size() > 1 ? digits.substr(1) : "0";
    return minus + digits[0] + '.' + fraction + (exponent < 0 ? "e" : "e+") + std::to_string(exponent);
  }
  if (exponent < 0) return minus + "0." + std::string(static_cast<size_t>(-exponent - 1), '0') + digits;
  size_t const point = static_cast<size_t>(exponent) + 1;
  return minus + digits.substr(0, point) + '.' + digits.substr(point);
}

inline int64_t parse_int64(Str const& text, int32_t radix) {
  std::string const bytes = detail::trimmed(text);
  bool const is_negative = bytes[0] == '-';
  size_t const first = is_negative || bytes[0] == '+' ? 1 : 0;
  if (radix < 2 || radix > 36 || first == bytes.size()) bubble();
  uint64_t const limit = (uint64_t{1} << 63U) - (is_negative ? 0 : 1), base = detail::bits(radix);
  uint64_t size = 0;
  for (size_t index = first; index < bytes.size(); ++index) {
    int const lower = bytes[index] | 0x20;
    uint64_t const digit = detail::bits(detail::is_digit(bytes[index]) ? bytes[index] - '0'
                                        : lower >= 'a'                 ? lower - 'a' + 10
                                                                       : radix);
    if (digit >= base || size > (limit - digit) / base) bubble();
    size = size * base + digit;
  }
  return static_cast<int64_t>(is_negative ? 0 - size : size);
}

inline int32_t parse_int32(Str const& text, int32_t radix) { return to_int32(parse_int64(text, radix)); }

/// A JSON number, `NaN` or a signed `Infinity`.
inline double parse_float64(Str const& text) {
  std::string const bytes = detail::trimmed(text);
  if (bytes == "NaN") return not_a_number;
  if (bytes == "Infinity" || bytes == "-Infinity") return bytes[0] == '-' ? -infinity : infinity;
  char const* rest = bytes.c_str();
  bool const is_negative = detail::take(rest, "-");
  std::string const whole = detail::take(rest, "0") ? "0" : detail::take_digits(rest);
  std::string const fraction = detail::take(rest, ".") ? detail::take_digits(rest) : "";
  int64_t exponent = 0;
  if (detail::take(rest, "eE")) {
    bool const shrinks = *rest == '-';
    detail::take(rest, "+-");
    for (char const digit : detail::take_digits(rest)) exponent = min(exponent * 10 + (digit - '0'), int64_t{1} << 40);
    if (shrinks) exponent = -exponent;
  }
  if (rest != bytes.c_str() + bytes.size()) bubble();
  double const size = detail::scaled(whole + fraction, exponent - static_cast<int64_t>(fraction.size()));
  return is_negative ? -size : size;
}

}  // namespace core
}  // namespace temper

#endif
