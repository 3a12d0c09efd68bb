// The grammar of declarations and types.
#pragma once

#include <tempest/temper/syntax/parser.hpp>

namespace tempest::temper::detail {

/// Nothing for a token that is no modifier, or is one that has no effect.
constexpr std::optional<modifier> modifier_spelled(tok kind) {
  switch (kind) {
    case tok::export_: return modifier::export_;
    case tok::public_: return modifier::public_;
    case tok::protected_: return modifier::protected_;
    case tok::private_: return modifier::private_;
    case tok::static_: return modifier::static_;
    case tok::sealed: return modifier::sealed;
    case tok::var: return modifier::var;
    default: return std::nullopt;
  }
}

inline parser::preamble parser::parse_preamble() {
  preamble result{at_, {}, list_id::none};
  std::size_t const mark = pending_.size();
  for (;;) {
    token const* const first = at_;
    bool const marked = at(tok::at) && is_word(next(1));
    tok const kind = next(marked ? 1 : 0), after = next(1);
    bool const declares_word =
        is_word(after) && (next(2) == tok::open_paren || next(2) == tok::type_open || next(2) == tok::colon);
    bool const modifies = is_modifier(kind) ? (may_follow_modifier(after) || after == tok::at || declares_word)
                                            : (kind == tok::var || kind == tok::const_) && after == tok::let;
    if (!marked && !modifies) break;
    at_ += marked ? 2 : 1;
    if (std::optional<modifier> const known = modifier_spelled(kind)) {
      result.modifiers.add(*known);
    } else if (marked) {
      name const text = at_[-1].text;
      list_id const items = accept(tok::open_paren) ? parse_arguments(tok::close_paren) : list_id::none;
      pending_.push_back(add_landmark(add(form::decorator, first, text, items)));
    }
  }
  result.decorators = finish_list(mark);
  return result;
}

/// Pushes the declarations that start here, if any do.
inline bool parser::accept_declaration(preamble const& before) {
  if (at(tok::class_) || at(tok::interface)) {
    pending_.push_back(parse_type_declaration(before));
  } else if (at(tok::let) && is_name(next(1)) &&
             (next(2) == tok::open_paren || next(2) == tok::type_open || next(2) == tok::less)) {
    take();
    pending_.push_back(parse_function(before, tok::end));
  } else if (at(tok::let) || at(tok::var) || at(tok::const_)) {
    parse_variables(before);
  } else {
    return false;
  }
  return true;
}

inline void parser::parse_variables(preamble before) {
  if (take().kind == tok::var) before.modifiers.add(modifier::var);
  do {
    id const made = parse_binding(before);
    pending_.push_back(made);
  } while (!confused_ && accept(tok::comma));
}

inline declared parser::parse_declared_name(preamble const& before) {
  declared parts;
  parts.where = span_of(*at_);
  // Any word may follow a `.`, so any word that is plainly being declared may name a member.
  parts.text = before.is_member && is_word(next()) ? take().text : expect_name();
  parts.modifiers = before.modifiers;
  parts.decorators = before.decorators;
  if (present(parts.text)) parts.doc = find_documentation(before.first, parts.text);
  return parts;
}

inline name parser::find_documentation(token const* first, name subject) {
  auto const index = static_cast<word>(first - read_.tokens.data());
  auto const comment = std::ranges::upper_bound(read_.comments, index, {}, &doc_comment::next_token);
  if (comment != read_.comments.begin() && comment[-1].next_token == index) {
    byte_range const text = comment[-1].text;
    return names_.intern(comment_text(file_.code.substr(text.begin, text.end - text.begin)));
  }
  if (!first->starts_line) return name::none;
  auto const prose = std::ranges::upper_bound(file_.prose, first->begin, {}, &byte_range::begin);
  if (prose == file_.prose.begin() || (index != 0 && prose[-1].begin < first[-1].end)) return name::none;
  return names_.intern(
      prose_text(file_.whole.substr(prose[-1].begin, prose[-1].end - prose[-1].begin), names_[subject]));
}

inline phrase_id parser::parse_binding(preamble const& before) {
  bool const is_pattern = at(tok::open_brace);
  declared parts;
  if (is_pattern) {
    parts.where = span_of(take());
    parts.modifiers = before.modifiers;
    parts.parameters = parse_comma_list(tok::close_brace, [this] { return parse_pick(); });
    if (!at(tok::assign)) report_expected("`=`");
    if (confused_) return add(form::error, before.first);
  } else {
    parts = parse_declared_name(before);
    if (!present(parts.text)) return add(form::error, before.first);
    if (accept(tok::colon)) parts.type = parse_type();
  }
  bool const imports = at(tok::assign) && text_of(at_[1]) == "import";
  if (confused_ || accept(tok::assign)) parts.value = confused_ ? add(form::error, at_) : parse_expression();
  id const made = add(is_pattern ? form::pattern : form::variable, before.first, tree_.add(parts));
  return imports ? add_landmark(made) : made;
}

inline phrase_id parser::parse_pick() {
  token const* const first = at_;
  if (accept(tok::ellipsis)) return add(form::pick, first);
  name const source = is_word(next()) && next(1) == tok::as ? take().text : expect_name();
  name const target = accept(tok::as) ? expect_name() : source;
  return add(form::pick, first, source, target, accept(tok::is) ? parse_type() : id::none);
}

inline phrase_id parser::parse_function(preamble const& before, tok sign) {
  nesting const deeper(*this);
  declared parts = parse_declared_name(before);
  parse_signature(parts);
  if (confused_ || at(tok::open_brace)) parts.value = parse_block();
  return with_sign(sign, add(form::function, before.first, tree_.add(parts)));
}

inline phrase_id parser::parse_type_declaration(preamble const& before) {
  nesting const deeper(*this);
  bool const is_class = take().kind == tok::class_;
  declared parts = parse_declared_name(before);
  parts.type_parameters = parse_type_parameters();
  bool const has_header = accept(tok::open_paren);
  if (has_header) parts.parameters = parse_comma_list(tok::close_paren, [this] { return parse_parameter(false); });
  if (has_header && !is_class) {
    if (expect(tok::colon)) parts.type = parse_type();
  } else {
    parts.supertypes = parse_supertypes(true);
    token const* const body = at_;
    if (expect(tok::open_brace)) parts.value = parse_statements(body, tok::close_brace, true);
  }
  form const kind = !present(parts.text) ? form::error : is_class ? form::class_ : form::interface;
  return flag_if(has_header, add(kind, before.first, tree_.add(parts)));
}

inline void parser::parse_member() {
  preamble before = parse_preamble();
  before.is_member = true;
  if (at(tok::class_) || at(tok::interface))
    return report_expected("a member", "types do not nest; declare it outside");
  if (accept(tok::var)) before.modifiers.add(modifier::var);
  if (!accept(tok::let)) accept(tok::const_);
  bool const is_accessor = (at(tok::get) || at(tok::set)) && is_word(next(1));
  tok const sign = is_accessor ? take().kind : tok::end;
  bool const is_method = next(1) == tok::open_paren || next(1) == tok::type_open;
  if (!is_name(next()) && !(is_word(next()) && (is_method || next(1) == tok::colon)))
    return report_expected("a member");
  id const made = is_accessor || is_method ? parse_function(before, sign) : parse_binding(before);
  pending_.push_back(made);
}

/// With `bare_types`, a parameter may be a type with no name.
inline void parser::parse_signature(declared& parts, bool bare_types) {
  parts.type_parameters = parse_type_parameters();
  if (!expect(tok::open_paren)) return;
  parts.parameters = parse_comma_list(tok::close_paren, [&] { return parse_parameter(bare_types); });
  if (accept(tok::colon)) parts.type = parse_type();
  parts.supertypes = parse_supertypes(false);
}

inline phrase_id parser::parse_parameter(bool bare_type) {
  preamble before = parse_preamble();
  if (accept(tok::var)) before.modifiers.add(modifier::var);
  accept(tok::let);
  if (at(tok::ellipsis)) complain(span_of(take()), "there are no rest parameters", "take a `List<T>`");
  declared parts;
  if (bare_type && next(1) != tok::colon && next(1) != tok::assign) {
    parts.where = span_of(*at_);
    parts.modifiers = before.modifiers;
    parts.type = parse_type();
  } else {
    parts = parse_declared_name(before);
    if (accept(tok::colon)) parts.type = parse_type();
    if (accept(tok::assign)) parts.value = parse_expression();
  }
  return add(form::variable, before.first, tree_.add(parts));
}

inline list_id parser::parse_type_parameters() {
  if (at(tok::less)) report_expected("no space before `<`");
  if (!accept(tok::type_open)) return list_id::none;
  return parse_comma_list(tok::type_close, [this] {
    preamble const before = parse_preamble();
    auto const is_variance = [this](id mark) {
      return names_[tree_[mark].text(0)] == "in" || names_[tree_[mark].text(0)] == "out";
    };
    bool const has_word = (at(tok::in) || at(tok::out)) && is_name(next(1));
    if (has_word) take();
    if (has_word || std::ranges::any_of(tree_[before.decorators], is_variance)) {
      complain(span_from(before.first), "type parameters are invariant",
               "remove the variance, and use a bounded type parameter where a subtype must fit");
    }
    declared parts = parse_declared_name(before);
    parts.supertypes = parse_supertypes(false);
    return add(form::variable, before.first, tree_.add(parts));
  });
}

inline list_id parser::parse_supertypes(bool commas) {
  if (!accept(tok::extends) && !accept(tok::implements)) return list_id::none;
  std::size_t const mark = pending_.size();
  do {
    id const made = parse_type(false);
    pending_.push_back(made);
  } while (!confused_ && (accept(tok::bit_and) || (commas && accept(tok::comma))));
  return finish_list(mark);
}

/// Parses a type with any `throws`, which the checker refuses outside a result.
inline phrase_id parser::parse_type(bool bars) {
  token const* const first = at_;
  id result = parse_simple_type();
  bool optional = false, throws = false;
  while (accept(tok::question)) optional = true;
  while (bars && at(tok::bit_or) && next(1) == tok::name) {
    token const* const bar = std::exchange(at_, at_ + 2);
    std::string_view const other = text_of(bar[1]);
    if (other != "Null" && other != "Bubble") {
      complain(span_from(bar), "there are no union types", "use a sealed interface");
      continue;
    }
    optional = optional || other == "Null";
    throws = throws || other == "Bubble";
    problems_.warn("OldSyntax", span_from(bar), "this spelling is out of date",
                   other == "Null" ? "write `T?`" : "write `T throws Bubble`");
  }
  id thrown = id::none;
  if (accept(tok::throws)) {
    throws = true;
    id const written = parse_simple_type();
    bool const is_bubble = tree_[written].kind == form::name && names_[tree_[written].text(0)] == "Bubble";
    if (!is_bubble) thrown = tree_.thrown_types.emplace_back(written);
    if (bars && at(tok::bit_or))
      report_expected("one error type", "name a sealed interface that is above them all, or write `throws Bubble`");
  }
  if (optional) result = add(form::nullable_type, first, result);
  return throws ? add(form::throws_type, first, result, thrown) : result;
}

inline phrase_id parser::parse_simple_type() {
  nesting const deeper(*this);
  token const* const first = at_;
  if (at(tok::open_paren) && accept_arrow_function()) return add(form::error, first);
  if (accept(tok::open_paren)) {
    id const inner = parse_type();
    close(tok::close_paren);
    return inner;
  }
  if (accept(tok::fn)) {
    declared parts;
    parts.where = span_of(*first);
    parts.type_parameters = parse_type_parameters();
    if (expect(tok::open_paren))
      parts.parameters = parse_comma_list(tok::close_paren, [this] { return parse_parameter(true); });
    if (!confused_ && expect(tok::colon)) parts.type = parse_type();
    return add(confused_ ? form::error : form::function_type, first, tree_.add(parts));
  }
  if (!is_name(next())) {
    report_expected("a type");
    return add(form::error, first);
  }
  id result = add(form::name, first, take().text);
  if (accept(tok::dot)) result = with_sign(tok::dot, add(form::member, first, result, expect_name()));
  if (at(tok::type_open)) result = add(form::instantiate, first, result, parse_type_arguments());
  return confused_ ? add(form::error, first) : result;
}

inline list_id parser::parse_type_arguments() {
  token const& opener = take();
  // An unclosed bracket is nearly always a comparison written without spaces.
  token const* closer = at_;
  for (word seen = 0; seen < 64 && closer->kind != tok::type_close && closer->kind != tok::semicolon &&
                      closer->kind != tok::open_brace && closer->kind != tok::end;
       ++seen) {
    ++closer;
  }
  if (closer->kind == tok::semicolon || closer->kind == tok::open_brace || closer->kind == tok::end) {
    complain(span_of(opener), "this `<` opens type arguments that are never closed",
             "to compare, write `a < b`, with spaces");
    confused_ = true;
    return list_id::none;
  }
  return parse_comma_list(tok::type_close, [this] { return parse_type(); });
}

}  // namespace tempest::temper::detail
