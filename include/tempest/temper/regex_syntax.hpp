// Parses the pattern of a regex literal into a flat tree whose nodes mirror those of std/regex.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/support/utf8.hpp>
#include <tempest/temper/messages.hpp>

namespace tempest::temper::regex_syntax {

/// How deep groups may nest. It bounds the parser's recursion and the depth of the expression that a literal becomes.
inline constexpr int max_group_depth = 32;

/// The `max` of a repeat that has no upper bound.
inline constexpr std::int32_t unbounded = -1;

enum class node_kind : std::uint8_t {
  code_points,  ///< `new CodePoints(text)`
  hole,         ///< `new CodePoints(value)`, for the value of hole number `min`
  sequence,     ///< `new Sequence(children)`
  alternation,  ///< `new Or(children)`
  capture,      ///< `new Capture(text, children[0])`
  repeat,       ///< `new Repeat(children[0], min, max, reluctant)`
  code_set,     ///< `new CodeSet(children, negated)`
  code_range,   ///< `new CodeRange(min, max)`
  dot,
  begin,
  end,
  word_boundary,
  digit,
  space,
  word,
};

/// The export of std/regex that a node stands for: a class up to `code_range`, and a value from `dot` on.
constexpr std::string_view export_name(node_kind kind) {
  constexpr std::string_view names[] = {"CodePoints", "CodePoints",   "Sequence",  "Or",    "Capture",
                                        "Repeat",     "CodeSet",      "CodeRange", "Dot",   "Begin",
                                        "End",        "WordBoundary", "Digit",     "Space", "Word"};
  return names[static_cast<std::size_t>(kind)];
}

using node_id = std::uint32_t;

struct node {
  node_kind kind;
  bool negated = false;
  bool reluctant = false;
  std::int32_t min = 0;
  std::int32_t max = 0;
  std::uint32_t first_child = 0;
  std::uint32_t child_count = 0;
  std::uint32_t text_begin = 0;
  std::uint32_t text_size = 0;
};

/// Every node comes after its children and has one parent, so the root is last. Holes appear in source order.
struct tree {
  std::vector<node> nodes;
  std::vector<node_id> child_ids;
  std::string texts;

  node const& root() const { return nodes.back(); }

  std::span<node_id const> children(node const& parent) const {
    return std::span(child_ids).subspan(parent.first_child, parent.child_count);
  }

  /// A literal's decoded UTF-8, or a capture's name.
  std::string_view text(node const& owner) const {
    return std::string_view(texts).substr(owner.text_begin, owner.text_size);
  }
};

/// A byte offset within one piece of the pattern.
struct place {
  std::size_t piece = 0;
  std::size_t offset = 0;
};

struct syntax_error {
  place at;
  std::string message;
};

/// `pattern` is empty when there is an error.
struct parse_result {
  tree pattern;
  std::optional<syntax_error> error;
};

namespace detail {

using temper::detail::formatted;

/// A character, or else a node that is already in the tree.
struct atom {
  char32_t code_point = 0;
  std::optional<node_id> id = {};
};

struct bounds {
  std::int32_t min;
  std::int32_t max;
};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr bool is_name_byte(char c) {
  return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

/// Recursive descent. The first error is kept, and makes the rest of the pattern look empty.
class parser {
 public:
  explicit parser(std::span<std::string_view const> pieces) : pieces_(pieces) {}

  parse_result run() && {
    parse_alternation(0);
    if (!at_end()) fail(here_, "`)` closes no group; write `\\)` for the character");
    if (error_) return {{}, std::move(error_)};
    return {std::move(tree_), {}};
  }

 private:
  std::string_view rest() const {
    return error_ || pieces_.empty() ? std::string_view() : pieces_[here_.piece].substr(here_.offset);
  }

  bool at_hole() const { return !error_ && rest().empty() && here_.piece + 1 < pieces_.size(); }
  bool at_end() const { return rest().empty() && !at_hole(); }

  bool take(std::string_view text) {
    if (!rest().starts_with(text)) return false;
    here_.offset += text.size();
    return true;
  }

  template <class Predicate>
  std::string_view take_while(Predicate accepts) {
    auto const text = rest();
    auto const size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), accepts) - text.begin());
    here_.offset += size;
    return text.substr(0, size);
  }

  void fail(place at, std::string message) {
    if (!error_) error_ = syntax_error{at, std::move(message)};
  }

