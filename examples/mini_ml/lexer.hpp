// Cuts a source into tokens.
#pragma once

#include <algorithm>
#include <cctype>
#include <string_view>

#include "tree.hpp"

namespace mini_ml {

/// A keyword counts as punctuation.
enum class sort : std::uint8_t { name, capitalised, variable, integer, real, string, punctuation, end };

struct token {
  sort kind;
  std::string text;
  position at;
};

class lexer {
 public:
  lexer(std::string_view text, position start) : text_(text), start_(start) {}

  std::vector<token> tokens() {
    std::vector<token> all;
    while (skip_blanks()) all.push_back(next());
    all.push_back({sort::end, "the end of the file", here()});
    return all;
  }

 private:
  static constexpr std::string_view keywords[] = {"_",    "and",  "as",   "else",  "external", "false", "fun",
                                                  "if",   "in",   "let",  "match", "mod",      "of",    "rec",
                                                  "then", "true", "type", "when",  "with"};
  static constexpr std::string_view marks[] = {"->", "|>", "||", "&&", "::", "<>", "<=", ">=", "(", ")",
                                               "[",  "]",  "{",  "}",  ",",  ";",  ":",  ".",  "|", "=",
                                               "<",  ">",  "+",  "-",  "*",  "/",  "^",  "@"};

  position here() const { return position{index_of(start_) + static_cast<tempest::word>(next_)}; }
  int peek(std::size_t ahead = 0) const {
    return next_ + ahead < text_.size() ? static_cast<unsigned char>(text_[next_ + ahead]) : 0;
  }

  bool take(std::string_view wanted) {
    bool const found = text_.substr(next_).starts_with(wanted);
    if (found) next_ += wanted.size();
    return found;
  }

  std::string take_while(bool (*fits)(int)) {
    std::size_t const first = next_;
    while (fits(peek())) ++next_;
    return std::string(text_.substr(first, next_ - first));
  }

  /// Gives whether a token follows. Comments nest.
  bool skip_blanks() {
    position opened = position::none;
    for (int depth = 0;;) {
      if (depth == 0) opened = here();
      if (next_ == text_.size()) return depth == 0 ? false : throw failure(opened, "this comment has no end");
      if (take("(*")) {
        ++depth;
      } else if (depth > 0 && take("*)")) {
        --depth;
      } else if (depth > 0 || std::isspace(peek()) != 0) {
        ++next_;
      } else {
        return true;
      }
    }
  }

  token next() {
    position const at = here();
    auto const is_digit = [](int letter) { return std::isdigit(letter) != 0; };
    if (is_digit(peek())) {
      std::string const whole = take_while(is_digit);
      if (!take(".")) return {sort::integer, whole, at};
      return {sort::real, whole + '.' + take_while(is_digit), at};
    }
    if (take("\"")) return {sort::string, rest_of_string(at), at};
    std::string const word =
        take_while([](int letter) { return std::isalnum(letter) != 0 || letter == '_' || letter == '\''; });
    if (std::count(std::begin(keywords), std::end(keywords), word) != 0) return {sort::punctuation, word, at};
    if (!word.empty())
      return {word[0] == '\'' ? sort::variable : std::isupper(word[0]) != 0 ? sort::capitalised : sort::name, word, at};
    for (std::string_view const mark : marks) {
      if (take(mark)) return {sort::punctuation, std::string(mark), at};
    }
    throw failure(at, "this character has no meaning here");
  }

  std::string rest_of_string(position at) {
    std::string content;
    while (!take("\"")) {
      if (next_ == text_.size()) throw failure(at, "this string has no end");
      if (!take("\\")) {
        content += text_[next_++];
        continue;
      }
      std::size_t const escape = std::string_view("nt\"\\").find(static_cast<char>(peek()));
      if (escape == std::string_view::npos) throw failure(here(), "the escapes are \\n, \\t, \\\" and \\\\");
      content += "\n\t\"\\"[escape];
      ++next_;
    }
    return content;
  }

  std::string_view text_;
  position start_;
  std::size_t next_ = 0;
};

}  // namespace mini_ml
