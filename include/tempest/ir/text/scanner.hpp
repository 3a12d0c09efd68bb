// The tokens of the text form, read on demand from any place in the file.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

#include <tempest/ir/messages.hpp>
#include <tempest/ir/text/syntax.hpp>
#include <tempest/ir/type_measures.hpp>

namespace tempest::detail::text {

/// Thrown once an error is reported, to leave the declaration that has it.
struct abandoned {};

using cursor = char const*;

class scanner {
 public:
  /// The text is followed by a NUL.
  scanner(store& nodes, source_set::added_file file) : ir(nodes), file_(file), at_(file.text.data()) {
    if (file.text.starts_with("\xEF\xBB\xBF")) at_ += 3;
  }

  store& ir;
  std::size_t faults = 0;

  position position_of(cursor place) const { return file_.start + static_cast<std::size_t>(place - file_.text.data()); }

  bool is_in_file(position place) const { return place >= file_.start && place <= position_of(end()); }

  [[noreturn]] void fail(cursor place, std::string_view code, std::string_view pattern, mentions parts = {},
                         std::string_view help = {}) {
    if (++faults <= max_reported_errors) {
      ir.problems.error(code, {position_of(place)}, message_text(ir, pattern, parts), std::string(help));
    }
    throw abandoned{};
  }

  [[noreturn]] void fail_expecting(std::string_view wanted) { fail(here(), "Syntax", "{} is expected here", {wanted}); }

  [[noreturn]] void fail_nesting(cursor place, word limit) {
    fail(place, "NestingTooDeep", "this is nested more than {} deep", {std::size_t{limit}});
  }

  /// Checks the whole file's encoding, quotes and brackets, which everything else here relies on, and notes where the
  /// long forms end.
  void survey() {
    struct open_form {
      cursor start;
      std::size_t index;
    };
    std::vector<open_form> open;
    if (std::size_t const bad = find_malformed(); bad != std::string_view::npos) {
      fail(file_.text.data() + bad, "InvalidText", "this is not UTF-8");
    }
    for (cursor next = next_bracket(at_); next != end(); next = next_bracket(next + 1)) {
      if (*next == '(' || *next == '[') {
        if (open.size() == max_brackets) fail_nesting(next, max_brackets);
        open.push_back({next, long_forms_.size()});
        long_forms_.push_back({next, nullptr});
        continue;
      }
      if (open.empty() || (*open.back().start == '(') != (*next == ')')) {
        fail(next, "Syntax", "this `{}` closes nothing", {std::string_view(next, 1)});
      }
      next - open.back().start < long_form ? long_forms_.pop_back()
                                           : void(long_forms_[open.back().index].end = next + 1);
      open.pop_back();
    }
    if (!open.empty())
      fail(open.back().start, "Syntax", "this `{}` is not closed", {std::string_view(open.back().start, 1)});
  }

  /// Moves to the next token, and gives its first byte: NUL at the end of the file.
  char peek() {
    for (;; ++at_) {
      char const byte = *at_;
      if (byte == ';') {
        at_ = end_of_line(at_) - 1;
      } else if (!is_blank(byte)) {
        return byte;
      }
    }
  }

  cursor here() {
    peek();
    return at_;
  }

  void seek(cursor place) { at_ = place; }

  bool take(char token) { return peek() == token && take_adjacent(token); }

  bool take_adjacent(char token) {
    bool const found = *at_ == token;
    at_ += found ? 1 : 0;
    return found;
  }

  bool take_adjacent(std::string_view token) {
    bool const found =
        *at_ == token.front() && std::string_view(at_, static_cast<std::size_t>(end() - at_)).starts_with(token);
    if (found) at_ += token.size();
    return found;
  }

  bool take(std::string_view token) { return peek() == token.front() && take_adjacent(token); }

  /// Takes a token that must not be the start of a longer name.
  bool take_word(std::string_view token) {
    cursor const start = here();
    if (take(token) && !continues_name(*at_) && *at_ != '#' && *at_ != ':' && *at_ != '.') return true;
    at_ = start;
    return false;
  }

  /// Takes `(` and this word.
  bool take_form(std::string_view head) {
    cursor const start = here();
    if (take('(') && take_word(head)) return true;
    at_ = start;
    return false;
  }

  void expect(char token) {
    if (!take(token)) fail_expecting(std::string{'`', token, '`'});
  }

  bool at_option() { return peek() == ':' && starts_name(at_[1]); }

  /// The name characters at the cursor, if any.
  std::string_view bare_word() {
    cursor const start = at_;
    cursor next = start;
    while (continues_name(*next)) ++next;
    at_ = next;
    return since(start);
  }

