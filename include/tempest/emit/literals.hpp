// Users' text as string literals and comments, in which it stays text.
#pragma once

#include <array>
#include <charconv>
#include <span>
#include <string>
#include <string_view>

#include <tempest/emit/layout.hpp>
#include <tempest/support/utf8.hpp>

namespace tempest {

/// How a literal spells a character that it cannot show.
enum class escape_form : std::uint8_t {
  utf16,          ///< `\u0001`, and a surrogate pair past U+FFFF.
  utf32,          ///< `\u0001` and `\U0001f600`.
  braced,         ///< `\u{1}`.
  decimal_bytes,  ///< `\001`, for each byte of the UTF-8.
  octal_bytes,
};

struct string_style {
  escape_form escapes = escape_form::utf16;
  char quote = '"';
  bool ascii_only = false;
  std::string_view backslashed{};  ///< Further characters that take a backslash, such as `?` against trigraphs.
  std::string_view doubled{};      ///< Characters that are written twice, such as a format string's braces.
};

/// Whether a character is a control, breaks lines, reorders text or cannot be seen.
constexpr bool is_unprintable(char32_t code) {
  auto const within = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
  return code < 0x20 || within(0x7F, 0xA0) || code == 0xAD || code == 0x61C || code == 0x180E ||
         within(0x2000, 0x200F) || within(0x2028, 0x202F) || within(0x205F, 0x206F) || code == 0x3000 ||
         within(0xD800, 0xF8FF) || within(0xFDD0, 0xFDEF) || code == 0xFEFF || within(0xFFF0, 0xFFFF) ||
         (code & 0xFFFEU) == 0xFFFE || code >= 0xE0000;
}

template <class Integer>
void append_number(std::string& out, Integer value, int base = 10, std::size_t least_digits = 0) {
  std::array<char, 24> digits{};
  auto const count = static_cast<std::size_t>(
      std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr - digits.data());
  if (count < least_digits) out.append(least_digits - count, '0');
  out.append(digits.data(), count);
}

namespace detail {

inline void append_escape(std::string& out, word code, std::string_view bytes, escape_form form) {
  if (form == escape_form::braced) {
    append_number(out += "\\u{", code, 16);
    out += '}';
  } else if (form >= escape_form::decimal_bytes) {
    for (char const byte : bytes) {
      append_number(out += '\\', static_cast<unsigned char>(byte), form == escape_form::octal_bytes ? 8 : 10, 3);
    }
  } else if (code <= 0xFFFF) {
    append_number(out += "\\u", code, 16, 4);
  } else if (form == escape_form::utf32) {
    append_number(out += "\\U", code, 16, 8);
  } else {
    append_number(out += "\\u", 0xD7C0 + (code >> 10U), 16);
    append_number(out += "\\u", 0xDC00 + (code & 0x3FFU), 16);
  }
}

}  // namespace detail

/// What goes between the quotes.
inline void append_escaped(std::string& out, std::string_view text, string_style const& style) {
  bool const has_extras = !style.backslashed.empty() || !style.doubled.empty();
  for (std::size_t at = 0; at < text.size();) {
    std::size_t const start = at;
    char const first = text[at];
    char32_t const code = utf8::decode(text, at);
    if (first == style.quote || first == '\\' ||
        (has_extras && style.backslashed.find(first) != std::string_view::npos)) {
      (out += '\\') += first;
    } else if (first == '\n' || first == '\t' || first == '\r') {
      out += first == '\n' ? "\\n" : first == '\t' ? "\\t" : "\\r";
    } else if (code >= 0x20 && code < 0x7F) {
      out += first;
      if (has_extras && style.doubled.find(first) != std::string_view::npos) out += first;
    } else if (style.ascii_only || is_unprintable(code)) {
      detail::append_escape(out, code == utf8::invalid ? 0xFFFD : code, text.substr(start, at - start), style.escapes);
    } else {
      out += text.substr(start, at - start);
    }
  }
}

/// With the default style this is also a JSON string; with `escape_form::utf32`, a TOML one.
inline std::string in_quotes(std::string_view text, string_style const& style = {}) {
  std::string out(1, style.quote);
  append_escaped(out, text, style);
  return out += style.quote;
}

struct replacement {
  std::string_view from, to;
};

/// `text` with each `from` replaced, the first listed winning, and each unprintable character as a space.
inline std::string defused(std::string_view text, std::span<replacement const> hazards) {
  std::string out;
  out.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    auto const is_here = [&](replacement const& hazard) {
      return text[at] == hazard.from.front() && text.substr(at).starts_with(hazard.from);
    };
    if (auto const found = std::find_if(hazards.begin(), hazards.end(), is_here); found != hazards.end()) {
      out += found->to;
      at += found->from.size();
      continue;
    }
    std::size_t const start = at;
    char32_t const code = utf8::decode(text, at);
    if (code >= 0x20 && code < 0x7F) {
      out += static_cast<char>(code);
    } else {
      out += is_unprintable(code) && code != 0x200D ? " " : text.substr(start, at - start);
    }
  }
  return out;
}

inline constexpr replacement xml_hazards[] = {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}};

inline std::string xml_text(std::string_view text) { return defused(text, xml_hazards); }

struct comment_style {
  std::string_view open{};    ///< On a line of its own, if any.
  std::string_view prefix{};  ///< Before each line.
  std::string_view close{};
  std::string_view short_open{}, short_close{};  ///< Round a comment of one line, if that differs.
  std::span<replacement const> hazards{};        ///< Whatever would end the comment or mean something in it.
};

/// Writes `text`, of any number of lines, as whole lines of comment. Empty text writes nothing.
inline void write_comment(layout& out, std::string_view text, comment_style const& style) {
  if (text.empty()) return;
  bool const is_short = !style.short_open.empty() && text.find('\n') == std::string_view::npos;
  if (!is_short) out.write_lines(style.open);
  for (std::size_t start = 0; start < text.size();) {
    std::size_t const end = std::min(text.find('\n', start), text.size());
    std::string line(is_short ? style.short_open : style.prefix);
    line += defused(text.substr(start, end - start), style.hazards);
    line.erase(line.find_last_not_of(' ') + 1);
    out.write(line);
    if (is_short) out.write(style.short_close);
    out.end_line();
    start = end + 1;
  }
  if (!is_short) out.write_lines(style.close);
}

}  // namespace tempest
