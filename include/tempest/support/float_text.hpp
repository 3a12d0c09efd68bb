// The one text form of a Float64, and reading decimal text.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace tempest {

/// The fewest digits that read back exactly, with at least one after the point: plain for magnitudes in
/// [1e-3, 1e7), else as `1.0e+7` or `1.5e-5`. The specials are `NaN`, `Infinity` and `-Infinity`.
inline std::string float_text(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value < 0 ? "-Infinity" : "Infinity";
  double const size = std::fabs(value);
  bool const plain = size == 0 || (size >= 1e-3 && size < 1e7);
  std::array<char, 40> buffer{};
  auto const written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                     plain ? std::chars_format::fixed : std::chars_format::scientific);
  std::string_view const digits(buffer.data(), static_cast<std::size_t>(written.ptr - buffer.data()));
  std::size_t const exponent = digits.find('e');
  std::string text(digits.substr(0, exponent));
  if (text.find('.') == std::string::npos) text += ".0";
  if (!plain) {
    text += digits.substr(exponent, 2);
    text += digits.substr(exponent + (digits[exponent + 2] == '0' ? 3 : 2));
  }
  return text;
}

namespace detail {

/// Whether a decimal that is out of range is too large, not too small.
inline bool overflows(std::string_view digits) {
  std::size_t const mark = std::min(digits.find_first_of("eE"), digits.size());
  long long exponent = 0;
  for (char const byte : digits.substr(mark)) {
    if (byte >= '0' && byte <= '9' && exponent < 1'000'000'000'000) exponent = exponent * 10 + (byte - '0');
  }
  auto const point = static_cast<long long>(std::min(digits.find('.'), mark));
  auto const first = static_cast<long long>(digits.find_first_not_of("-0."));
  return point - first + (digits.find('-', mark) == std::string_view::npos ? exponent : -exponent) > 0;
}

}  // namespace detail

/// The nearest Float64, which may be an infinity or a zero. Nothing unless `std::from_chars` takes the whole text.
inline std::optional<double> float_from_text(std::string_view digits) {
  double value = 0;
  auto const [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (digits.empty() || end != digits.data() + digits.size()) return std::nullopt;
  if (problem == std::errc{}) return value;
  value = detail::overflows(digits) ? std::numeric_limits<double>::infinity() : 0.0;
  return digits.starts_with('-') ? -value : value;
}

}  // namespace tempest
