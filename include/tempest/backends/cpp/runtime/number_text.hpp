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

/// Text to be read from the front, less the blanks round it.
class Reader {
 public:
  explicit Reader(Str const& text) : next_(text.data()), end_(next_ + text.size()) {
    while (!at_end() && is_blank(*next_)) ++next_;
    while (!at_end() && is_blank(end_[-1])) --end_;
  }

  bool at_end() const { return next_ == end_; }
  char take() { return *next_++; }
  bool take(char wanted) { return !at_end() && *next_ == wanted && take() == wanted; }
  bool is(Str const& rest) const { return Str::borrowed(next_, static_cast<size_t>(end_ - next_)) == rest; }

  /// Adds the digits at the front to `digits`, and gives whether there were any.
  bool take_digits(std::string& digits) {
    size_t const before = digits.size();
    while (!at_end() && is_digit(*next_)) digits += take();
    return digits.size() != before;
  }

 private:
  static bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

  char const* next_;
  char const* end_;
};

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

/// A number that was read, or a failure, which tests false.
template <class Number>
struct Parsed {
  bool is_valid;
  Number number;

  explicit operator bool() const { return is_valid; }
  Number operator*() const { return number; }
  Number or_bubble() const {
    if (!is_valid) bubble();
    return number;
  }
};

inline Parsed<int64_t> try_int64(Str const& text, int32_t radix) {
  detail::Reader rest(text);
  bool const is_negative = !rest.take('+') && rest.take('-');
  if (radix < 2 || radix > 36 || rest.at_end()) return {};
  uint64_t const limit = (uint64_t{1} << 63U) - (is_negative ? 0 : 1), base = detail::bits(radix);
  uint64_t size = 0;
  while (!rest.at_end()) {
    char const letter = rest.take();
    int const lower = letter | 0x20;
    uint64_t const digit = detail::bits(detail::is_digit(letter) ? letter - '0'
                                        : lower >= 'a'           ? lower - 'a' + 10
                                                                 : radix);
    if (digit >= base || (size >> 56U != 0 && size > (limit - digit) / base)) return {};
    size = size * base + digit;
  }
  return {true, static_cast<int64_t>(is_negative ? 0 - size : size)};
}

inline Parsed<int32_t> try_int32(Str const& text, int32_t radix) {
  Parsed<int64_t> const wide = try_int64(text, radix);
  return {wide && *wide == static_cast<int32_t>(*wide), static_cast<int32_t>(*wide)};
}

/// A JSON number, `NaN` or a signed `Infinity`.
inline Parsed<double> try_float64(Str const& text) {
  detail::Reader rest(text);
  if (rest.is("NaN"_s)) return {true, not_a_number};
  double const sign = rest.take('-') ? -1 : 1;
  if (rest.is("Infinity"_s)) return {true, sign * infinity};
  std::string digits = "0", power;
  if (!rest.take('0') && !rest.take_digits(digits)) return {};
  size_t const whole = digits.size();
  if (rest.take('.') && !rest.take_digits(digits)) return {};
  int64_t exponent = 0;
  if (rest.take('e') || rest.take('E')) {
    bool const shrinks = !rest.take('+') && rest.take('-');
    if (!rest.take_digits(power)) return {};
    for (char const digit : power) exponent = min(exponent * 10 + (digit - '0'), int64_t{1} << 40);
    if (shrinks) exponent = -exponent;
  }
  return {rest.at_end(), sign * detail::scaled(digits, exponent - static_cast<int64_t>(digits.size() - whole))};
}

inline int32_t parse_int32(Str const& text, int32_t radix) { return try_int32(text, radix).or_bubble(); }
inline int64_t parse_int64(Str const& text, int32_t radix) { return try_int64(text, radix).or_bubble(); }
inline double parse_float64(Str const& text) { return try_float64(text).or_bubble(); }

}  // namespace core
}  // namespace temper

#endif
