// The patterns in which an embedder says how each target calls a host function, such as `Math.hypot($0, $1)`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

/// Empty unless the function has one for this target.
inline std::string_view host_pattern(store const& ir, symbol function, std::string_view target) {
  return ir[function].is(flags::connected) ? ir.attribute_of(function, "call." + std::string(target)) : "";
}

/// After `connections` and `inline_calls`: whether it is a class or function that is never declared, since each use
/// has the embedder's spelling.
inline bool is_written_in_line(store const& ir, symbol id) {
  return ir[id].is(flags::inline_) && ir[id].is(flags::connected);
}

/// How the target spells a class that `is_written_in_line`.
inline std::string_view host_type_name(store const& ir, symbol host_class, std::string_view target) {
  return ir.attribute_of(host_class, "type." + std::string(target));
}

/// What a file that uses such a class or function needs at its head.
inline std::string_view host_import(store const& ir, symbol id, std::string_view target) {
  return ir.attribute_of(id, "import." + std::string(target));
}

/// Whether a pattern is a name or a call, which needs no brackets round it.
inline bool is_primary_pattern(std::string_view pattern) {
  int depth = 0;
  for (char const letter : pattern) {
    if (letter == '(' || letter == '[') ++depth;
    if (depth == 0 && !ascii::is_alphanumeric(letter) &&
        std::string_view("_.:$").find(letter) == std::string_view::npos)
      return false;
    if (letter == ')' || letter == ']') --depth;
  }
  return !pattern.starts_with('(');
}

/// Adds the names that a pattern looks up, which generated names must not hide: not those after `.` or `::`.
inline void add_free_names(std::string_view pattern, std::vector<std::string>& names) {
  auto const is_part = [](char letter) { return ascii::is_alphanumeric(letter) || letter == '_'; };
  for (std::size_t start = 0, end = 0; start < pattern.size(); start = end + 1) {
    for (end = start; end < pattern.size() && is_part(pattern[end]);) ++end;
    std::string_view const before = pattern.substr(0, start);
    bool const is_member = (before.ends_with('.') && !before.ends_with("..")) || before.ends_with("::");
    if (end > start && !is_member && !ascii::is_digit(pattern[start])) names.emplace_back(pattern, start, end - start);
  }
}

}  // namespace tempest
