// Recognises syntax that comes from JavaScript, TypeScript or an older Temper, and says what to write instead.
#pragma once

#include <optional>

#include <tempest/temper/syntax/parser.hpp>

namespace tempest::temper::detail {

/// A word that is an ordinary name in Temper, and starts a declaration or an expression elsewhere.
struct foreign_keyword {
  std::string_view text;
  advice says;
};

inline constexpr foreign_keyword foreign_keywords[] = {
    {"async", {"there are no `async` functions", "return a `Promise`, and `await` within an `async { ... }` block"}},
    {"declare", {"there is no `declare`", "mark what host code supplies with `@connected`"}},
    {"default", {"there is no default export", "write `export` before a declaration, and import it by its name"}},
    {"delete", {"there is no `delete`", "call `remove(key)` on a `MapBuilder`"}},
    {"enum", {"there is no `enum`", "declare a `sealed interface`, and a class that extends it for each case"}},
    {"function", {"there is no `function` keyword", "declare `let f(x: Int): Int { ... }`, or write `fn (x) { ... }`"}},
    {"namespace", {"there is no `namespace`", "each folder is a module"}},
    {"override", {"there is no `override`", "remove it: a member with an inherited name overrides"}},
    {"readonly", {"there is no `readonly`", "remove it: only what is declared with `var` can be assigned"}},
    {"type", {"there is no `type` keyword", "name a type with `let Name = List<Int>;`"}},
    {"typeof", {"there is no `typeof`", "test a type with `x is String`"}},
};

inline foreign_keyword const* foreign_keyword_spelled(std::string_view text) {
  foreign_keyword const* const found = std::ranges::find(foreign_keywords, text, &foreign_keyword::text);
  return found == std::end(foreign_keywords) ? nullptr : found;
}

inline constexpr advice no_arrow_functions{
    "there are no arrow functions",
    "write `fn (x: Int): Int { ... }`, or after a call `{ x => ... }`; the type is `fn (Int): Int`"};

/// Whether a `?` has just been read, and a value follows on its line.
inline bool parser::follows_conditional() const {
  if (at_[-1].kind != tok::question || at_->starts_line) return false;
  return is_name(next()) || at(tok::number) || at(tok::string_begin) || at(tok::open_paren) || at(tok::open_bracket) ||
         at(tok::minus) || at(tok::bang) || at(tok::new_) || at(tok::this_);
}

/// After a name in an expression: reports it if it is an arrow function's parameter, or a keyword as in `typeof x`.
inline bool parser::report_if_foreign_word() {
  bool const is_parameter = at(tok::fat_arrow) && !in_header_;
  bool const has_operand = (is_name(next()) || at(tok::this_)) && !at_->starts_line;
  if (!is_parameter && !(has_operand && foreign_keyword_spelled(text_of(at_[-1])) != nullptr)) return false;
  report_expected("`;` or an operator");
  return true;
}

/// Explains the token that the parser did not expect, if it and those before it are a well-known habit.
inline std::optional<advice> parser::explain_habit() const {
  if (at_ == read_.tokens.data()) return std::nullopt;
  token const& before = at_[-1];
  bool const touches = before.end == at_->begin;
  if (at(tok::assign) && touches && before.kind == tok::equal) return advice{"there is no `===`", "write `==`"};
  if (at(tok::assign) && touches && before.kind == tok::not_equal) return advice{"there is no `!==`", "write `!=`"};
  if (at(tok::assign) && touches && before.kind == tok::coalesce)
    return advice{
        "there is no `?"
        "?=`",
        "write `x = x ?? y`"};
  if (at(tok::fat_arrow)) return no_arrow_functions;
  if (at(tok::in)) return advice{"there is no `in` operator", "ask a map with `has(key)`"};
  if (at(tok::instanceof)) return advice{"there is no `instanceof`", "write `is`"};
  if (at(tok::super)) return advice{"there is no `super`", "move what both need into a method with another name"};
  if (at(tok::question) && next(1) == tok::colon)
    return advice{"a `?` goes after the type, not the name", "write `x: T?`, and add `= null` to make it optional"};
  if (at(tok::open_bracket) && next(1) == tok::close_bracket && touches)
    return advice{"there are no array types", "write `List<T>`"};
  if (at(tok::bang) && touches) return advice{"there is no `!` after a value", "write `x ?? panic()`"};
  if (follows_conditional())
    return advice{"there is no `? :` operator", "write `if (a) { b } else { c }`, which has a value"};
  foreign_keyword const* const keyword = before.kind == tok::name ? foreign_keyword_spelled(text_of(before)) : nullptr;
  if (keyword != nullptr && is_word(next())) return keyword->says;
  return std::nullopt;
}

/// Reads a whole statement of another language, if one starts here, and pushes the nearest thing to it.
inline bool parser::accept_foreign_statement(preamble const& before) {
  if (!at(tok::name) || at_[1].starts_line) return false;
  std::string_view const text = text_of(*at_);
  if (text == "import" && (next(1) == tok::open_brace || next(1) == tok::times || is_name(next(1)))) {
    pending_.push_back(parse_foreign_import(before));
    return true;
  }
  if (text == "switch" && next(1) == tok::open_paren) return accept_foreign_switch();
  bool const declares = is_name(next(1)) && (text == "function" || text == "type" || text == "enum");
  if (!declares) return false;
  advice const says = foreign_keyword_spelled(text)->says;
  complain(span_of(take()), std::string(says.message), std::string(says.help));
  if (text == "function") {
    pending_.push_back(parse_function(before, tok::end));
  } else if (text == "type") {
    pending_.push_back(parse_binding(before));
  } else {
    declared parts = parse_declared_name(before);
    if (at(tok::open_brace)) skip_group();
    parts.value = add(form::error, before.first);
    pending_.push_back(add(form::variable, before.first, tree_.add(parts)));
  }
  return true;
}

/// `import { a, b as c } from "path"` and `import * as m from "path"` bind their names as a `let` would.
inline phrase_id parser::parse_foreign_import(preamble const& before) {
  token const* const first = &take();
  bool const is_pattern = at(tok::open_brace);
  complain(span_of(*first), "there is no `import ... from`",
           is_pattern ? "write `let { a, b } = import(\"./folder\");`" : "write `let m = import(\"./folder\");`");
  declared parts;
  if (is_pattern) {
    parts.where = span_of(take());
    parts.parameters = parse_comma_list(tok::close_brace, [this] { return parse_pick(); });
  } else {
    if (accept(tok::times)) expect(tok::as);
    parts = parse_declared_name(before);
  }
  if (text_of(*at_) == "from") take();
  confused_ = confused_ || !at(tok::string_begin);
  if (confused_) return add(form::error, first);
  id const callee = add(form::name, first, first->text);
  id const path[] = {parse_string(at_, id::none)};
  parts.value = add(form::call, first, callee, tree_.add(path));
  return add_landmark(add(is_pattern ? form::pattern : form::variable, first, tree_.add(parts)));
}

/// A function may be called `switch` and take a block, so it is the `case` or `default:` that gives it away.
inline bool parser::accept_foreign_switch() {
  token const* const first = &take();
  skip_group();
  bool const has_arms =
      at(tok::open_brace) && (next(1) == tok::case_ || (text_of(at_[1]) == "default" && next(2) == tok::colon));
  if (!has_arms) {
    at_ = first;
    return false;
  }
  complain(span_of(*first), "there is no `switch`", "write `when (x) { 1, 2 -> ...; else -> ...; }`");
  skip_group();
  pending_.push_back(add(form::error, first));
  return true;
}

/// At a `(`: reports an arrow function or its type, if the brackets hold what only parameters can be.
inline bool parser::accept_arrow_function() {
  bool const has_parameters =
      next(1) == tok::close_paren || (is_name(next(1)) && (next(2) == tok::colon || next(2) == tok::comma));
  if (!has_parameters) return false;
  token const* const first = at_;
  skip_group();
  if (!at(tok::fat_arrow) && !at(tok::colon)) {
    at_ = first;
    return false;
  }
  complain(span_from(first), std::string(no_arrow_functions.message), std::string(no_arrow_functions.help));
  confused_ = true;
  return true;
}

/// Whether a block that has just opened starts with parameters and then `;;`, as it did before `=>`.
inline bool parser::has_old_header() const {
  bool const lists_names =
      is_name(next()) && (next(1) == tok::comma || next(1) == tok::colon || next(1) == tok::semicolon);
  bool const has_signature =
      at(tok::open_paren) &&
      (next(1) == tok::close_paren ||
       (is_name(next(1)) && (next(2) == tok::colon || next(2) == tok::comma || next(3) == tok::semicolon)));
  if (!lists_names && !has_signature) return false;
  token const* end = at_;
  while (end->kind != tok::semicolon && end->kind != tok::open_brace && end->kind != tok::close_brace &&
         end->kind != tok::end) {
    ++end;
  }
  return end->kind == tok::semicolon && end[1].kind == tok::semicolon && end[1].begin == end->end;
}

}  // namespace tempest::temper::detail
