// Builds the text of diagnostics.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <tempest/support/format.hpp>
#include <tempest/support/utf8.hpp>

namespace tempest::temper::detail {

/// As `fmt::format`, but out of line, so that an error that does not happen costs its caller little code.
template <class... Values>
[[gnu::cold, gnu::noinline]] std::string formatted(fmt::format_string<Values const&...> pattern,
                                                   Values const&... values) {
  return fmt::vformat(pattern, fmt::make_format_args(values...));
}

/// The text between backticks, cut short if it is long.
inline std::string ticked(std::string_view text) {
  constexpr std::size_t longest = 120;
  if (text.size() <= longest) return formatted("`{}`", text);
  std::size_t end = longest;
  while (utf8::is_continuation(text[end])) --end;
  return formatted("`{}...`", text.substr(0, end));
}

/// "1 argument", or "2 arguments".
inline std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace tempest::temper::detail
