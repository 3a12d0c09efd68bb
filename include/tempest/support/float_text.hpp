// The one text form of a Float64.
#pragma once

#include <array>
#include <charconv>
#include <cmath>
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

}  // namespace tempest