  /// A name with its number and `=`, as a key that is the same however it is quoted. Valid until the next token.
  std::string_view name_key() {
    cursor const start = here();
    if (starts_name(*start)) {
      std::string_view const bare = bare_word();
      if (bare == "_") return {};
      if (bare.size() <= 8 && is_reserved(bare))
        fail(start, "Syntax", "`{}` is a name only between single quotes", {bare});
      skip_name_suffix();
      return since(start);
    }
    if (*start != '\'') fail_expecting("a name");
    std::string key(quoted());
    for (char& byte : key) byte = byte == '#' ? quoted_hash : byte == '=' ? quoted_equals : byte;
    cursor const suffix = at_;
    skip_name_suffix();
    return buffer_ = key.append(since(suffix));
  }

  /// The name that a key was made from.
  name name_in(std::string_view key) {
    buffer_.clear();
    for (char const byte : key) {
      if (byte == '#' || byte == '=') break;
      buffer_ += byte == quoted_hash ? '#' : byte == quoted_equals ? '=' : byte;
    }
    return ir.names.intern(buffer_);
  }

  std::string_view string() {
    if (peek() != '"') fail_expecting("a string");
    return quoted();
  }

  template <class Integer>
  Integer integer(int base = 10) {
    cursor const start = here();
    Integer value = 0;
    auto const [next, problem] = std::from_chars(start, end(), value, base);
    if (problem == std::errc::invalid_argument) fail_expecting("a whole number");
    if (problem != std::errc{}) fail_out_of_range(start);
    at_ = next;
    return value;
  }

  /// An Int32 or Int64, in decimal or after `0x`. Hexadecimal digits may set the sign bit.
  template <class Integer>
  Integer integer_literal() {
    cursor const start = here();
    bool const is_negative = take_adjacent('-');
    if (!take_adjacent("0x") && !take_adjacent("0X")) {
      seek(start);
      return integer<Integer>();
    }
    if (is_blank(*at_) || *at_ == ';') fail(at_, "Syntax", "a hexadecimal digit is expected here");
    using bits = std::make_unsigned_t<Integer>;
    auto const digits = integer<bits>(16);
    auto const value = static_cast<Integer>(is_negative ? bits{0} - digits : digits);
    if (is_negative && value > 0) fail_out_of_range(start);
    return value;
  }

  /// Whether the number at the cursor is written as a Float64.
  bool at_float() {
    cursor next = here() + (*at_ == '-' ? 1 : 0);
    while (is_digit(*next)) ++next;
    return *next == '.' || *next == 'e' || *next == 'E' || *next == 'I';
  }

  double float64() {
    cursor const start = here();
    if (take_word("Infinity")) return std::numeric_limits<double>::infinity();
    if (take_word("-Infinity")) return -std::numeric_limits<double>::infinity();
    if (take("NaN")) {
      auto const value = std::bit_cast<double>(take_adjacent('#') ? integer<std::uint64_t>(16) : quiet_nan);
      if (value == value) fail(start, "Syntax", "these bits are not a NaN");  // NOLINT(misc-redundant-expression)
      return value;
    }
    if (!is_digit(start[*start == '-' ? 1 : 0])) fail_expecting("a number");
    double value = 0;
    auto const [next, problem] = std::from_chars(start, end(), value);
    if (problem != std::errc{}) fail(start, "Syntax", "this number is out of range");
    at_ = next;
    return value;
  }

  void end_number() {
    if (continues_name(*at_) || *at_ == '.') fail(at_, "Syntax", "a number ends before this");
  }

  /// Moves past the form that opens at `start`, in a time that does not depend on its length.
  void skip_form(cursor start) {
    auto const known = std::lower_bound(long_forms_.begin(), long_forms_.end(), start,
                                        [](extent const& form, cursor wanted) { return form.start < wanted; });
    if (known != long_forms_.end() && known->start == start) return seek(known->end);
    at_ = start;
    word depth = 0;
    do {
      at_ = next_bracket(at_);
      *at_ == '(' || *at_ == '[' ? ++depth : --depth;
      ++at_;
    } while (depth != 0);
  }

  /// Moves past a form, a string, a word or one other byte. Gives false, and stays, at a closing bracket or the end.
  bool skip_token() {
    char const first = peek();
    if (first == ')' || first == ']' || first == '\0') return false;
    if (first == '(' || first == '[') {
      skip_form(at_);
    } else if (first == '"' || first == '\'') {
      at_ = closing_quote(at_) + 1;
    } else if (bare_word().empty()) {
      ++at_;
    }
    return true;
  }

  /// Moves past the `>` that matches a `<` just taken.
  void skip_angles() {
    for (word depth = 1; depth != 0;) {
      char const first = peek();
      if (!skip_token()) fail_expecting("`>`");
      if (first == '<') ++depth;
      if (first == '>') --depth;
    }
  }

 private:
  struct extent {
    cursor start, end;
  };

