// What targets do to host files before they carry them along, or paste them into their own.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/module_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest {

inline std::string_view without_order_mark(std::string_view text) {
  constexpr std::string_view order_mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(order_mark) ? order_mark.size() : 0);
}

/// `text` without the lines that start with `start`.
inline std::string without_lines(std::string_view text, std::string_view start) {
  std::string kept;
  while (!text.empty()) {
    std::size_t const end = text.find('\n');
    std::string_view const line = end == std::string_view::npos ? text : text.substr(0, end + 1);
    if (!line.starts_with(start)) kept += line;
    text.remove_prefix(line.size());
  }
  return kept;
}

/// Whether a host file is named after a type that the module itself defines. Where each type has a file of its own,
/// such a host file gives way.
inline bool is_file_of_a_type(store const& ir, module_contents const& contents, std::string_view file) {
  std::string_view const stem = file.substr(0, file.rfind('.'));
  return std::ranges::any_of(contents.types, [&](symbol nominal) {
    return !ir[nominal].is(flags::connected) && ir.spelling(nominal) == stem;
  });
}

/// The text of a module's host file, to go inside the module's own. It reports an error if there is none.
inline std::string_view inlined_host_code(store const& ir, diagnostics& problems, symbol module,
                                          std::string_view file) {
  std::string_view const text = ir.attribute_of(module, "file:" + std::string(file));
  if (text.empty()) {
    problems.error("MissingHostCode", {ir[module].at},
                   fmt::format("a module with connected declarations lacks `{}`", file));
  }
  return without_order_mark(text);
}

}  // namespace tempest
