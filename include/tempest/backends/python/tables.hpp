// Python's statements and literals, for the shared writers.
#pragma once

#include <tempest/emit/syntax.hpp>

namespace tempest::python {

inline constexpr syntax language{
    .lines = {.width = 100, .trailing_commas = true, .brackets_chains = true},
    .strings = {.escapes = escape_form::utf32},
    .true_value = "True",
    .false_value = "False",
    .null_value = "None",
    .nan = "`math`.nan",
    .infinity = "`math`.inf",
    .and_token = "and",
    .or_token = "or",
    .is_null = "$<0 is None",
    .is_not_null = "$<0 is not None",
    .conditional_then = "if",
    .conditional_else = "else",
    .conditional_starts_with_value = true,
    .has_properties = true,
    .omits_trailing_nulls = true,
    .statement_end = "",
    .block_open = ":",
    .block_close = "",
    .empty_block = "pass",
    .if_open = "if $0:",
    .else_if_open = "elif $0:",
    .else_open = "else:",
    .while_open = "while $0:",
    .forever_open = "while True:",
    .try_open = "try:",
    .catch_open = "except `temper`.bubbles():",
    .bubble = "raise `temper`.Bubble",
    .panic = "raise `temper`.Panic($0)",
};

inline constexpr replacement docstring_hazards[] = {{"\\", "\\\\"}, {"\"\"", "\"\\\""}};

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
