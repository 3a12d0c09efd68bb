// The parser's state, its view of the tokens, and its recovery from errors.
// `parse.hpp` includes the files that define the grammar.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <tempest/temper/syntax/documentation.hpp>
#include <tempest/temper/syntax/lexer.hpp>
#include <tempest/temper/syntax/tree.hpp>

namespace tempest::temper::detail {

/// A file as the parser sees it.
struct file_text {
  position start;
  std::string_view code;          ///< With any prose blanked out.
  std::string_view whole;         ///< As written.
  std::vector<byte_range> prose;  ///< In order.
};

inline std::string ticked(std::string_view text) {
  constexpr std::size_t longest = 120;
  if (text.size() <= longest) return '`' + std::string(text) + '`';
  std::size_t end = longest;
  while (utf8::is_continuation(text[end])) --end;
  return '`' + std::string(text.substr(0, end)) + "...`";
}

inline std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

/// What is wrong, and what to write instead.
struct advice {
  std::string_view message, help;
};

class parser {
 public:
  parser(file_text const& file, token_list const& read, syntax_tree& tree, name_table& names, diagnostics& problems)
      : file_(file), read_(read), at_(read.tokens.data()), tree_(tree), names_(names), problems_(problems) {}

  list_id file();

 private:
  using id = phrase_id;

  /// What comes before a declaration's keyword or name.
  struct preamble {
    token const* first;
    modifier_set modifiers;
    list_id decorators;
    bool is_member = false;
  };

  /// Counts levels of nesting for as long as it lives.
  class nesting {
   public:
    explicit nesting(parser& owner) : owner_(owner), outer_(owner.depth_) { deepen(); }
    nesting(nesting const&) = delete;
    nesting& operator=(nesting const&) = delete;
    ~nesting() { owner_.depth_ = outer_; }
    void deepen() {
      if (++owner_.depth_ > max_nesting) owner_.give_up();
    }

   private:
    parser& owner_;
    word outer_;
  };

  // parse_expressions.hpp
  id expression(int loosest = 0);
  id unary();
  id jump();
  id suffixes(token const* first, id operand);
  id primary();
  id number_literal(bool negated);
  id string_literal(token const* first, id tag);
  id string_part();
  id object_literal();
  id trailing_block();
  id function_literal();
  list_id arguments(tok closer);
  bool starts_expression() const;
  bool ends_statement() const;

  // parse_statements.hpp
  id statements(token const* first, tok closer, bool members = false);
  void statement();
  id block();
  id condition();
  id if_chain();
  id when();
  id when_arm();
  id loop();
  id for_loop(token const* first);

  // parse_declarations.hpp
  preamble decorators();
  bool declaration(preamble const& before);
  void variables(preamble before);
  id binding(preamble const& before);
  id pick();
  id function(preamble const& before, tok sign);
  id type_declaration(preamble const& before);
  void member();
  declared named(preamble const& before);
  name documentation(token const* first, name subject);
  void signature(declared& parts, bool bare_types = false);
  id parameter(bool bare_type);
  list_id type_parameters();
  list_id supertypes(bool commas);
  id type(bool bars = true);
  id simple_type();
  list_id type_arguments();

  // habits.hpp
  std::optional<advice> habit_here() const;
  bool foreign_statement(preamble const& before);
  id foreign_import(preamble const& before);
  bool foreign_switch();
  bool ends_foreign_word();
  bool follows_conditional() const;
  bool skip_arrow_function();
  bool has_old_header() const;

  tok next(std::ptrdiff_t ahead = 0) const { return at_[std::min(ahead, &read_.tokens.back() - at_)].kind; }
  bool at(tok kind) const { return at_->kind == kind; }
  token const& take() { return at(tok::end) ? *at_ : *at_++; }
  bool accept(tok kind) { return at(kind) && (take(), true); }
  bool expect(tok kind) { return accept(kind) || (expected(ticked(spelling_of(kind))), false); }
  name expect_name() { return is_name(next()) ? take().text : (expected("a name"), name::none); }

