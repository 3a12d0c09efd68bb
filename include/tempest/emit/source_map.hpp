// Source maps, version 3, from the origins that a layout noted.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest {

namespace detail {

/// Writes the step from `previous` to `value` as a base-64 quantity of variable length.
inline void append_step(std::string& out, word value, word& previous) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::uint64_t rest =
      value < previous ? std::uint64_t{previous - value} << 1U | 1U : std::uint64_t{value - previous} << 1U;
  previous = value;
  for (; rest >= 32; rest >>= 5U) out += digits[(rest & 31U) | 32U];
  out += digits[rest];
}

}  // namespace detail

/// A path as a relative URL.
inline std::string url_of(std::string_view path) {
  std::string url;
  for (char const byte : path) {
    if (ascii::is_alphanumeric(byte) || std::string_view("-./_").find(byte) != std::string_view::npos) {
      url += byte;
    } else {
      url += '%';
      append_number(url, static_cast<unsigned char>(byte), 16, 2);
    }
  }
  return url;
}

/// The map for `text`, the file called `file`. Source paths are relative to `source_root`.
inline std::string source_map(std::string_view file, std::string_view text, std::span<origin_mapping const> origins,
                              source_set const& sources, std::string_view source_root) {
  std::string mappings, paths;
  std::unordered_map<char const*, word> path_indices;
  word column = 0, last_column = 0, last_path = 0, last_line = 0, last_source_column = 0;
  std::size_t at = 0, line_end = text.find('\n');
  auto entry = path_indices.end();
  for (auto const [offset, from] : origins) {
    place const found = sources.locate(from);
    if (found.line == 0 || (offset == at && !mappings.empty())) continue;
    for (; line_end < offset; line_end = text.find('\n', at)) {
      mappings += ';';
      column = last_column = 0;
      at = line_end + 1;
    }
    for (; at < offset; ++at) {
      // Columns count UTF-16 units.
      if (!utf8::is_continuation(text[at])) column += static_cast<unsigned char>(text[at]) >= 0xF0 ? 2U : 1U;
    }
    if (entry == path_indices.end() || entry->first != found.path.data()) {
      bool is_new = false;
      std::tie(entry, is_new) = path_indices.try_emplace(found.path.data(), count_of(path_indices));
      if (is_new) paths += (paths.empty() ? "" : ",") + in_quotes(url_of(found.path));
    }
    if (!mappings.empty() && mappings.back() != ';') mappings += ',';
    detail::append_step(mappings, column, last_column);
    detail::append_step(mappings, entry->second, last_path);
    detail::append_step(mappings, found.line - 1, last_line);
    detail::append_step(mappings, found.utf16_column - 1, last_source_column);
  }
  return fmt::format(R"({{"version":3,"file":{},"sourceRoot":{},"sources":[{}],"names":[],"mappings":"{}"}}
)",
                     in_quotes(file), in_quotes(source_root), paths, mappings);
}

}  // namespace tempest
