// Problems as values, and their text.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/support/sources.hpp>

namespace tempest {

enum class severity : std::uint8_t { error, warning, hint };

struct diagnostic {
  severity level = severity::error;
  std::string code;  ///< Names the kind of problem, such as `UndeclaredName`.
  span where;
  std::string message;
  std::string help;  ///< A way out, if there is one.
};

class diagnostics {
 public:
  void add(diagnostic problem) {
    errors_ += problem.level == severity::error ? 1U : 0U;
    items_.push_back(std::move(problem));
  }
  void error(std::string_view code, span where, std::string message, std::string help = {}) {
    add({severity::error, std::string(code), where, std::move(message), std::move(help)});
  }
  void warn(std::string_view code, span where, std::string message, std::string help = {}) {
    add({severity::warning, std::string(code), where, std::move(message), std::move(help)});
  }

  std::size_t error_count() const { return errors_; }
  bool has_errors() const { return errors_ != 0; }
  bool empty() const { return items_.empty(); }
  std::size_t size() const { return items_.size(); }
  diagnostic const& operator[](std::size_t index) const { return items_[index]; }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<diagnostic> items_;
  std::size_t errors_ = 0;
};

constexpr std::string_view label_of(severity level) {
  return level == severity::error ? "error" : level == severity::warning ? "warn" : "hint";
}

namespace detail {

/// Shows the source line under its number, cut to a window round the place, and underlines the span.
inline void append_excerpt(std::string& out, place const& at, word length) {
  constexpr std::size_t reach = 100;
  auto const is_break = [](char byte) { return byte == '\n' || byte == '\r'; };
  std::string_view const text = at.text;
  std::size_t begin = at.offset, end = at.offset;
  while (begin > 0 && !is_break(text[begin - 1]) && (at.offset - begin < reach || utf8::is_continuation(text[begin]))) {
    --begin;
  }
  while (end < text.size() && !is_break(text[end]) && (end - at.offset < reach || utf8::is_continuation(text[end]))) {
    ++end;
  }
  if (begin == 0 && at.offset >= 3 && text.starts_with("\xEF\xBB\xBF")) begin = 3;
  std::string const number = std::to_string(at.line);
  out += "  " + number + " | ";
  for (char const byte : text.substr(begin, end - begin)) {
    out += static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F ? ' ' : byte;
  }
  out += "\n  " + std::string(number.size(), ' ') + " | ";
  out.append(utf8::count(text.substr(begin, at.offset - begin)), ' ');
  std::size_t const marked = utf8::count(text.substr(at.offset, std::min<std::size_t>(length, end - at.offset)));
  out += '^' + std::string(marked > 1 ? marked - 1 : 0, '~') + '\n';
}

}  // namespace detail

/// `path:line:column: error: message`, then the source line and the help, each line ended.
inline std::string render(diagnostic const& problem, source_set const& sources) {
  place const at = sources.locate(problem.where.begin);
  std::string out;
  if (at.line != 0) out = std::string(at.path) + ':' + std::to_string(at.line) + ':' + std::to_string(at.column) + ": ";
  out += std::string(label_of(problem.level)) + ": " + problem.message + '\n';
  if (!at.text.empty()) detail::append_excerpt(out, at, problem.where.length);
  if (!problem.help.empty()) out += "  help: " + problem.help + '\n';
  return out;
}

inline std::string render(diagnostics const& problems, source_set const& sources) {
  std::string out;
  for (diagnostic const& problem : problems) out += render(problem, sources);
  return out;
}

}  // namespace tempest
