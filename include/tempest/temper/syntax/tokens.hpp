// Temper's tokens, and the words that mean something to its grammar.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <tempest/support/interner.hpp>
#include <tempest/support/sources.hpp>

namespace tempest::temper::detail {

/// How deeply any construct may nest.
inline constexpr word max_nesting = 1024;

// clang-format off
enum class tok : std::uint8_t {
  end, error, number, regex, string_begin, string_text, string_end, hole_begin, hole_end, type_open, type_close,
  // Punctuation. An entry comes before any that is its prefix.
  open_paren, close_paren, open_bracket, close_bracket, open_brace, close_brace, comma, semicolon, colon, at, tilde,
  ellipsis, dot, safe_dot, coalesce, question, arrow, decrement, minus_assign, minus, fat_arrow, equal, assign,
  not_equal, bang, increment, plus_assign, plus, power_assign, power, times_assign, times, divide_assign, divide,
  remainder_assign, remainder, and_assign, and_, bit_and_assign, bit_and, or_assign, or_, bit_or_assign, bit_or,
  bit_xor_assign, bit_xor, compare, less_equal, shift_left_assign, shift_left, less, shift_zeros_assign, shift_zeros,
  shift_right_assign, shift_right, greater_equal, greater,
  // Words that are never names.
  as, await, extends, implements, is, new_, of, orelse, return_, throws, yield, this_, super, case_, forbids, given,
  in, instanceof, supports, throw_, let, var, const_, fn, if_, else_, while_, do_, for_, when, break_, continue_,
  class_, interface,
  // Words that are names unless their place says otherwise.
  export_, public_, protected_, private_, static_, sealed, abstract, final, native, volatile_, get, set, out, nym,
  name,
};

inline constexpr std::array<std::string_view, index_of(tok::name) + 1> token_spellings = {
  "the end of the file", "an invalid token", "a number", "a regex", "a string", "text", "the end of the string", "${",
  "}", "<", ">",
  "(", ")", "[", "]", "{", "}", ",", ";", ":", "@", "~",
  "...", ".", "?.", "??", "?", "->", "--", "-=", "-", "=>", "==", "=",
  "!=", "!", "++", "+=", "+", "**=", "**", "*=", "*", "/=", "/",
  "%=", "%", "&&=", "&&", "&=", "&", "||=", "||", "|=", "|",
  "^=", "^", "<=>", "<=", "<<=", "<<", "<", ">>>=", ">>>",
  ">>=", ">>", ">=", ">",
  "as", "await", "extends", "implements", "is", "new", "of", "orelse", "return", "throws", "yield", "this", "super",
  "case", "forbids", "given", "in", "instanceof", "supports", "throw", "let", "var", "const", "fn", "if", "else",
  "while", "do", "for", "when", "break", "continue", "class", "interface",
  "export", "public", "protected", "private", "static", "sealed", "abstract", "final", "native", "volatile", "get",
  "set", "out", "nym",
  "a name",
};
// clang-format on

constexpr std::string_view spelling_of(tok kind) { return token_spellings[index_of(kind)]; }
static_assert(spelling_of(tok::greater) == ">" && spelling_of(tok::nym) == "nym");

constexpr bool is_word(tok kind) { return kind >= tok::as; }
constexpr bool is_name(tok kind) { return kind >= tok::export_; }
constexpr bool is_modifier(tok kind) { return kind >= tok::export_ && kind <= tok::volatile_; }

/// Whether its spelling describes it, as "a number" does, and is not its text.
constexpr bool is_described(tok kind) { return kind < tok::hole_begin; }
/// Whether it is `let` or a later word: one that starts a declaration or a statement, or may be a name.
constexpr bool may_follow_modifier(tok kind) { return kind >= tok::let; }

struct token {
  tok kind = tok::end;
  bool starts_line = false;  ///< A line break or prose comes before it.
  bool in_block = false;     ///< The nearest bracket around it is a brace, or there is none.
  /// A `{` that `=>` follows at its own depth and before any `;`; a `"""`; or text that a line feed follows.
  bool marked = false;
  word begin = 0, end = 0;  ///< Offsets in the file.
  name text = name::none;   ///< Of a word.
};

/// Tells keywords from other names by their interned ids.
class keyword_table {
 public:
  explicit keyword_table(name_table& names) {
    for (word kind = index_of(tok::as); kind < index_of(tok::name); ++kind) {
      word const id = index_of(names.intern(token_spellings[kind]));
      if (id >= kinds_.size()) kinds_.resize(id + 1, tok::name);
      kinds_[id] = static_cast<tok>(kind);
    }
  }

  tok kind_of(name text) const { return index_of(text) < kinds_.size() ? kinds_[index_of(text)] : tok::name; }

 private:
  std::vector<tok> kinds_;
};

}  // namespace tempest::temper::detail
