// Case conversion and escaping, for identifiers and for the names of packages and files.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/support/utf8.hpp>

namespace tempest {

/// Only ASCII letters change. Words part at `_`, `-`, `.`, `/` and blanks, and at the humps of `parseHTTPLink`.
enum class letter_case : std::uint8_t {
  as_written,
  capitalised,  ///< `ParseHTTPLink`; nothing but the first letter changes.
  snake,        ///< `parse_http_link`
  upper_snake,  ///< `PARSE_HTTP_LINK`
  pascal,       ///< `ParseHTTPLink`, and `MaxSize` for `MAX_SIZE`
  camel,        ///< `parseHTTPLink`
  type_name,    ///< `pascal` if it starts with a small letter, and else as written.
};

/// What an identifier may hold besides ASCII letters, digits and `_`.
struct alphabet {
  bool unicode = false;  ///< The letters of common scripts that every target takes and none normalises.
  bool dollar = false;
};

namespace ascii {

constexpr bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_alphanumeric(char letter) { return is_upper(letter) || is_lower(letter) || is_digit(letter); }
constexpr char to_upper(char letter) { return is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter; }
constexpr char to_lower(char letter) { return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter; }

}  // namespace ascii

namespace detail {

constexpr bool parts_words(char letter) {
  return letter == '_' || letter == '-' || letter == '.' || letter == '/' || letter == ' ';
}

/// Whether a capital at `at`, which is not 0, starts a word.
constexpr bool is_hump(std::string_view text, std::size_t at) {
  if (!ascii::is_upper(text[at]) || parts_words(text[at - 1])) return false;
  return !ascii::is_upper(text[at - 1]) || (at + 1 < text.size() && ascii::is_lower(text[at + 1]));
}

inline std::string to_snake(std::string_view text, bool upper) {
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at != 0 && is_hump(text, at)) out += '_';
    out += parts_words(text[at]) ? '_' : upper ? ascii::to_upper(text[at]) : ascii::to_lower(text[at]);
  }
  return out;
}

inline std::string to_humps(std::string_view text, bool upper_first) {
  std::size_t const start = std::min(text.find_first_not_of('_'), text.size());
  std::string out(text.substr(0, start));
  text.remove_prefix(start);
  bool const shouts =
      std::none_of(text.begin(), text.end(), ascii::is_lower) && std::any_of(text.begin(), text.end(), parts_words);
  bool in_first_word = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (parts_words(text[at])) continue;
    bool const starts = at == 0 || parts_words(text[at - 1]);
    if (out.size() > start && (starts || is_hump(text, at))) in_first_word = false;
    bool const lowers = (in_first_word && !upper_first) || (shouts && !starts);
    out += lowers ? ascii::to_lower(text[at]) : starts ? ascii::to_upper(text[at]) : text[at];
  }
  return out;
}

constexpr bool is_portable_letter(char32_t code) {
  constexpr std::pair<char32_t, char32_t> ranges[] = {
      {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x131},    {0x134, 0x13E},   {0x141, 0x148},
      {0x14A, 0x17E},   {0x180, 0x1BF},   {0x1CD, 0x1F0},   {0x1F4, 0x24F},   {0x391, 0x3A1},
      {0x3A3, 0x3CE},   {0x400, 0x481},   {0x48A, 0x523},   {0x5D0, 0x5EA},   {0x621, 0x64A},
      {0x3041, 0x3096}, {0x30A1, 0x30FA}, {0x30FC, 0x30FC}, {0x4E00, 0x9FA5}, {0xAC00, 0xD7A3},
  };
  return std::any_of(std::begin(ranges), std::end(ranges),
                     [code](auto range) { return code >= range.first && code <= range.second; });
}

}  // namespace detail

