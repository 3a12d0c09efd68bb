// Doc comments, in a form that `gofmt` leaves alone.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/go/tables.hpp>
#include <tempest/emit/doc_comments.hpp>

namespace tempest::go {

/// A doc comment's text as plain paragraphs.
inline std::string as_paragraphs(std::string_view doc) {
  std::vector<std::string> lines;
  for (std::size_t start = 0, end = 0; start < doc.size(); start = end + 1) {
    end = std::min(doc.find('\n', start), doc.size());
    std::string line;
    for_words(defused(doc.substr(start, end - start), {}),
              [&](std::string_view each) { line.append(line.empty() ? "" : " ").append(each); });
    if (!line.empty() || (!lines.empty() && !lines.back().empty())) lines.push_back(line);
  }
  if (!lines.empty() && lines.back().empty()) lines.pop_back();
  std::string text;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    // A line that stands alone between others, without a full stop, would become a heading.
    bool const is_alone =
        index != 0 && index + 1 < lines.size() && lines[index - 1].empty() && lines[index + 1].empty();
    text += lines[index] + (is_alone && lines[index].find_last_of(".:;!?") != lines[index].size() - 1 ? ".\n" : "\n");
  }
  return text;
}

inline void write_doc(layout& out, store const& ir, symbol id) {
  doc_comment const doc = doc_of(ir, id);
  if (doc.prose.empty() && !doc.has_tags()) return;
  std::string_view const thrown = ir.spelling(ir[ir.definition_of(id).throws].declared);
  std::string const failure = thrown.empty() ? "an error" : "the error " + std::string(thrown);
  write_comment(out, as_paragraphs(tagged_text(ir, doc, sentences, {}, failure)), comments);
}

}  // namespace tempest::go
