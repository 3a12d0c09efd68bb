// fmt, for messages and package files. It is too slow for the printers of code, which append.
//
// fmt is used as headers alone, so there is nothing to link. A program that links fmt anyway can define
// TEMPEST_LINKS_FMT, and then compiles only its declarations.
#pragma once

#include <string>
#include <string_view>

#if !defined(TEMPEST_LINKS_FMT) && !defined(FMT_HEADER_ONLY)
#define FMT_HEADER_ONLY
#endif
#include <fmt/core.h>

namespace tempest {

/// What `spell` gives for each item, with `separator` between.
template <class Items, class Spell>
std::string join_spelled(Items const& items, std::string_view separator, Spell const& spell) {
  std::string text;
  std::string_view before;
  for (auto const& item : items) {
    text += before;
    text += spell(item);
    before = separator;
  }
  return text;
}

/// The pattern once for each item: `format_each("import {};\n", names)`.
template <class Items>
std::string format_each(fmt::format_string<std::string_view> pattern, Items const& items) {
  return join_spelled(items, "",
                      [&](std::string_view item) { return fmt::vformat(pattern, fmt::make_format_args(item)); });
}

/// The pattern with `text` in it, or nothing if `text` is empty: for the optional parts of a file.
inline std::string format_if_any(fmt::format_string<std::string_view> pattern, std::string_view text) {
  return text.empty() ? std::string() : fmt::vformat(pattern, fmt::make_format_args(text));
}

/// `text` with `to` in place of each `from`, which must not be empty.
inline std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    changed.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return changed.append(text);
}

}  // namespace tempest
