// Reads the comments of a header that declares structs or enumerators, one on each line.
#pragma once

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tempest::reference {

/// A struct, a field or an enumerator.
struct commented {
  std::string name;
  std::string doc;      ///< The `///` lines before it, and the `///<` after it.
  std::string section;  ///< The `//` lines since the one before it.
  bool is_struct = false;
};

namespace detail {

inline std::string_view trimmed(std::string_view text) {
  std::size_t const start = text.find_first_not_of(' ');
  return start == std::string_view::npos ? "" : text.substr(start, text.find_last_not_of(' ') - start + 1);
}

inline void append_words(std::string& text, std::string_view words, char separator) {
  if (!text.empty()) text += separator;
  text += trimmed(words);
}

/// What a line of code declares: a struct, an enumerator or a field. Empty for anything else.
inline std::string_view declared_by(std::string_view code) {
  constexpr std::string_view keyword = "struct ";
  if (code.starts_with(keyword) && code.ends_with(" {")) {
    return code.substr(keyword.size(), code.size() - keyword.size() - 2);
  }
  if (code.ends_with(',') && code.find(' ') == std::string_view::npos) return code.substr(0, code.size() - 1);
  if (!code.ends_with(';') || code.starts_with("static ") || code.starts_with('}')) return {};
  code = code.substr(0, code.find_first_of("=;"));
  return trimmed(code).substr(trimmed(code).rfind(' ') + 1);
}

}  // namespace detail

/// Those from the line that starts with `first`, up to the next that starts with `last`.
inline std::vector<commented> read_comments(std::string const& path, std::string_view first, std::string_view last) {
  std::ifstream file(path);
  std::vector<commented> found;
  commented next;
  bool has_begun = false;
  for (std::string line; std::getline(file, line);) {
    if (has_begun && line.starts_with(last)) return found;
    has_begun = has_begun || line.starts_with(first);
    if (!has_begun) continue;
    std::size_t const slashes = std::min(line.find("//"), line.size());
    std::string_view const comment = std::string_view(line).substr(slashes);
    if (comment.starts_with("///")) {
      detail::append_words(next.doc, comment.substr(comment.starts_with("///<") ? 4 : 3), ' ');
    } else if (!comment.empty()) {
      detail::append_words(next.section, comment.substr(2), '\n');
    }
    next.name = detail::declared_by(detail::trimmed(std::string_view(line).substr(0, slashes)));
    next.is_struct = line.starts_with("struct ");
    if (!next.name.empty()) found.push_back(std::exchange(next, {}));
  }
  throw std::runtime_error(path + " lacks the lines `" + std::string(first) + "` and `" + std::string(last) + '`');
}

}  // namespace tempest::reference
