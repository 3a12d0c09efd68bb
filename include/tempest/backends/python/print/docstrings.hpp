// Doc comments as Python's docstrings.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::python {

inline constexpr replacement docstring_hazards[] = {{"\\", "\\\\"}, {"\"\"", "\"\\\""}};

inline constexpr doc_tags google_tags{.parameters = {"    {0}: {1}", "Args:"},
                                      .result = {"    {1}", "Returns:"},
                                      .failure = {"    {0}: {1}", "Raises:"},
                                      .indent = "        "};

/// Writes nothing for blank text.
inline void write_docstring(layout& out, std::string_view text) {
  std::size_t const start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return;
  text = text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
  std::size_t const end = std::min(text.find('\n'), text.size());
  std::string summary = defused(text.substr(0, end), docstring_hazards);
  summary.erase(summary.find_last_not_of(' ') + 1);
  out.write(summary.starts_with('"') ? R"(""" )" : R"(""")");
  out.write(summary);
  if (end != text.size() || summary.ends_with('"')) {
    out.end_line();
    write_comment(out, text.substr(std::min(end + 1, text.size())), {.hazards = docstring_hazards});
  }
  out.write(R"(""")");
  out.end_line();
}

}  // namespace tempest::python
