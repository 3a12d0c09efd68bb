// Doc comments as Python's docstrings.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/syntax.hpp>

namespace tempest::python {

inline constexpr replacement docstring_hazards[] = {{"\\", "\\\\"}, {"\"\"", "\"\\\""}};

inline constexpr doc_tags google_tags{.parameters = {"    {0}: {1}", "Args:"},
                                      .result = {"    {1}", "Returns:"},
                                      .failure = {"    {0}: {1}", "Raises:"},
                                      .indent = "        "};

namespace detail {

/// A docstring starts with a summary, so without prose a tag becomes that.
inline void make_summary(store const& ir, doc_comment& doc, std::string_view thrown) {
  if (!doc.result.empty()) {
    doc.prose = "Returns " + std::exchange(doc.result, {});
  } else if (!doc.failure.empty()) {
    bool const is_condition = doc.failure.starts_with("if ") || doc.failure.starts_with("when ");
    doc.prose = fmt::format("Raises {}{} {}", thrown, is_condition ? "" : ":", std::exchange(doc.failure, {}));
  } else {
    for (auto const& [parameter, about] : std::exchange(doc.parameters, {})) {
      doc.prose += fmt::format("{}`{}`: {}", doc.prose.empty() ? "" : "\n", ir.spelling(parameter), about);
    }
    return;
  }
  if (ascii::is_alphanumeric(doc.prose.back())) doc.prose += '.';
}

/// Whether the docstring of this constructor's class has its tags, as it has no prose of its own to put them under.
inline bool is_documented_by_class(store const& ir, symbol constructor) {
  return doc_of(ir, constructor).prose.empty() && !doc_of(ir, ir[constructor].owner).prose.empty();
}

}  // namespace detail

inline std::string docstring_of(store const& ir, symbol id) {
  if (ir[id].role == role::constructor && detail::is_documented_by_class(ir, id)) return "";
  doc_comment doc = doc_of(ir, id);
  symbol callable = id;
  if (ir[id].role == role::class_ && !doc.prose.empty()) {
    auto const& members = ir.definition_of(id).members;
    auto const found = std::ranges::find(members, role::constructor, [&](symbol each) { return ir[each].role; });
    if (found != members.end() && detail::is_documented_by_class(ir, *found)) {
      callable = *found;
      std::string prose = std::exchange(doc, doc_of(ir, callable)).prose;
      doc.prose = std::move(prose);
    }
  }
  if (!doc.has_tags()) return std::move(doc.prose);
  symbol const declared = ir[ir.definition_of(callable).throws].declared;
  std::string_view const thrown = is_nominal(ir[declared].role) ? ir.spelling(declared) : "Bubble";
  if (doc.prose.empty()) detail::make_summary(ir, doc, thrown);
  return tagged_text(ir, doc, google_tags, {}, thrown);
}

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