  span span_of(token const& one) const { return {file_.start + one.begin, one.end - one.begin}; }
  std::string_view text_of(token const& one) const { return file_.code.substr(one.begin, one.end - one.begin); }
  span span_from(token const* first) const {
    return {file_.start + first->begin, at_ > first ? at_[-1].end - first->begin : 0};
  }

  /// A phrase that covers the tokens from `first` to the last one taken.
  id add(form kind, token const* first, auto... fields) {
    return tree_.add(phrase{kind, tok::end, false, false, span_from(first), {static_cast<word>(fields)...}});
  }
  id landmark(id made) { return tree_.landmarks.emplace_back(made); }
  id with_sign(tok sign, id made) { return tree_[made].sign = sign, made; }
  id flag_if(bool wanted, id made) { return tree_[made].flagged = wanted, made; }

  /// Makes a list of what was pushed on `pending_` since it had `mark` items.
  list_id finish_list(std::size_t mark) {
    list_id const made = tree_.add(std::span<id const>(pending_).subspan(mark));
    pending_.resize(mark);
    return made;
  }

  /// Items separated by commas, and their closing token.
  list_id comma_list(tok closer, auto item) {
    std::size_t const mark = pending_.size();
    while (!at(closer) && !confused_) {
      id const made = item();
      pending_.push_back(made);
      if (!accept(tok::comma)) break;
    }
    close(closer);
    return finish_list(mark);
  }

  /// An error after which parsing goes on as if nothing were wrong.
  void complain(span where, std::string message, std::string help = {}) {
    if (!gave_up_ && !confused_) problems_.error("SyntaxError", where, std::move(message), std::move(help));
  }

  /// An error that silences others until the parser finds its place again.
  void expected(std::string const& wanted, std::string help = {}) {
    std::string const found = next() < tok::hole_begin ? std::string(spelling_of(next())) : ticked(text_of(*at_));
    if (std::optional<advice> const habit = habit_here()) {
      complain(span_of(*at_), std::string(habit->message), std::string(habit->help));
    } else if (!at(tok::error)) {
      complain(span_of(*at_), "expected " + wanted + ", but found " + found, std::move(help));
    }
    confused_ = true;
  }

  void give_up() {
    if (!std::exchange(gave_up_, true)) report_nesting(problems_, span_of(*at_));
    confused_ = true;
    at_ = &read_.tokens.back();
  }

  static constexpr bool opens(tok kind) {
    return kind == tok::open_paren || kind == tok::open_bracket || kind == tok::open_brace || kind == tok::hole_begin ||
           kind == tok::string_begin;
  }
  static constexpr bool closes(tok kind) {
    return kind == tok::close_paren || kind == tok::close_bracket || kind == tok::close_brace ||
           kind == tok::hole_end || kind == tok::string_end || kind == tok::end;
  }

  /// Takes one token, or a whole bracketed group.
  void skip_group() {
    for (word depth = opens(take().kind) ? 1 : 0; depth != 0 && !at(tok::end); take()) {
      depth = opens(next()) ? depth + 1 : closes(next()) ? depth - 1 : depth;
    }
  }

  /// Takes `closer`, skipping anything before it within the statement.
  void close(tok closer) {
    if (accept(closer)) return;
    expected(ticked(spelling_of(closer)));
    if (closer == tok::type_close || closer == tok::fat_arrow) return;
    while (!closes(next()) && !at(tok::semicolon)) skip_group();
    accept(closer);
  }

  /// Skips to where the next statement probably starts.
  void recover() {
    while (!closes(next()) && !at(tok::semicolon) && !(at_->starts_line && (is_word(next()) || at(tok::at)))) {
      skip_group();
    }
    confused_ = at(tok::end);
  }

  file_text const& file_;
  token_list const& read_;
  token const* at_;
  syntax_tree& tree_;
  name_table& names_;
  diagnostics& problems_;
  std::vector<id> pending_;
  std::string scratch_;
  word depth_ = 0;
  bool confused_ = false, gave_up_ = false;
  bool in_tagged_string_ = false;
  bool in_header_ = false;  ///< Where a `=>` ends a block's parameters.
  bool in_arm_ = false;     ///< Where an `is` that starts a line starts the next arm.
};

}  // namespace tempest::temper::detail
