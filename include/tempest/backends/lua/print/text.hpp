// Breaks long strings and doc comments into lines.
#pragma once

#include <string>
#include <string_view>

#include <tempest/emit/syntax.hpp>

namespace tempest::lua {

/// The start of `text`, in whole characters and at most `room` bytes. It ends after a blank if one is near.
inline std::string_view first_piece(std::string_view text, std::size_t room) {
  if (text.size() <= room) return text;
  std::size_t const blank = text.substr(0, room).rfind(' ');
  if (blank != std::string_view::npos && blank >= room / 2) return text.substr(0, blank + 1);
  std::size_t end = room;
  while (end + 3 > room && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  return text.substr(0, end);
}

/// Lines that are too long for luacheck are broken, and none can be taken for an annotation.
inline void write_doc(layout& out, std::string_view text) {
  constexpr std::size_t room = 108;
  while (!text.empty()) {
    std::string_view const piece = first_piece(text.substr(0, text.find('\n')), room);
    text.remove_prefix(piece.size());
    if (text.starts_with('\n')) text.remove_prefix(1);
    std::string line = defused(piece, {});
    line.erase(line.find_last_not_of(' ') + 1);
    std::size_t const start = line.find_first_not_of(' ');
    if (start != std::string::npos && (line[start] == '@' || line[start] == '|')) line.insert(start, 1, '\\');
    out.write(line.empty() ? "---" : "--- ");
    out.write(line);
    out.end_line();
  }
}

}  // namespace tempest::lua