inline std::string to_case(std::string_view text, letter_case wanted) {
  if (wanted == letter_case::type_name && !text.empty() && ascii::is_lower(text[0])) wanted = letter_case::pascal;
  if (wanted == letter_case::snake || wanted == letter_case::upper_snake) {
    return detail::to_snake(text, wanted == letter_case::upper_snake);
  }
  if (wanted == letter_case::pascal || wanted == letter_case::camel) {
    return detail::to_humps(text, wanted == letter_case::pascal);
  }
  std::string out(text);
  if (wanted == letter_case::capitalised && !out.empty()) out[0] = ascii::to_upper(out[0]);
  return out;
}

/// Writes each character outside the alphabet as `_` and its hex code, and puts `_` before a leading digit.
inline std::string to_identifier(std::string_view text, alphabet allowed = {}) {
  std::string out = text.empty() || ascii::is_digit(text[0]) ? "_" : "";
  for (std::size_t at = 0; at < text.size();) {
    char const lead = text[at];
    char32_t code = utf8::decode(text, at);
    if (ascii::is_alphanumeric(lead) || lead == '_' || (lead == '$' && allowed.dollar)) {
      out += lead;
    } else if (allowed.unicode && detail::is_portable_letter(code)) {
      utf8::append(out, code);
    } else {
      if (code == utf8::invalid) code = static_cast<unsigned char>(lead);
      out += '_';
      for (unsigned shift = 24; shift != 0;) {
        shift -= 4;
        if (code >> shift != 0 || shift == 0) out += "0123456789abcdef"[code >> shift & 0xFU];
      }
    }
  }
  return out;
}

/// `my-lib` as `my_lib` or `MyLib`: a library's name or a part of a module's path, as an identifier.
inline std::string to_identifier(std::string_view text, letter_case wanted, alphabet allowed = {}) {
  std::string cased = to_case(text, wanted);
  std::replace_if(cased.begin(), cased.end(), detail::parts_words, '_');
  return to_identifier(cased, allowed);
}

/// The words of a sentence, joined by `_`, without its ASCII punctuation.
inline std::string words_of_title(std::string_view title) {
  std::string out;
  for (char const letter : title) {
    if (ascii::is_alphanumeric(letter) || static_cast<unsigned char>(letter) >= 0x80) {
      out += letter;
    } else if (letter != '\'' && !out.empty() && out.back() != '_') {
      out += '_';
    }
  }
  if (out.ends_with('_')) out.pop_back();
  return out;
}

/// Equal for names that differ only in the case of ASCII, Latin-1, Greek or Russian letters.
inline std::string fold_case(std::string_view text) {
  std::string out;
  for (std::size_t at = 0; at < text.size();) {
    char const lead = text[at];
    char32_t const code = utf8::decode(text, at);
    bool const is_capital = (code >= 0xC0 && code <= 0xDE && code != 0xD7) || (code >= 0x391 && code <= 0x3AB) ||
                            (code >= 0x410 && code <= 0x42F);
    if (code < 0x80 || code == utf8::invalid) {
      out += ascii::to_lower(lead);
    } else {
      utf8::append(out, is_capital ? code + 0x20 : code);
    }
  }
  return out;
}

/// `x2`, or `x1_2` after a digit.
inline std::string numbered(std::string_view stem, unsigned number) {
  return std::string(stem) + (!stem.empty() && ascii::is_digit(stem.back()) ? "_" : "") + std::to_string(number);
}

/// Calls `visit(std::string_view)` for each word of a list that has blanks between them.
template <class Visit>
constexpr void for_words(std::string_view words, Visit&& visit) {
  while (!words.empty()) {
    std::size_t const end = std::min(words.find(' '), words.size());
    if (end != 0) visit(words.substr(0, end));
    words.remove_prefix(std::min(end + 1, words.size()));
  }
}

constexpr bool is_listed(std::string_view words, std::string_view wanted) {
  if (wanted.empty()) return false;
  for (std::size_t at = words.find(wanted); at != std::string_view::npos; at = words.find(wanted, at + 1)) {
    std::size_t const end = at + wanted.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

}  // namespace tempest