  node_id add(node made, std::span<node_id const> children = {}, std::string_view text = {}) {
    made.first_child = static_cast<std::uint32_t>(tree_.child_ids.size());
    made.child_count = static_cast<std::uint32_t>(children.size());
    made.text_begin = static_cast<std::uint32_t>(tree_.texts.size());
    made.text_size = static_cast<std::uint32_t>(text.size());
    tree_.child_ids.insert(tree_.child_ids.end(), children.begin(), children.end());
    tree_.texts += text;
    tree_.nodes.push_back(made);
    return static_cast<node_id>(tree_.nodes.size() - 1);
  }

  node_id wrap(node made, node_id child, std::string_view text = {}) { return add(made, {&child, 1}, text); }

  node_id combine(node_kind kind, std::span<node_id const> items) {
    return items.size() == 1 ? items.front() : add({kind}, items);
  }

  atom add_leaf(node_kind kind) { return {.id = add({kind})}; }

  /// The items of a sequence or a set, in which neighbouring characters merge.
  struct item_list {
    std::vector<node_id> ids;
    std::string literal;
  };

  void end_literal(item_list& items) {
    if (!items.literal.empty()) items.ids.push_back(add({node_kind::code_points}, {}, items.literal));
    items.literal.clear();
  }

  void append(item_list& items, atom item) {
    if (!item.id) return utf8::append(items.literal, item.code_point);
    end_literal(items);
    items.ids.push_back(*item.id);
  }

  node_id parse_alternation(int depth) {
    std::vector<node_id> options{parse_sequence(depth)};
    while (take("|")) options.push_back(parse_sequence(depth));
    return combine(node_kind::alternation, options);
  }

  node_id parse_sequence(int depth) {
    item_list items;
    while (!at_end() && !rest().starts_with('|') && !rest().starts_with(')')) {
      place const start = here_;
      if (parse_quantifier()) fail(start, "there is nothing for this quantifier to repeat");
      append(items, parse_repeat_of(parse_primary(depth)));
    }
    end_literal(items);
    return combine(node_kind::sequence, items.ids);
  }

  atom parse_repeat_of(atom item) {
    auto const times = parse_quantifier();
    if (!times) return item;
    if (!item.id) {
      std::string text;
      utf8::append(text, item.code_point);
      item.id = add({node_kind::code_points}, {}, text);
    }
    node const repeat{.kind = node_kind::repeat, .reluctant = take("?"), .min = times->min, .max = times->max};
    return {.id = wrap(repeat, *item.id)};
  }

  /// Takes nothing from a `{` that starts no valid count.
  std::optional<bounds> parse_quantifier() {
    if (take("?")) return bounds{0, 1};
    if (take("*")) return bounds{0, unbounded};
    if (take("+")) return bounds{1, unbounded};
    place const start = here_;
    if (!take("{")) return {};
    auto const min = take_while(is_digit);
    auto const max = take(",") ? take_while(is_digit) : min;
    if (min.empty() || !take("}")) {
      here_ = start;
      return {};
    }
    bounds const times{read_count(min, start), max.empty() ? unbounded : read_count(max, start)};
    if (times.max != unbounded && times.min > times.max) fail(start, "the minimum count is above the maximum");
    return times;
  }

