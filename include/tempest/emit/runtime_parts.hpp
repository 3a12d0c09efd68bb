// The parts of a runtime that a bundle leaves out unless its libraries use them.
//
// A runtime's source marks them with comments, each on a line of its own, which never reach a package:
//
//     # tempest:if net process      The lines up to the end mark are for a bundle that uses any of these parts.
//     from ._http import send
//     # tempest:end
//
// Marks do not nest. A file that starts with one, and has no end mark, is left out whole.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tempest/support/spelling.hpp>
#include <tempest/support/word.hpp>

namespace tempest {

enum class runtime_part : std::uint8_t { async, bytes, dates, float_bits, generators, net, process, tests };

inline constexpr std::string_view runtime_part_names[] = {"async",      "bytes", "dates",   "float_bits",
                                                          "generators", "net",   "process", "tests"};

class runtime_parts {
 public:
  static constexpr runtime_parts all() {
    runtime_parts every;
    every.bits_ = ~word{0};
    return every;
  }

  constexpr void add(runtime_part part) { bits_ |= word{1} << index_of(part); }
  constexpr bool has(runtime_part part) const { return (bits_ >> index_of(part) & 1U) != 0; }

  /// `names` has blanks between them.
  bool has_any(std::string_view names) const {
    for (word index = 0; index < std::size(runtime_part_names); ++index) {
      if (has(static_cast<runtime_part>(index)) && is_listed(names, runtime_part_names[index])) return true;
    }
    return false;
  }

 private:
  word bits_ = 0;
};

/// A runtime's file without its marks and the parts that are not wanted, or nothing if the whole file is not.
inline std::optional<std::string> text_for_parts(std::string_view text, runtime_parts wanted) {
  constexpr std::string_view mark = "tempest:", start = "if ";
  std::string kept;
  bool is_keeping = true;
  for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
    std::size_t const line_end = std::min(text.find('\n', at), text.size() - 1) + 1;
    std::string_view const order = text.substr(at + mark.size(), line_end - 1 - at - mark.size());
    bool const is_mark = order.starts_with(start) || order.starts_with("end");
    if (is_keeping) kept += text.substr(0, is_mark ? text.rfind('\n', at) + 1 : line_end);
    if (is_mark) is_keeping = !order.starts_with(start) || wanted.has_any(order);
    text.remove_prefix(line_end);
  }
  if (!is_keeping && kept.empty()) return std::nullopt;
  if (is_keeping) kept += text;
  return kept;
}

}  // namespace tempest
