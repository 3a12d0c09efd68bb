#include "markdown.hpp"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <new>
#include <string>

#include "files.hpp"

namespace tempest::driver {
namespace {

bool is_temper(MD_BLOCK_CODE_DETAIL const& block) {
  if (block.info.size == 0) return true;
  std::string info(block.info.text, block.info.size);
  std::replace(info.begin(), info.end(), '\t', ' ');
  std::vector<std::string_view> const words = split(info, ' ');
  return words.front() == "temper" && std::find(words.begin(), words.end(), "inert") == words.end();
}

struct finder {
  std::string_view text;
  std::vector<temper::byte_range> code{};
  int quotes = 0;
  bool in_code = false;
  bool started = false;

  static int enter(MD_BLOCKTYPE type, void* detail, void* self) {
    auto& state = *static_cast<finder*>(self);
    if (type == MD_BLOCK_QUOTE) ++state.quotes;
    state.in_code =
        type == MD_BLOCK_CODE && state.quotes == 0 && is_temper(*static_cast<MD_BLOCK_CODE_DETAIL*>(detail));
    state.started = false;
    return 0;
  }

  static int leave(MD_BLOCKTYPE type, void* /*detail*/, void* self) {
    auto& state = *static_cast<finder*>(self);
    if (type == MD_BLOCK_QUOTE) --state.quotes;
    state.in_code = false;
    return 0;
  }

  static int skip_span(MD_SPANTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; }

  /// md4c has no offsets, but a line's text points into the input. Indentation and line ends point elsewhere.
  static int add_text(MD_TEXTTYPE /*type*/, MD_CHAR const* start, MD_SIZE size, void* self) {
    auto& state = *static_cast<finder*>(self);
    std::less<char const*> const before;
    if (!state.in_code || before(start, state.text.data()) || !before(start, state.text.data() + state.text.size())) {
      return 0;
    }
    auto const begin = static_cast<std::uint32_t>(start - state.text.data());
    if (!std::exchange(state.started, true)) state.code.push_back({begin, begin});
    state.code.back().end = begin + size;
    return 0;
  }
};

}  // namespace

std::vector<temper::byte_range> find_code(std::string_view markdown) {
  finder state{markdown};
  if (markdown.starts_with("\xEF\xBB\xBF")) markdown.remove_prefix(3);
  MD_PARSER parser = {};
  parser.enter_block = finder::enter;
  parser.leave_block = finder::leave;
  parser.enter_span = parser.leave_span = finder::skip_span;
  parser.text = finder::add_text;
  if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &state) != 0) throw std::bad_alloc();
  return std::move(state.code);
}

}  // namespace tempest::driver
