// Takes a declaration's documentation from a comment or from the prose before it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/temper/syntax/literals.hpp>

namespace tempest::temper::detail {

constexpr std::string_view trim_start(std::string_view text, std::string_view unwanted = " \t\r\n") {
  return text.substr(std::min(text.find_first_not_of(unwanted), text.size()));
}

constexpr std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

/// Removes the first line from `text`, and gives it without trailing space.
constexpr std::string_view take_line(std::string_view& text) {
  std::string_view const line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
  return trim_end(line);
}

/// The text between `/**` and `*/`, without its margin of stars.
inline std::string comment_text(std::string_view body) {
  std::string text;
  for (bool first = true; !body.empty(); first = false) {
    std::string_view line = trim_start(take_line(body));
    if (!first && line.starts_with('*')) line.remove_prefix(line.starts_with("* ") ? 2 : 1);
    text.append(line) += '\n';
  }
  return std::string(trim_end(trim_start(text)));
}

/// The prose from the last paragraph that starts with `subject`, perhaps emphasised.
inline std::string prose_text(std::string_view prose, std::string_view subject) {
  std::string text;
  for (bool starts_paragraph = true; !prose.empty();) {
    std::string_view const line = take_line(prose), words = trim_start(line, " \t*`");
    bool const is_fence = trim_start(line).starts_with("```") || trim_start(line).starts_with("~~~");
    if (is_fence && trim_start(prose).empty()) break;
    char const after = words.size() > subject.size() ? words[subject.size()] : ' ';
    if (starts_paragraph && words.starts_with(subject) && digit_value(after) == 36 && after != '_') {
      text.assign(line) += '\n';
    } else if (!text.empty()) {
      text.append(line) += '\n';
    }
    starts_paragraph = line.empty() || line.starts_with('#') || is_fence;
  }
  return std::string(trim_end(trim_start(text)));
}

}  // namespace tempest::temper::detail
