// The grammar of `throw`, `catch` and `try`. The last two are also ordinary names.
#pragma once

#include <optional>

#include <tempest/temper/syntax/parse_expressions.hpp>

namespace tempest::temper::detail {

inline phrase_id parser::parse_throw() {
  token const* const first = &take();
  if (starts_expression()) return add(form::throw_, first, parse_expression());
  report_expected("an error to throw", "`bubble()` fails without one");
  return add(form::error, first);
}

/// Parses `catch (name) { ... }`, after `body`, which starts at `first`.
inline phrase_id parser::parse_catch(token const* first, id body) {
  take();
  if (!expect(tok::open_paren)) return add(form::error, first);
  token const* const named = at_;
  declared parts;
  parts.where = span_of(*named);
  parts.text = expect_name();
  id const variable = add(form::variable, named, tree_.add(parts));
  if (at(tok::colon)) report_expected("`)`", "its type follows from what may be thrown; test it with `is`");
  close(tok::close_paren);
  bool const broken = confused_;
  id const handler = parse_block();
  return add(broken ? form::error : form::catch_, first, body, variable, handler);
}

/// After an expression: whether the next token is the operator `catch`. Where a statement could start, it may instead
/// call a function of that name.
inline bool parser::starts_catch() {
  if (at_->text != catch_word_ || confused_) return false;
  bool const may_start_statement = at_->starts_line || at_[-1].kind == tok::close_brace;
  if (!may_start_statement) return true;
  bool const has_header = next(1) == tok::open_paren && is_name(next(2)) && next(3) == tok::close_paren &&
                          next(4) == tok::open_brace && !at_[4].marked;
  return has_header && !is_used_as_name(is_catch_a_name_);
}

/// At a `try`: whether it marks the expression after it. The checker decides what `try (a)` is, as it may be a call.
inline bool parser::starts_try() {
  if (!at(tok::name) || at_[1].starts_line) return false;
  switch (next(1)) {
    case tok::number:
    case tok::bang:
    case tok::tilde:
    case tok::await:
    case tok::new_:
    case tok::this_:
    case tok::if_:
    case tok::when:
    case tok::do_: return true;
    case tok::string_begin: return at_->end != at_[1].begin && !is_used_as_name(is_try_a_name_);
    default: return is_name(next(1));
  }
}

/// Whether the file plainly declares the word at hand, imports it or uses it as a value. `known` keeps the answer.
inline bool parser::is_used_as_name(std::optional<bool>& known) const {
  auto const is_plain_use = [this](token const& each) {
    if (each.text != at_->text || each.kind != tok::name || &each == read_.tokens.data()) return false;
    tok const before = (&each)[-1].kind, after = (&each)[1].kind;
    if (before == tok::dot || before == tok::safe_dot) return false;
    return before == tok::let || before == tok::var || before == tok::const_ || is_modifier(before) || closes(after) ||
           after == tok::comma || after == tok::colon || after == tok::semicolon || after == tok::fat_arrow;
  };
  if (!known) known = std::ranges::any_of(read_.tokens, is_plain_use);
  return *known;
}

}  // namespace tempest::temper::detail
