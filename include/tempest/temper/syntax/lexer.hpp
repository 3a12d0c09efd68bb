// Splits one file's code into tokens.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/support/diagnostics.hpp>
#include <tempest/temper/messages.hpp>
#include <tempest/temper/sources.hpp>
#include <tempest/temper/syntax/identifiers.hpp>
#include <tempest/temper/syntax/literals.hpp>
#include <tempest/temper/syntax/tokens.hpp>

namespace tempest::temper::detail {

/// A `/** */` comment, and the index of the token after it.
struct doc_comment {
  word next_token;
  byte_range text;
};

struct token_list {
  std::vector<token> tokens;  ///< Ends with `tok::end`.
  std::vector<doc_comment> comments;
};

inline void report_nesting(diagnostics& problems, span where) {
  problems.error("NestingTooDeep", where, formatted("this is nested more than {} deep", max_nesting),
                 "move a part of it into a function or a variable");
}

inline constexpr auto word_bytes = [] {
  std::array<bool, 256> table{};
  for (char byte = '0'; byte <= 'z'; ++byte)
    table[static_cast<unsigned char>(byte)] = digit_value(byte) < 36 || byte == '_';
  return table;
}();

/// What one byte has to do with punctuation.
struct punctuation_byte {
  tok longest = tok::end;  ///< The first in `tok` that starts with it.
  tok alone = tok::end;    ///< The one that is only this byte.
  bool may_be_second = false;
};

inline constexpr auto punctuation_bytes = [] {
  std::array<punctuation_byte, 256> table{};
  for (word kind = index_of(tok::greater); kind >= index_of(tok::open_paren); --kind) {
    std::string_view const text = token_spellings[kind];
    punctuation_byte& first = table[static_cast<unsigned char>(text[0])];
    first.longest = static_cast<tok>(kind);
    if (text.size() == 1) first.alone = static_cast<tok>(kind);
    if (text.size() > 1) table[static_cast<unsigned char>(text[1])].may_be_second = true;
  }
  return table;
}();

class lexer {
 public:
  /// A NUL follows `code`, which begins at `start`.
  lexer(std::string_view code, position start, name_table& names, keyword_table const& keywords, diagnostics& problems)
      : code_(code), text_(code.data()), start_(start), names_(names), keywords_(keywords), problems_(problems) {}

  /// Fills `out`. False if the file nests too deeply to be read.
  bool run(token_list& out) {
    out_ = &out;
    out.tokens.clear();
    out.comments.clear();
    if (code_.starts_with("\xEF\xBB\xBF")) at_ = 3;
    frames_.push_back({tok::end});
    for (skip_space(); !at_end(); skip_space()) read_token();
    add(tok::end, at_);
    return !too_deep_;
  }

 private:
  /// An open bracket, hole or multi-line string.
  struct frame {
    tok opener;
    word header_of = 0;  ///< One more than the index of a `{` that could still get a lambda header.
    word angles = 0;     ///< How many type-argument brackets are open within it.
  };

