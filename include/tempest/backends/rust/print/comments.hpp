// Users' Markdown as doc comments in which rustdoc finds no code to run.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::rust {

namespace detail {

/// How long the marker of a list item or quotation at the start of `line` is, or 0.
inline std::size_t marker_length(std::string_view line) {
  if (line.starts_with('>')) return 1;
  std::size_t const digits = std::min(line.find_first_not_of("0123456789"), line.size());
  std::string_view const signs = digits == 0 ? "-+*" : ".)";
  return digits + 1 < line.size() && signs.find(line[digits]) != std::string_view::npos && line[digits + 1] == ' '
             ? digits + 1
             : 0;
}

inline std::string_view without_indent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

}  // namespace detail

/// Each block of code, fenced or indented, becomes a fenced `text` block. Other indentation is normalised, so that
/// nothing else reads as code.
inline std::string inert_markdown(std::string_view source) {
  static constexpr replacement tabs[] = {{"\t", "    "}}, fences[] = {{"```", "\\`\\`\\`"}, {"~~~", "\\~\\~\\~"}};
  enum class within : std::uint8_t { prose, fenced, indented } state = within::prose;
  std::string text, continuation;
  bool follows_blank = true, is_in_list = false;
  for (std::size_t start = 0; start < source.size();) {
    std::size_t const end = std::min(source.find('\n', start), source.size());
    std::string const whole = defused(source.substr(start, end - start), tabs);
    start = end + 1;
    std::string_view line = detail::without_indent(whole);
    bool const is_fence = line.starts_with("```") || line.starts_with("~~~");
    bool const is_indented = whole.size() - line.size() >= 4 && !line.empty();
    if (state == within::indented && !is_indented && !line.empty()) {
      text.insert(text.find_last_not_of('\n') + 1, "\n```");
      state = within::prose;
    }
    if (state == within::prose && is_indented && follows_blank && !is_in_list && !is_fence) {
      text += "```text\n";
      state = within::indented;
    }
    if (is_fence && state != within::indented) {
      text += state == within::prose ? "```text" : "```";
      state = state == within::prose ? within::fenced : within::prose;
      continuation.clear();
    } else if (state != within::prose) {
      text += defused(std::string_view(whole).substr(state == within::indented && is_indented ? 4 : 0), fences);
    } else {
      if (line.empty() || detail::marker_length(line) != 0) continuation.clear();
      if (!line.empty() && follows_blank) is_in_list = is_in_list && line.size() != whole.size();
      text += continuation;
      for (std::size_t length = 0; (length = detail::marker_length(line)) != 0;
           line = detail::without_indent(line.substr(length))) {
        text.append(line.substr(0, length)).append(" ");
        continuation += line.front() == '>' ? "> " : std::string(length + 1, ' ');
        is_in_list = true;
      }
      text += defused(line, fences);
    }
    text += '\n';
    follows_blank = detail::without_indent(whole).empty();
  }
  return state == within::prose ? text : text + "```\n";
}

inline void write_doc(layout& out, std::string_view markdown, std::string_view prefix = "/// ") {
  if (!detail::without_indent(markdown).empty()) write_comment(out, inert_markdown(markdown), {.prefix = prefix});
}

/// A declaration's doc comment, with its tags as the sections that rustdoc's readers expect.
inline void write_doc(layout& out, store const& ir, symbol id) {
  static constexpr doc_tags sections{.parameters = {"* `{0}` - {1}", "# Arguments\n"},
                                     .result = {"{1}", "# Returns\n"},
                                     .failure = {"`Err` {1}", "# Errors\n"},
                                     .indent = "  "};
  doc_comment const doc = doc_of(ir, id);
  if (doc.has_tags()) return write_doc(out, tagged_text(ir, doc, sections, {}, {}));
  write_doc(out, doc.prose);
}

}  // namespace tempest::rust
