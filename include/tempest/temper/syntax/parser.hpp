// The parser's state, its view of the tokens, and its recovery from errors.
// `parse.hpp` includes the files that define the grammar.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <tempest/temper/messages.hpp>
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

/// What is wrong, and what to write instead.
struct advice {
  std::string_view message, help;
};

class parser {
 public:
  parser(file_text const& file, token_list const& read, syntax_tree& tree, name_table& names, diagnostics& problems)
      : file_(file), read_(read), at_(read.tokens.data()), tree_(tree), names_(names), problems_(problems) {}

  list_id parse_file();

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

  // A `parse_` function takes the tokens of one form, and gives its phrase or pushes it on `pending_`. An `accept_`
  // function does so only if its form starts here, and says whether it did.

  // parse_expressions.hpp
  id parse_expression(int loosest = 0);
  id parse_unary();
  id parse_jump();
  id parse_suffixes(token const* first, id operand);
  id parse_primary();
  id parse_number(bool negated);
  id parse_string(token const* first, id tag);
  id parse_string_part();
  id parse_object_literal();
  id parse_trailing_block();
  id parse_function_literal();
  list_id parse_arguments(tok closer);
  bool starts_expression() const;
  bool ends_statement() const;

  // parse_errors.hpp
  id parse_throw();
  id parse_catch(token const* first, id body);
  bool starts_catch();
  bool starts_try();
  bool is_used_as_name(std::optional<bool>& known) const;

  // parse_statements.hpp
  id parse_statements(token const* first, tok closer, bool members = false);
  void parse_statement();
  id parse_block();
  id parse_condition();
  id parse_if_chain();
  id parse_when();
  id parse_when_arm();
  id parse_loop();
  id parse_for_loop(token const* first);

  // parse_declarations.hpp
  preamble parse_preamble();
  bool accept_declaration(preamble const& before);
  void parse_variables(preamble before);
  id parse_binding(preamble const& before);
  id parse_pick();
  id parse_function(preamble const& before, tok sign);
  id parse_type_declaration(preamble const& before);
  void parse_member();
  declared parse_declared_name(preamble const& before);
  name find_documentation(token const* first, name subject);
  void parse_signature(declared& parts, bool bare_types = false);
  id parse_parameter(bool bare_type);
  list_id parse_type_parameters();
  list_id parse_supertypes(bool commas);
  id parse_type(bool bars = true);
  id parse_simple_type();
  list_id parse_type_arguments();

  // habits.hpp
  std::optional<advice> explain_habit() const;
  bool accept_foreign_statement(preamble const& before);
  id parse_foreign_import(preamble const& before);
  bool accept_foreign_switch();
  bool report_if_foreign_word();
  bool follows_conditional() const;
  bool accept_arrow_function();
  bool has_old_header() const;

  tok next(std::ptrdiff_t ahead = 0) const { return at_[std::min(ahead, &read_.tokens.back() - at_)].kind; }
  bool at(tok kind) const { return at_->kind == kind; }
  token const& take() { return at(tok::end) ? *at_ : *at_++; }

  /// Takes the next token if it is of this kind.
  bool accept(tok kind) {
    if (!at(kind)) return false;
    take();
    return true;
  }

  /// As `accept`, but it reports any other token.
  bool expect(tok kind) {
    if (accept(kind)) return true;
    report_expected(ticked(spelling_of(kind)));
    return false;
  }

  name expect_name() {
    if (is_name(next())) return take().text;
    report_expected("a name");
    return name::none;
  }

  span span_of(token const& one) const { return {file_.start + one.begin, one.end - one.begin}; }
  std::string_view text_of(token const& one) const { return file_.code.substr(one.begin, one.end - one.begin); }
  span span_from(token const* first) const {
    return {file_.start + first->begin, at_ > first ? at_[-1].end - first->begin : 0};
  }

  /// A phrase that covers the tokens from `first` to the last one taken.
  id add(form kind, token const* first, auto... fields) {
    return tree_.add(phrase{kind, tok::end, false, false, span_from(first), {static_cast<word>(fields)...}});
  }
  id add_landmark(id made) { return tree_.landmarks.emplace_back(made); }

  id with_sign(tok sign, id made) {
    tree_[made].sign = sign;
    return made;
  }

  id flag_if(bool wanted, id made) {
    tree_[made].flagged = wanted;
    return made;
  }

  /// Makes a list of what was pushed on `pending_` since it had `mark` items.
  list_id finish_list(std::size_t mark) {
    list_id const made = tree_.add(std::span<id const>(pending_).subspan(mark));
    pending_.resize(mark);
    return made;
  }

  /// Items separated by commas, and their closing token.
  list_id parse_comma_list(tok closer, auto item) {
    std::size_t const mark = pending_.size();
    while (!at(closer) && !confused_) {
      id const made = item();
      pending_.push_back(made);
      if (!accept(tok::comma)) break;
    }
    close(closer);
    return finish_list(mark);
  }

  /// Reports an error after which parsing goes on as if nothing were wrong.
  void complain(span where, std::string message, std::string help = {}) {
    if (!gave_up_ && !confused_) problems_.error("SyntaxError", where, std::move(message), std::move(help));
  }

  /// Reports that the next token is not what is `wanted`. That silences other errors until the parser finds its place
  /// again.
  void report_expected(std::string const& wanted, std::string help = {}) {
    std::string const found = is_described(next()) ? std::string(spelling_of(next())) : ticked(text_of(*at_));
    if (std::optional<advice> const habit = explain_habit()) {
      complain(span_of(*at_), std::string(habit->message), std::string(habit->help));
    } else if (!at(tok::error)) {
      complain(span_of(*at_), formatted("expected {}, but found {}", wanted, found), std::move(help));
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
    report_expected(ticked(spelling_of(closer)));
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
  name catch_word_ = names_.intern("catch"), try_word_ = names_.intern("try");
  std::optional<bool> is_catch_a_name_, is_try_a_name_;  ///< In this file. Each is worked out when it is first needed.
  bool confused_ = false, gave_up_ = false;
  bool in_tagged_string_ = false;
  bool in_header_ = false;  ///< Where a `=>` ends a block's parameters.
  bool in_arm_ = false;     ///< Where an `is` that starts a line starts the next arm.
};

}  // namespace tempest::temper::detail
