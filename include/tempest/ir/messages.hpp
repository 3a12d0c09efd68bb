// Messages that mention symbols and types by their users' names.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include <tempest/ir/typing.hpp>

namespace tempest {

/// What a message says for one `{}`.
struct mention {
  // NOLINTBEGIN(google-explicit-constructor)
  mention(symbol id) : declared(id) {}
  mention(type id) : of(id) {}
  mention(std::string_view words) : text(words), is_text(true) {}
  mention(char const* words) : text(words), is_text(true) {}
  mention(role kind) : text(role_names[index_of(kind)]), is_text(true) {}
  mention(std::size_t count) : number(count), is_number(true) {}
  // NOLINTEND(google-explicit-constructor)

  symbol declared = symbol::none;
  type of = type::none;
  std::string_view text;
  std::size_t number = 0;
  bool is_text = false, is_number = false;
};

using mentions = std::initializer_list<mention>;

/// `pattern` with each `{}` replaced. Each replacement is cut short, and stays on one line as valid UTF-8.
inline std::string message_text(store const& ir, std::string_view pattern, mentions parts) {
  constexpr std::size_t room = 120;
  std::string out;
  for (mention const& part : parts) {
    std::size_t const hole = pattern.find("{}");
    if (hole == std::string_view::npos) break;
    out += pattern.substr(0, hole);
    pattern.remove_prefix(hole + 2);
    std::string const text = part.is_number     ? std::to_string(part.number)
                             : part.is_text     ? std::string(part.text.substr(0, 2 * room))
                             : present(part.of) ? type_text(ir, part.of)
                                                : std::string(ir.name_of(part.declared).substr(0, 2 * room));
    std::size_t at = 0;
    while (at < std::min(text.size(), room)) {
      char32_t const code = utf8::decode(text, at);
      utf8::append(out, code < 0x20 || code == 0x7F || code == utf8::invalid ? U'\uFFFD' : code);
    }
    if (at < text.size()) out += "...";
    if (text.empty()) out += '_';
  }
  return out += pattern;
}

/// Past this many errors in one job, the rest are not reported.
inline constexpr std::size_t max_reported_errors = 100;

}  // namespace tempest