  static constexpr word max_brackets = max_node_depth + 2 * max_type_depth + 100;
  static constexpr std::ptrdiff_t long_form = 128;
  static constexpr char quoted_hash = '\xFF', quoted_equals = '\xFE';  // No UTF-8 text has these.
  static constexpr byte_class is_blank{
      [](char byte) { return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'; }};
  static constexpr byte_class is_structure{
      [](char byte) { return byte == '\0' || std::string_view("()[]\"';").find(byte) != std::string_view::npos; }};

  [[noreturn]] void fail_out_of_range(cursor number) {
    fail(number, "Syntax", "this number is out of range", {}, "an Int64 ends in `L`");
  }

  cursor end() const { return file_.text.data() + file_.text.size(); }
  std::string_view since(cursor start) const { return {start, static_cast<std::size_t>(at_ - start)}; }

  std::size_t find_malformed() const {
    unsigned char all = 0;
    for (char const byte : file_.text) all |= static_cast<unsigned char>(byte);
    return all < 0x80 ? std::string_view::npos : utf8::find_invalid(file_.text);
  }

  static cursor end_of_line(cursor next) {
    while (*next != '\n' && *next != '\r' && *next != '\0') ++next;
    return next;
  }

  /// The first bracket from `next` on that is outside strings and comments, or the end.
  cursor next_bracket(cursor next) {
    for (;;) {
      while (!is_structure(*next)) ++next;
      if (*next == ';') {
        next = end_of_line(next);
      } else if (*next == '"' || *next == '\'') {
        next = closing_quote(next) + 1;
      } else if (*next == '\0' && next != end()) {
        fail(next, "InvalidText", "this is a NUL byte");
      } else {
        return next;
      }
    }
  }

  cursor closing_quote(cursor open) {
    bool escaped = false;
    for (cursor next = open + 1;; ++next) {
      if (*next == '\n' || *next == '\r' || *next == '\0') fail(open, "Syntax", "this quote is not closed on its line");
      if (*next == *open && !escaped) return next;
      escaped = *next == '\\' && !escaped;
    }
  }

  void skip_name_suffix() {
    if (*at_ == '#' && is_digit(at_[1])) {
      for (++at_; is_digit(*at_);) ++at_;
    }
    if (*at_ == '=' && at_[1] != '>') ++at_;
  }

  std::string_view quoted() {
    cursor const close = closing_quote(at_);
    std::string_view const written(at_ + 1, static_cast<std::size_t>(close - at_ - 1));
    bool const is_plain = written.find('\\') == std::string_view::npos;
    buffer_.clear();
    for (++at_; !is_plain && at_ != close;) *at_ == '\\' ? append_escape() : buffer_.push_back(*at_++);
    at_ = close + 1;
    return is_plain ? written : buffer_;
  }

  void append_escape() {
    constexpr std::string_view letters = "\\\"'/bfnrt", meanings = "\\\"'/\b\f\n\r\t";
    cursor const start = at_;
    at_ += 2;
    if (std::size_t const index = letters.find(start[1]); index != std::string_view::npos) {
      return buffer_.push_back(meanings[index]);
    }
    char32_t code = utf8::invalid;
    if (start[1] == 'u') code = take_adjacent('{') ? braced_code_point() : utf16_code_point();
    if (utf8::is_scalar(code)) return utf8::append(buffer_, code);
    fail(start, "Syntax", "this is not an escape", {},
         is_surrogate(code) ? "it is half of a surrogate pair, and a string holds only whole characters"
                            : R"(the escapes are JSON's, \' and \u{1F600})");
  }

  static bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

  // These read what follows `\u`, and give `utf8::invalid` if that is malformed.

  char32_t braced_code_point() {
    std::uint32_t code = 0;
    auto const [next, problem] = std::from_chars(at_, end(), code, 16);
    at_ = next;
    return problem == std::errc{} && take_adjacent('}') ? code : utf8::invalid;
  }

  char32_t utf16_unit() {
    constexpr std::ptrdiff_t digits = 4;
    cursor const start = at_;
    std::uint32_t unit = 0;
    at_ = std::from_chars(start, start + std::min(digits, end() - start), unit, 16).ptr;
    return at_ - start == digits ? unit : utf8::invalid;
  }

  /// A surrogate without its partner gives itself.
  char32_t utf16_code_point() {
    constexpr char32_t first_high = 0xD800, first_low = 0xDC00;
    char32_t const high = utf16_unit();
    if (!is_surrogate(high) || high >= first_low || !take_adjacent("\\u")) return high;
    char32_t const low = utf16_unit();
    return is_surrogate(low) && low >= first_low ? 0x10000 + ((high - first_high) << 10U) + (low - first_low) : high;
  }

  source_set::added_file file_;
  cursor at_;
  std::vector<extent> long_forms_;  ///< By start.
  std::string buffer_;
};

}  // namespace tempest::detail::text