  std::int32_t read_count(std::string_view digits, place at) {
    std::int32_t value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
      fail(at, "a count must be at most 2147483647");
    }
    return value;
  }

  atom parse_primary(int depth) {
    place const start = here_;
    if (take("(")) return {.id = parse_group(start, depth + 1)};
    if (take("[")) return {.id = parse_set(start)};
    if (take(".")) return add_leaf(node_kind::dot);
    if (take("^")) return add_leaf(node_kind::begin);
    if (take("$")) return add_leaf(node_kind::end);
    if (take("\\b")) return add_leaf(node_kind::word_boundary);
    if (auto const kind = parse_class_escape("DSW")) {
      return {.id = wrap({.kind = node_kind::code_set, .negated = true}, add({*kind}))};
    }
    return parse_code_part();
  }

  node_id parse_group(place start, int depth) {
    if (depth > max_group_depth) {
      fail(start, formatted("groups nest more than {} deep", max_group_depth));
      return 0;
    }
    auto const name = !take("?:") && take("?") ? parse_capture_name(start) : std::string_view();
    node_id const item = parse_alternation(depth);
    if (!take(")")) fail(start, "this group has no closing `)`");
    return name.empty() ? item : wrap({node_kind::capture}, item, name);
  }

  std::string_view parse_capture_name(place start) {
    if (take("=") || take("!") || take("<=") || take("<!")) fail(start, "lookahead and lookbehind are not supported");
    auto const is_blank = [](char c) { return c == ' ' || c == '\t'; };
    take_while(is_blank);
    auto const name = take_while(is_name_byte);
    take_while(is_blank);
    if (name.empty() || is_digit(name.front()) || !take("=")) {
      fail(start, "`(?` starts a capture, `(?name=...)`, or a plain group, `(?:...)`");
    }
    return name;
  }

  node_id parse_set(place start) {
    bool const negated = take("^");
    item_list items;
    while (!at_end() && !rest().starts_with(']')) append(items, parse_set_item());
    if (!take("]")) fail(start, "this set has no closing `]`");
    end_literal(items);
    return add({.kind = node_kind::code_set, .negated = negated}, items.ids);
  }

  atom parse_set_item() {
    place const start = here_;
    atom const low = parse_set_member();
    if (rest().starts_with("-]") || !take("-") || at_end()) return low;
    atom const high = parse_set_member();
    if (low.id || high.id) fail(start, "each end of a range must be one character; write `\\-` for a dash");
    if (low.code_point > high.code_point) fail(start, "this range ends before it starts");
    return {.id = add({.kind = node_kind::code_range,
                       .min = static_cast<std::int32_t>(low.code_point),
                       .max = static_cast<std::int32_t>(high.code_point)})};
  }

  atom parse_set_member() {
    place const start = here_;
    if (take("\\b")) return {U'\b'};
    if (parse_class_escape("DSW")) fail(start, "`\\D`, `\\S` and `\\W` cannot stand inside a set");
    return parse_code_part();
  }

  /// What means the same inside and outside a set.
  atom parse_code_part() {
    if (at_hole()) {
      auto const index = static_cast<std::int32_t>(here_.piece);
      here_ = {here_.piece + 1, 0};
      return {.id = add({.kind = node_kind::hole, .min = index})};
    }
    if (auto const kind = parse_class_escape("dsw")) return add_leaf(*kind);
    place const start = here_;
    return {take("\\") ? parse_escape(start) : parse_character()};
  }

  /// Takes a backslash and one of `letters`, which spell digit, space and word in that order.
  std::optional<node_kind> parse_class_escape(std::string_view letters) {
    constexpr node_kind kinds[] = {node_kind::digit, node_kind::space, node_kind::word};
    auto const text = rest();
    auto const index = text.size() >= 2 && text[0] == '\\' ? letters.find(text[1]) : letters.npos;
    if (index == letters.npos) return {};
    here_.offset += 2;
    return kinds[index];
  }

  char32_t parse_escape(place start) {
    if (take("u{")) {
      char32_t const value = parse_hexadecimal(rest().find('}'), start);
      take("}");
      return value;
    }
    if (take("u")) return parse_hexadecimal(4, start);
    if (take("x")) return parse_hexadecimal(2, start);
    if (rest().empty()) {
      fail(start, "a character must follow this backslash");
      return 0;
    }
    char32_t const letter = parse_character();
    constexpr char32_t controls[] = {U'\0', U'\a', U'\f', U'\n', U'\r', U'\t', U'\v'};
    constexpr std::u32string_view control_letters = U"0afnrtv";
    constexpr std::u32string_view punctuation = U"()[]{}.\\-/^$|+*?";
    if (auto const index = control_letters.find(letter); index != control_letters.npos) return controls[index];
    if (punctuation.find(letter) == punctuation.npos) {
      std::string spelled;
      utf8::append(spelled, letter);
      fail(start, formatted("a regex has no escape `\\{}`", spelled));
    }
    return letter;
  }

  char32_t parse_hexadecimal(std::size_t size, place start) {
    auto const digits = rest().substr(0, size);
    std::uint32_t value = 0;
    auto const [stop, status] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (size == 0 || digits.size() != size || stop != digits.data() + digits.size()) {
      fail(start, "write a code point as `\\xHH`, `\\uHHHH` or `\\u{H...}`, with hexadecimal digits");
    } else if (status != std::errc() || !utf8::is_scalar(value)) {
      fail(start, "a code point must be at most 10FFFF and not a surrogate");
    }
    here_.offset += digits.size();
    return error_ ? 0 : value;
  }

  char32_t parse_character() {
    if (rest().empty()) return 0;
    place const start = here_;
    char32_t const value = utf8::decode(pieces_[here_.piece], here_.offset);
    if (value != utf8::invalid) return value;
    fail(start, "the pattern is not valid UTF-8");
    return 0;
  }

  std::span<std::string_view const> pieces_;
  place here_;
  tree tree_;
  std::optional<syntax_error> error_;
};

}  // namespace detail

/// Parses raw pattern text, with its escapes undecoded. Hole `i` lies between pieces `i` and `i + 1`.
inline parse_result parse(std::span<std::string_view const> pieces) { return detail::parser(pieces).run(); }

/// Parses a pattern that has no holes.
inline parse_result parse(std::string_view pattern) { return parse(std::span(&pattern, 1)); }

}  // namespace tempest::temper::regex_syntax
