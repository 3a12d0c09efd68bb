// Code points in UTF-8 text.
#pragma once

#include <string>
#include <string_view>

namespace tempest::utf8 {

inline constexpr char32_t invalid = 0xFFFFFFFF;

constexpr bool is_scalar(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }
constexpr bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Reads the code point at `at` and moves past it. A malformed one gives `invalid` and moves one byte.
constexpr char32_t decode(std::string_view text, std::size_t& at) {
  char32_t const lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  std::size_t const extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() - at < extra) return invalid;
  char32_t code = lead & (0x3FU >> extra);
  for (char const byte : text.substr(at, extra)) {
    if (!is_continuation(byte)) return invalid;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  if (!is_scalar(code) || (extra == 2 && code < 0x800) || (extra == 3 && code < 0x10000)) return invalid;
  at += extra;
  return code;
}

inline void append(std::string& text, char32_t code) {
  unsigned const extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(extra == 0 ? code : (0xFF80U >> extra & 0xFFU) | code >> (6 * extra));
  for (unsigned left = extra; left-- > 0;) text += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

constexpr std::size_t count(std::string_view text) {
  std::size_t total = 0;
  for (char const byte : text) total += is_continuation(byte) ? 0U : 1U;
  return total;
}

/// The offset of the first malformed byte, or `npos`.
constexpr std::size_t find_invalid(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    constexpr std::size_t stride = 32;
    std::string_view const chunk = text.substr(at, stride);
    unsigned char bits = chunk.size() == stride ? 0 : 0x80;
    for (std::size_t index = 0; chunk.size() == stride && index < stride; ++index)
      bits |= static_cast<unsigned char>(chunk[index]);
    std::size_t const end = at + chunk.size();
    for (at = bits < 0x80 ? end : at; at < end;) {
      if (decode(text, at) == invalid) return at - 1;
    }
  }
  return std::string_view::npos;
}

}  // namespace tempest::utf8
