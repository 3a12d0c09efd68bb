// The grammar of blocks and control flow.
#pragma once

#include <tempest/temper/messages.hpp>
#include <tempest/temper/syntax/parse_expressions.hpp>

namespace tempest::temper::detail {

inline list_id parser::parse_file() {
  list_id const all = tree_[parse_statements(at_, tok::end)].list(0);
  return gave_up_ ? list_id::none : all;
}

/// A block of the statements, or members, up to and including `closer`.
inline phrase_id parser::parse_statements(token const* first, tok closer, bool members) {
  std::size_t const mark = pending_.size();
  bool const outer_arm = std::exchange(in_arm_, false);
  bool has_value = false;
  if (confused_) recover();
  while (!at(closer) && !at(tok::end)) {
    token const* const start = at_;
    has_value = !accept(tok::semicolon);
    if (!has_value) continue;
    if (closer != tok::end && (at(tok::hole_end) || at(tok::string_end))) break;
    if (at(tok::string_text) || at(tok::hole_begin)) {
      if (id const part = parse_string_part(); present(part)) pending_.push_back(part);
      continue;
    }
    if (members) {
      parse_member();
    } else {
      parse_statement();
    }
    bool const separated = at_ != start && (at_->starts_line || at_[-1].kind == tok::close_brace);
    if (!separated && !at(tok::semicolon) && !closes(next())) report_expected("`;` or an operator");
    if (!confused_) continue;
    pending_.push_back(add(form::error, start));
    if (at_ == start) skip_group();
    recover();
  }
  if (!accept(closer)) {
    complain(span_of(*first), formatted("this {} is never closed", ticked(text_of(*first))));
    confused_ = true;
  }
  in_arm_ = outer_arm;
  return flag_if(has_value, add(form::block, first, finish_list(mark)));
}

inline void parser::parse_statement() {
  token const* const first = at_;
  preamble const before = parse_preamble();
  if (accept_declaration(before) || accept_foreign_statement(before)) return;
  if (at_ != first && at(tok::name) && text_of(*at_) == "default") take();
  if (at_ != first) return report_expected("a declaration", "a function is declared with `let`");
  bool const has_label = is_name(next()) && next(1) == tok::colon;
  if (has_label) at_ += 2;
  id const made = parse_expression();
  pending_.push_back(has_label ? add(form::labelled, first, first->text, made) : made);
}

inline phrase_id parser::parse_block() {
  token const* const first = at_;
  if (accept(tok::open_brace)) return parse_statements(first, tok::close_brace);
  report_expected("`{`", "a body needs braces");
  return add(form::error, first);
}

inline phrase_id parser::parse_condition() {
  if (!expect(tok::open_paren)) return add(form::error, at_);
  id const value = parse_expression();
  close(tok::close_paren);
  return value;
}

inline phrase_id parser::parse_if_chain() {
  token const* const first = at_;
  std::size_t const mark = pending_.size();
  for (bool more = true; more;) {
    more = accept(tok::if_);
    if (more) pending_.push_back(parse_condition());
    pending_.push_back(parse_block());
    more = more && next(1) != tok::arrow && accept(tok::else_);
  }
  return add(form::if_, first, finish_list(mark));
}

inline phrase_id parser::parse_when() {
  token const* const first = &take();
  id const subject = parse_condition();
  if (!expect(tok::open_brace)) return add(form::error, first);
  std::size_t const mark = pending_.size();
  bool const outer = std::exchange(in_arm_, true);
  bool broken = false, after_else = false;
  while (!closes(next())) {
    if (accept(tok::semicolon)) continue;
    token const* const start = at_;
    id const arm = parse_when_arm();
    if (after_else) {
      complain(tree_[arm].where, "no arm can follow `else`");
    } else {
      pending_.push_back(arm);
    }
    after_else = after_else || start->kind == tok::else_;
    if (!confused_) continue;
    broken = true;
    if (at_ == start) skip_group();
    recover();
  }
  in_arm_ = outer;
  close(tok::close_brace);
  return add(broken ? form::error : form::when, first, subject, finish_list(mark));
}

inline phrase_id parser::parse_when_arm() {
  token const* const first = at_;
  list_id cases = list_id::none;
  if (accept(tok::else_)) {
    expect(tok::arrow);
  } else {
    if (at(tok::arrow)) report_expected("a case");
    cases = parse_comma_list(tok::arrow, [this] {
      token const* const start = at_;
      return accept(tok::is) ? add(form::is, start, 0, parse_type(false)) : parse_expression();
    });
  }
  return add(form::arm, first, cases, confused_ ? id::none : parse_expression());
}

/// A loop, or a `do` block.
inline phrase_id parser::parse_loop() {
  token const* const first = &take();
  if (first->kind == tok::for_) return parse_for_loop(first);
  if (first->kind == tok::while_) {
    id const test = parse_condition();
    return add(form::while_, first, test, parse_block());
  }
  id const body = parse_block();
  if (at_->starts_line || !accept(tok::while_)) return body;
  return add(form::do_while, first, parse_condition(), body);
}

inline phrase_id parser::parse_for_loop(token const* first) {
  if (!expect(tok::open_paren)) return add(form::error, first);
  std::size_t const mark = pending_.size();
  if (!at(tok::semicolon) && !accept_declaration(parse_preamble())) pending_.push_back(parse_expression());
  list_id const initialisers = finish_list(mark);
  if (at(tok::in)) {
    complain(span_of(*at_), "there is no `for ... in` loop",
             "write `for (let x of list)`, or `for (let key of map.keys())`");
    confused_ = true;
    close(tok::close_paren);
    confused_ = false;
    parse_block();
    return add(form::error, first);
  }
  if (accept(tok::of)) {
    auto const bound = tree_[initialisers];
    bool const valid =
        bound.size() == 1 && tree_[bound[0]].kind == form::variable && !present(tree_.declaration(bound[0]).value);
    if (!valid) complain(span_from(first), "a `for ... of` loop declares one name", "write `for (let x of ...)`");
    id const collection = parse_expression();
    close(tok::close_paren);
    id const body = parse_block();
    return valid ? add(form::for_of, first, bound[0], collection, body) : add(form::error, first);
  }
  if (expect(tok::semicolon)) pending_.push_back(at(tok::semicolon) ? id::none : parse_expression());
  if (!confused_) expect(tok::semicolon);
  for (id const step : tree_[parse_arguments(tok::close_paren)]) pending_.push_back(step);
  list_id const parts = finish_list(mark);
  bool const broken = confused_;
  id const body = parse_block();
  return add(broken ? form::error : form::for_, first, initialisers, parts, body);
}

}  // namespace tempest::temper::detail
