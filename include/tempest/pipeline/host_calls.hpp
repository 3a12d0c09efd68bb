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
