// The values that the text of numbers and strings stands for.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include <tempest/support/float_text.hpp>
#include <tempest/support/utf8.hpp>

namespace tempest::temper::detail {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); }

/// The value of a digit or letter, or 36 for anything that is no digit in any radix.
constexpr unsigned digit_value(char byte) {
  return static_cast<unsigned>(is_digit(byte) ? byte - '0' : is_letter(byte) ? (byte | 0x20) - 'a' + 10 : 36);
}

struct number {
  enum class kind : std::uint8_t { malformed, int32, int64, float64 };
  kind type = kind::malformed;
  std::uint64_t bits = 0;
  bool wrapped = false;
};

inline number read_float(std::string_view digits) {
  std::optional<double> const value = float_from_text(digits);
  return value ? number{number::kind::float64, std::bit_cast<std::uint64_t>(*value)} : number{};
}

/// `negated` says that a minus sign comes first, which admits the magnitude of the least integer.
inline number read_number(std::string_view written, bool negated) {
  if (written.size() < 10 && (written[0] != '0' || written.size() == 1) && std::ranges::all_of(written, is_digit)) {
    number small{number::kind::int32};
    for (char const byte : written) small.bits = small.bits * 10 + digit_value(byte);
    return small;
  }
  std::string plain;
  for (char const byte : written) {
    if (byte != '_') plain += is_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
  }
  std::string_view digits = plain;
  unsigned const radix = digits.starts_with("0x")   ? 16
                         : digits.starts_with("0b") ? 2
                         : digits.starts_with("0o") ? 8
                                                    : 10;
  if (radix != 10) digits.remove_prefix(2);
  if (radix == 10 && digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) return {};
  if (radix == 10 && digits.ends_with("f64")) return read_float(digits.substr(0, digits.size() - 3));
  if (radix == 10 && digits.find_first_of(".e") != std::string_view::npos) return read_float(digits);

  bool const wide = digits.ends_with("i64");
  if (wide || digits.ends_with("i32")) digits.remove_suffix(3);
  if (digits.empty()) return {};
  std::uint64_t const all_bits = wide ? ~std::uint64_t{0} : 0xFFFFFFFF;
  std::uint64_t const greatest = radix == 16 ? all_bits : all_bits / 2 + (negated ? 1 : 0);
  number result{wide ? number::kind::int64 : number::kind::int32};
  for (char const byte : digits) {
    unsigned const digit = digit_value(byte);
    if (digit >= radix) return {};
    result.wrapped = result.wrapped || result.bits > (greatest - digit) / radix;
    result.bits = (result.bits * radix + digit) & all_bits;
  }
  return result;
}

/// Appends the code point that `digits` spells in hex, if it is one.
inline bool append_hex_code(std::string& out, std::string_view digits) {
  std::uint32_t code = 0;
  auto const [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
  if (problem != std::errc{} || end != digits.data() + digits.size() || !utf8::is_scalar(code)) return false;
  utf8::append(out, code);
  return true;
}

/// Decodes the escape at the start of `rest`, which follows a backslash. Gives its length, or 0 if it is invalid.
inline std::size_t append_escape(std::string& out, std::string_view rest) {
  using namespace std::string_view_literals;
  constexpr auto letters = "0btnvfr\\/\"'${}`"sv, values = "\0\b\t\n\v\f\r\\/\"'${}`"sv;
  if (rest.empty()) return 0;
  if (std::size_t const simple = letters.find(rest[0]); simple != std::string_view::npos) {
    out += values[simple];
    return 1;
  }
  if (rest.starts_with("u{")) {
    for (std::size_t at = 2;;) {
      std::size_t const end = rest.find_first_of(",}", at);
      if (end == std::string_view::npos || !append_hex_code(out, rest.substr(at, end - at))) return 0;
      at = end + 1;
      if (rest[end] == '}') return at;
    }
  }
  std::size_t const digits = rest[0] == 'x' ? 2 : rest[0] == 'u' ? 4 : 0;
  return digits != 0 && rest.size() > digits && append_hex_code(out, rest.substr(1, digits)) ? digits + 1 : 0;
}

/// Appends `text` with its escapes decoded. Gives the offset of the first invalid one, where it stops, or `npos`.
inline std::size_t append_unescaped(std::string& out, std::string_view text) {
  for (std::size_t at = 0;;) {
    std::size_t const escape = text.find('\\', at);
    out += text.substr(at, escape - at);
    if (escape == std::string_view::npos) return escape;
    std::size_t const length = append_escape(out, text.substr(escape + 1));
    if (length == 0) return escape;
    at = escape + 1 + length;
  }
}

}  // namespace tempest::temper::detail