  static constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }
  static constexpr bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }
  static bool is_word_byte(char byte) { return word_bytes[static_cast<unsigned char>(byte)]; }
  static constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

  bool at_end() const { return at_ >= code_.size(); }
  bool at_line_end() const { return at_end() || is_line_break(text_[at_]); }
  bool looking_at(std::string_view wanted) const { return code_.substr(at_).starts_with(wanted); }
  void stop() { at_ = count_of(code_); }

  /// It counts in a local, which the compiler can keep in a register. `accepts` must refuse a NUL.
  void skip_while(bool (*accepts)(char)) {
    word end = at_;
    while (accepts(text_[end])) ++end;
    at_ = end;
  }

  void fail(word begin, std::string message, std::string help = {}) {
    if (!too_deep_) problems_.error("BadToken", {start_ + begin, at_ - begin}, std::move(message), std::move(help));
  }

  token& add(tok kind, word begin) {
    tok const opener = frames_.back().opener;
    bool const in_block = opener != tok::open_paren && opener != tok::open_bracket;
    token& added = out_->tokens.emplace_back();
    added = {kind, std::exchange(line_broke_, false), in_block, false, begin, at_};
    return added;
  }

  void open(frame opened) {
    frames_.push_back(opened);
    if (frames_.size() <= max_nesting || too_deep_) return;
    report_nesting(problems_, {start_ + (at_ - 1), 1});
    too_deep_ = true;
    stop();
  }

  void skip_space(bool within_line = false) {
    for (;;) {
      skip_while(is_blank);
      char const byte = text_[at_];
      if (is_line_break(byte) && !within_line) {
        ++at_;
        line_broke_ = true;
      } else if (byte == '/' && text_[at_ + 1] == '/') {
        while (!at_line_end()) ++at_;
      } else if (byte == '/' && text_[at_ + 1] == '*') {
        skip_block_comment();
      } else {
        return;
      }
    }
  }

  void skip_block_comment() {
    word const begin = std::exchange(at_, at_ + 2);
    std::size_t const end = code_.find("*/", at_);
    if (end == std::string_view::npos) {
      fail(begin, "this comment is never closed");
      return stop();
    }
    std::string_view const body = code_.substr(at_, end - at_);
    if (body.find_first_of("\r\n") != std::string_view::npos) line_broke_ = true;
    if (body.starts_with('*')) out_->comments.push_back({count_of(out_->tokens), {at_ + 1, static_cast<word>(end)}});
    at_ = static_cast<word>(end) + 2;
  }

  void read_token() {
    char const byte = text_[at_];
    if (is_digit(byte) || (byte == '.' && is_digit(text_[at_ + 1]))) return read_number();
    if (is_word_byte(byte) || !is_ascii(byte)) return read_word();
    if (byte == '"' || byte == '\'' || byte == '`') return looking_at(R"(""")") ? read_multi_line() : read_string();
    if (byte == '/' && !follows_operand()) return read_regex();
    if (byte == ';' && looking_at(";;;")) return stop();
    if (byte == '>' && frames_.back().angles != 0) {
      --frames_.back().angles;
      add(tok::type_close, at_++);
      return;
    }
    read_punctuation();
  }

  bool follows_operand() const {
    tok const last = out_->tokens.empty() ? tok::end : out_->tokens.back().kind;
    if (is_word(last)) return last != tok::return_ && last != tok::yield && last != tok::throw_ && last != tok::orelse;
    return last == tok::number || last == tok::string_end || last == tok::close_paren || last == tok::close_bracket ||
           last == tok::increment || last == tok::decrement;
  }

  void read_invalid() {
    word const begin = at_;
    do ++at_;
    while (utf8::is_continuation(text_[at_]));
    bool const continues = !out_->tokens.empty() && out_->tokens.back().kind == tok::error;
    if (continues) return;
    fail(begin, "this character cannot appear outside a string or comment");
    add(tok::error, begin);
  }

  void read_word() {
    word const begin = at_;
    for (;;) {
      skip_while(is_word_byte);
      if (is_ascii(text_[at_])) break;
      std::size_t after = at_;
      char32_t const code = utf8::decode(code_, after);
      if (!(at_ == begin ? starts_identifier(code) : continues_identifier(code))) break;
      at_ = static_cast<word>(after);
    }
    if (at_ == begin) return read_invalid();
    name const text = names_.intern({text_ + begin, at_ - begin});
    tok const kind = keywords_.kind_of(text);
    if (kind == tok::nym && text_[at_] == '`') return read_quoted_word(begin);
    add(kind, begin).text = text;
  }

  void read_quoted_word(word begin) {
    word const first = ++at_;
    while (!at_line_end() && text_[at_] != '`') skip_character();
    std::string text;
    bool const valid = append_unescaped(text, code_.substr(first, at_ - first)) == std::string_view::npos;
    bool const closed = !at_line_end();
    at_ += closed ? 1 : 0;
    if (!valid || !closed || text.empty()) fail(begin, "this quoted name is malformed");
    add(tok::name, begin).text = names_.intern(text.empty() ? "_" : text);
  }

  void read_number() {
    word const begin = at_;
    bool const prefixed = text_[at_] == '0' && is_letter(text_[at_ + 1]) && (text_[at_ + 1] | 0x20) != 'e';
    for (bool has_point = prefixed;; ++at_) {
      char const byte = text_[at_];
      bool const is_point = byte == '.' && !has_point && is_digit(text_[at_ + 1]);
      bool const is_sign = (byte == '+' || byte == '-') && !prefixed && (text_[at_ - 1] | 0x20) == 'e';
      if (!is_word_byte(byte) && !is_point && !is_sign) break;
      has_point = has_point || is_point;
    }
    add(tok::number, begin);
  }

  void read_punctuation() {
    punctuation_byte const first = punctuation_bytes[static_cast<unsigned char>(text_[at_])];
    if (first.alone == tok::end) return read_invalid();
    bool const may_go_on = punctuation_bytes[static_cast<unsigned char>(text_[at_ + 1])].may_be_second;
    word kind = index_of(may_go_on ? first.longest : first.alone);
    for (; token_spellings[kind].size() > 1; ++kind) {
      if (token_spellings[kind][1] == text_[at_ + 1] && looking_at(token_spellings[kind])) break;
    }
    word const begin = std::exchange(at_, at_ + count_of(token_spellings[kind]));
    bool const adjacent = !out_->tokens.empty() && out_->tokens.back().end == begin;
    token& added = add(static_cast<tok>(kind), begin);
    frame& around = frames_.back();
    switch (added.kind) {
      case tok::less:
        if (adjacent) {
          added.kind = tok::type_open;
          ++around.angles;
        }
        break;
      case tok::open_paren:
      case tok::open_bracket: open({added.kind}); break;
      case tok::open_brace:
        around.angles = 0;
        open({tok::open_brace, count_of(out_->tokens)});
        break;
      case tok::close_paren:
      case tok::close_bracket:
        if (around.opener == tok::open_paren || around.opener == tok::open_bracket) frames_.pop_back();
        break;
      case tok::close_brace: close_brace(added); break;
      case tok::semicolon: around.angles = around.header_of = 0; break;
      case tok::fat_arrow:
        if (around.header_of != 0) out_->tokens[around.header_of - 1].marked = true;
        break;
      default: break;
    }
  }

  void close_brace(token& closer) {
    while (frames_.back().opener == tok::open_paren || frames_.back().opener == tok::open_bracket) frames_.pop_back();
    if (frames_.back().opener == tok::hole_begin) closer.kind = tok::hole_end;
    if (frames_.back().opener == tok::hole_begin || frames_.back().opener == tok::open_brace) frames_.pop_back();
  }

  /// Moves past one byte, or past a backslash and the byte that it protects.
  void skip_character() {
    if (text_[at_++] == '\\' && !at_line_end()) ++at_;
  }

  void read_regex() {
    word const begin = at_++;
    for (bool in_set = false; !at_line_end() && (in_set || text_[at_] != '/'); skip_character()) {
      in_set = text_[at_] == '[' || (in_set && text_[at_] != ']');
    }
    if (at_line_end()) {
      fail(begin, "this regex is not closed on its line");
      add(tok::error, begin);
      return;
    }
    ++at_;
    add(tok::regex, begin);
    while (is_letter(text_[at_])) ++at_;
  }

  /// Reports a `{:` in a multi-line string that has a `:}` later on its line, which was once a statement.
  void report_old_statement() {
    std::string_view const line = code_.substr(at_, code_.find_first_of("\r\n", at_) - at_);
    std::size_t const closer = line.find(":}", 2);
    if (closer == std::string_view::npos || too_deep_) return;
    problems_.error("BadToken", {start_ + at_, static_cast<word>(closer) + 2},
                    "`{: ... :}` no longer holds a statement",
                    "put the statement on a line of its own that starts with `:`; for the text `{:`, write `{${}:`");
  }

  /// Reads text and holes up to `quote` or the end of the line. Gives where the last run of text, not yet added, began.
  word read_text(char quote) {
    word run = at_;
    bool may_hold_statement = quote == '\n';
    while (!at_line_end() && text_[at_] != quote) {
      if (may_hold_statement && looking_at("{:")) {
        report_old_statement();
        may_hold_statement = false;
      }
      if (text_[at_] != '$' || text_[at_ + 1] != '{' || quote == '\'') {
        skip_character();
        continue;
      }
      if (at_ != run) add(tok::string_text, run);
      at_ += 2;
      add(tok::hole_begin, at_ - 2);
      std::size_t const depth = frames_.size();
      open({tok::hole_begin});
      while (frames_.size() > depth) {
        skip_space();
        if (at_end()) break;
        read_token();
      }
      run = at_;
    }
    return run;
  }

  void read_string() {
    word const begin = at_++;
    add(tok::string_begin, begin);
    word const run = read_text(text_[begin]);
    if (at_ != run) add(tok::string_text, run);
    word const closer = at_;
    if (at_line_end()) {
      fail(begin, "this string is not closed on its line");
    } else {
      ++at_;
    }
    add(tok::string_end, closer);
  }

  void read_text_line(bool line_feed) {
    word const run = read_text('\n');
    word end = at_;
    while (end > run && is_blank(text_[end - 1])) --end;
    if (end == run && !line_feed) return;
    token& added = add(tok::string_text, run);
    added.end = end;
    added.marked = line_feed;
  }

  /// Reads the rest of a multi-line string's line that starts with `:`.
  void read_code_line() {
    bool const outer = std::exchange(on_code_line_, true);
    for (skip_space(true); !at_line_end(); skip_space(true)) read_token();
    on_code_line_ = outer;
  }

  void read_multi_line() {
    word const begin = std::exchange(at_, at_ + 3);
    add(tok::string_begin, begin).marked = true;
    if (on_code_line_) fail(begin, "a `:` line cannot open another multi-line string");
    std::size_t const depth = frames_.size();
    open({tok::string_begin});
    read_text_line(false);
    word end = at_;
    skip_space();
    while (text_[at_] == '"' || text_[at_] == '~' || text_[at_] == ':') {
      char const margin = text_[at_++];
      if (margin == ':') {
        read_code_line();
      } else {
        read_text_line(margin == '"');
      }
      end = at_;
      skip_space();
    }
    frames_.resize(depth, {tok::end});
    add(tok::string_end, end).end = end;
    line_broke_ = true;
  }

  std::string_view code_;
  char const* text_;
  position start_;
  name_table& names_;
  keyword_table const& keywords_;
  diagnostics& problems_;
  token_list* out_ = nullptr;
  std::vector<frame> frames_;
  word at_ = 0;
  bool line_broke_ = false, on_code_line_ = false, too_deep_ = false;
};

}  // namespace tempest::temper::detail
