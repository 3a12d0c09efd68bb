// The grammar of expressions.
#pragma once

#include <tempest/temper/messages.hpp>
#include <tempest/temper/syntax/parser.hpp>

namespace tempest::temper::detail {

inline constexpr int assignment_level = 1, orelse_level = 2;

/// The operator that a compound assignment applies, which is the token after it in the table; else `end`.
constexpr tok compounded(tok sign) {
  std::string_view const text = spelling_of(sign);
  bool const compares =
      sign == tok::equal || sign == tok::not_equal || sign == tok::less_equal || sign == tok::greater_equal;
  return text.size() > 1 && text.ends_with('=') && !compares ? static_cast<tok>(index_of(sign) + 1) : tok::end;
}
static_assert(compounded(tok::shift_zeros_assign) == tok::shift_zeros && compounded(tok::greater_equal) == tok::end);

/// How tightly each infix operator binds; 0 for other tokens.
inline constexpr auto binding_levels = [] {
  std::array<std::uint8_t, token_spellings.size()> levels{};
  std::uint8_t level = 0;
  for (std::initializer_list<tok> const row : std::initializer_list<std::initializer_list<tok>>{
           {tok::assign},
           {tok::orelse},
           {tok::coalesce},
           {tok::or_},
           {tok::and_},
           {tok::equal, tok::not_equal},
           {tok::less, tok::less_equal, tok::greater, tok::greater_equal, tok::compare, tok::is, tok::as},
           {tok::bit_or},
           {tok::bit_xor},
           {tok::bit_and},
           {tok::shift_left, tok::shift_right, tok::shift_zeros},
           {tok::plus, tok::minus},
           {tok::times, tok::divide, tok::remainder},
           {tok::power}}) {
    ++level;
    for (tok const sign : row) levels[index_of(sign)] = level;
  }
  for (word kind = 0; kind < levels.size(); ++kind) {
    if (compounded(static_cast<tok>(kind)) != tok::end) levels[kind] = assignment_level;
  }
  return levels;
}();

/// Whether a `;` is taken to stand before the next token.
inline bool parser::ends_statement() const {
  if (!at_->starts_line || !at_->in_block) return false;
  if (at(tok::open_brace) || at(tok::increment) || at(tok::decrement) || (at(tok::is) && in_arm_)) return true;
  if (at_[-1].kind != tok::close_brace) return false;
  return at(tok::open_paren) || at(tok::open_bracket) || at(tok::plus) || at(tok::minus) || at(tok::times) ||
         at(tok::bit_and) || at(tok::is) || at(tok::string_begin);
}

inline bool parser::starts_expression() const {
  if (at(tok::let) || at(tok::var) || at(tok::const_) || at(tok::else_) || at(tok::string_text)) return false;
  return !closes(next()) && !at(tok::semicolon) && !at(tok::comma) && !at(tok::hole_begin) &&
         (binding_levels[index_of(next())] == 0 || at(tok::plus) || at(tok::minus));
}

/// Parses operators that bind more tightly than `loosest`. Chains grow to the left without recursion, including those
/// of operators for which grouping makes no difference.
inline phrase_id parser::parse_expression(int loosest) {
  token const* const first = at_;
  id left = parse_unary();
  word casts = 0;
  for (;;) {
    tok const sign = next();
    // A `catch` binds just tighter than `orelse`.
    if (sign == tok::name && loosest <= orelse_level && starts_catch()) {
      if (++casts + depth_ > max_nesting) give_up();
      left = parse_catch(first, left);
      continue;
    }
    int const level = binding_levels[index_of(sign)];
    if (level <= loosest || confused_ || ends_statement()) return left;
    take();
    if (sign == tok::is || sign == tok::as) {
      if (++casts + depth_ > max_nesting) give_up();
      left = add(sign == tok::is ? form::is : form::as, first, left, 0);
      tree_[left].fields[1] = index_of(parse_type(false));
      tree_[left].where = span_from(first);
    } else if (level <= orelse_level) {
      nesting const deeper(*this);
      id const right = parse_expression(level - 1);
      bool const assigns = level == assignment_level;
      left = with_sign(assigns && sign != tok::assign ? compounded(sign) : sign,
                       add(assigns ? form::assign : form::binary, first, left, right));
    } else {
      id const right = parse_expression(level);
      left = with_sign(sign, add(form::binary, first, left, right));
    }
  }
}

inline phrase_id parser::parse_unary() {
  nesting const deeper(*this);
  token const* const first = at_;
  switch (next()) {
    case tok::minus:
      if (next(1) == tok::number && next(2) != tok::dot) {
        take();
        return parse_number(true);
      }
      [[fallthrough]];
    case tok::plus:
    case tok::bang:
    case tok::tilde:
    case tok::increment:
    case tok::decrement:
    case tok::await: {
      take();
      id const operand = parse_unary();
      return with_sign(first->kind, add(first->kind == tok::await ? form::await : form::prefix, first, operand));
    }
    case tok::return_:
    case tok::yield:
    case tok::break_:
    case tok::continue_: return parse_jump();
    case tok::throw_: return parse_throw();
    case tok::while_:
    case tok::for_: return parse_loop();
    default:
      if (first->text != try_word_ || !starts_try()) return parse_suffixes(first, parse_primary());
      take();
      return parse_unary();
  }
}

inline phrase_id parser::parse_jump() {
  token const* const first = &take();
  if (first->kind == tok::break_ || first->kind == tok::continue_) {
    name const label = is_name(next()) && !at_->starts_line ? take().text : name::none;
    return add(first->kind == tok::break_ ? form::break_ : form::continue_, first, label);
  }
  id value = id::none;
  if (at(tok::open_paren) && next(1) == tok::close_paren) {
    at_ += 2;
  } else if (starts_expression()) {
    value = parse_expression();
  }
  return add(first->kind == tok::yield ? form::yield : form::return_, first, value);
}

inline list_id parser::parse_arguments(tok closer) {
  return parse_comma_list(closer, [this] { return parse_expression(); });
}

inline phrase_id parser::parse_suffixes(token const* first, id operand) {
  // A method call is one link.
  for (word links = 0; !confused_ && !ends_statement();
       links += at(tok::open_paren) && tree_[operand].kind == form::member ? 0 : 1) {
    if (depth_ + links > max_nesting) give_up();
    form const kind = tree_[operand].kind;
    bool const can_call = kind == form::name || kind == form::member || kind == form::instantiate ||
                          kind == form::call || kind == form::index || tree_[operand].parenthesised;
    switch (tok const sign = next()) {
      case tok::dot:
      case tok::safe_dot: {
        take();
        name const text = is_word(next()) ? take().text : expect_name();
        operand = with_sign(sign, add(confused_ ? form::error : form::member, first, operand, text));
        break;
      }
      case tok::open_paren:
      case tok::open_bracket: {
        if (!can_call && at_[-1].kind == tok::close_brace && kind != form::lambda && at_->in_block) return operand;
        take();
        list_id items = parse_arguments(sign == tok::open_paren ? tok::close_paren : tok::close_bracket);
        if (sign == tok::open_paren && at(tok::open_brace) && !confused_ && !ends_statement()) {
          std::size_t const mark = pending_.size();
          pending_.insert(pending_.end(), tree_[items].begin(), tree_[items].end());
          id const last = parse_trailing_block();
          pending_.push_back(last);
          items = finish_list(mark);
        }
        operand = add(confused_                 ? form::error
                      : sign == tok::open_paren ? form::call
                                                : form::index,
                      first, operand, items);
        break;
      }
      case tok::open_brace: {
        if (!can_call) return operand;
        id const last[] = {parse_trailing_block()};
        operand = add(form::call, first, operand, tree_.add(last));
        break;
      }
      case tok::type_open: {
        list_id const items = parse_type_arguments();
        operand = add(confused_ ? form::error : form::instantiate, first, operand, items);
        break;
      }
      case tok::string_begin:
        if (kind != form::name && kind != form::member) return operand;
        operand = add_landmark(parse_string(first, operand));
        break;
      case tok::question:
        take();
        if (follows_conditional()) report_expected("`;` or an operator");
        operand = add(confused_ ? form::error : form::nullable_type, first, operand);
        break;
      case tok::increment:
      case tok::decrement:
        take();
        operand = with_sign(sign, add(form::postfix, first, operand));
        break;
      default: return operand;
    }
  }
  return operand;
}

inline phrase_id parser::parse_primary() {
  token const* const first = at_;
  if (is_name(next())) {
    name const text = take().text;
    return report_if_foreign_word() ? add(form::error, first) : add(form::name, first, text);
  }
  switch (next()) {
    case tok::number: return parse_number(false);
    case tok::string_begin: return parse_string(first, id::none);
    case tok::regex: {
      std::string_view const text = text_of(take());
      return add_landmark(add(form::regex, first, names_.intern(text.substr(1, text.size() - 2))));
    }
    case tok::this_: take(); return add(form::this_, first);
    case tok::open_paren: {
      if (accept_arrow_function()) return add(form::error, first);
      take();
      id const inner = parse_expression();
      close(tok::close_paren);
      tree_[inner].parenthesised = true;
      if (tree_[inner].kind != form::name) tree_[inner].where = span_from(first);
      return inner;
    }
    case tok::open_bracket: take(); return add(form::list, first, parse_arguments(tok::close_bracket));
    case tok::open_brace: return parse_object_literal();
    case tok::new_: {
      take();
      id const made = parse_simple_type();
      if (!expect(tok::open_paren)) return add(form::error, first);
      return add(form::new_, first, made, parse_arguments(tok::close_paren));
    }
    case tok::fn: return parse_function_literal();
    case tok::if_: return parse_if_chain();
    case tok::when: return parse_when();
    case tok::do_: return parse_loop();
    case tok::ellipsis: report_expected("an expression", "there is no spread; pass a list"); break;
    default: report_expected("an expression");
  }
  return add(form::error, first);
}

inline phrase_id parser::parse_number(bool negated) {
  token const* const first = negated ? at_ - 1 : at_;
  std::string_view const text = text_of(take());
  number const read = read_number(text, negated);
  if (read.type == number::kind::malformed) {
    complain(span_from(first), formatted("{} is not a valid number", ticked(text)),
             "a number has no leading zeros, and its suffix is `i32`, `i64` or `f64`");
    return add(form::error, first);
  }
  if (read.wrapped) problems_.warn("IntegerOutOfRange", span_from(first), "this number is out of range, and wraps");
  bool const is_float = read.type == number::kind::float64;
  std::uint64_t const bits = !negated ? read.bits : is_float ? read.bits | std::uint64_t{1} << 63U : 0 - read.bits;
  return add(is_float                           ? form::float64
             : read.type == number::kind::int64 ? form::int64
                                                : form::int32,
             first, bits, bits >> 32U);
}

inline phrase_id parser::parse_string(token const* first, id tag) {
  bool const outer = std::exchange(in_tagged_string_, present(tag));
  list_id parts = list_id::none;
  if (take().marked) {
    parts = tree_[parse_statements(first, tok::string_end)].list(0);
  } else {
    std::size_t const mark = pending_.size();
    while (at(tok::string_text) || at(tok::hole_begin)) {
      if (id const part = parse_string_part(); present(part)) pending_.push_back(part);
    }
    close(tok::string_end);
    parts = finish_list(mark);
  }
  in_tagged_string_ = outer;
  auto const is_code = [this](id part) { return tree_[part].kind != form::text && tree_[part].kind != form::hole; };
  return flag_if(std::ranges::any_of(tree_[parts], is_code), add(form::string, first, parts, tag));
}

/// Parses a run of text or a hole. Gives nothing for an empty hole.
inline phrase_id parser::parse_string_part() {
  token const* const first = &take();
  if (first->kind == tok::hole_begin) {
    if (accept(tok::hole_end)) return id::none;
    id const value = parse_expression();
    close(tok::hole_end);
    return add(form::hole, first, value);
  }
  std::string_view const text = text_of(*first);
  scratch_.clear();
  if (in_tagged_string_) {
    scratch_ = text;
  } else if (std::size_t const bad = append_unescaped(scratch_, text); bad != std::string_view::npos) {
    complain({file_.start + (first->begin + bad), 2}, "this escape is not valid",
             "write `\\\\` for a backslash; a code point is at most 10FFFF and no surrogate");
  }
  if (first->marked) scratch_ += '\n';
  return add(form::text, first, names_.intern(scratch_));
}

inline phrase_id parser::parse_object_literal() {
  token const* const first = &take();
  id named_class = id::none;
  if (at(tok::class_) && next(1) == tok::colon) {
    at_ += 2;
    named_class = parse_type();
    accept(tok::comma);
  }
  list_id const properties = parse_comma_list(tok::close_brace, [this] {
    token const* const key = at_;
    if (!is_name(next()) && !(is_word(next()) && next(1) == tok::colon)) {
      report_expected("a property's name", "this `{` opens an object; for a block, write `do { ... }`");
      return add(form::error, key);
    }
    take();
    id const value = accept(tok::colon) ? parse_expression() : add(form::name, key, key->text);
    return add(form::property, key, key->text, value);
  });
  return add(confused_ ? form::error : form::object, first, properties, named_class);
}

inline phrase_id parser::parse_trailing_block() {
  token const* const first = &take();
  declared parts;
  parts.where = span_of(*first);
  if (first->marked && (at(tok::open_paren) || at(tok::type_open) || at(tok::less))) {
    parse_signature(parts);
    expect(tok::fat_arrow);
  } else if (first->marked) {
    bool const outer = std::exchange(in_header_, true);
    parts.parameters = parse_comma_list(tok::fat_arrow, [this] { return parse_parameter(false); });
    in_header_ = outer;
  } else if (has_old_header()) {
    if (at(tok::open_paren)) {
      parse_signature(parts);
      expect(tok::semicolon);
    } else {
      parts.parameters = parse_comma_list(tok::semicolon, [this] { return parse_parameter(false); });
    }
    complain({span_of(at_[-1]).begin, 2}, "`;;` no longer ends a block's parameters", "write `=>`");
  }
  bool const broken = confused_;
  parts.value = parse_statements(first, tok::close_brace);
  return flag_if(true, add(broken ? form::error : form::lambda, first, tree_.add(parts)));
}

/// Parses `fn (...)`, which is a function type if no body follows.
inline phrase_id parser::parse_function_literal() {
  token const* const first = &take();
  declared parts;
  parts.where = span_of(*first);
  parse_signature(parts, true);
  if (confused_) return add(form::error, first);
  if (!at(tok::open_brace)) return add(form::function_type, first, tree_.add(parts));
  for (id const each : tree_[parts.parameters]) {
    declared& input = tree_.declaration(each);
    if (present(input.text)) continue;
    if (tree_[input.type].kind != form::name) complain(input.where, "this parameter needs a name");
    input.text = tree_[input.type].kind == form::name ? tree_[input.type].text(0) : names_.intern("_");
    input.type = id::none;
  }
  parts.value = parse_block();
  return add(form::lambda, first, tree_.add(parts));
}

}  // namespace tempest::temper::detail
