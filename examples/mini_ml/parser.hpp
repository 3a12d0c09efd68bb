// Parses by precedence climbing. A pattern is parsed as an expression with other operators.
#pragma once

#include <array>
#include <span>

#include "lexer.hpp"

namespace mini_ml {

struct infix {
  std::string_view text;
  int level;
  bool groups_right = false;
};

class parser {
 public:
  explicit parser(std::vector<token> tokens) : tokens_(std::move(tokens)) {}

  std::vector<node> program() {
    std::vector<node> declarations;
    while (peek().kind != sort::end) declarations.push_back(declaration());
    return declarations;
  }

 private:
  static constexpr int above_sequence = 2, above_tuple = 4, above_all = 12, max_depth = 1000;
  static constexpr infix expression_operators[] = {
      {";", 1, true}, {",", 3},  {"|>", 4}, {"||", 5, true}, {"&&", 6, true}, {"=", 7}, {"<>", 7},
      {"<", 7},       {"<=", 7}, {">", 7},  {">=", 7},       {"@", 8, true},  {"^", 8}, {"::", 9, true},
      {"+", 10},      {"-", 10}, {"*", 11}, {"/", 11},       {"mod", 11}};
  static constexpr infix pattern_operators[] = {{"as", 2}, {"|", 2}, {",", 3}, {"::", 9, true}};

  template <class... Parts>
  static node make(form kind, position at, std::string text, Parts... parts) {
    node made{kind, at, std::move(text)};
    (made.parts.push_back(std::move(parts)), ...);
    return made;
  }

  token const& peek(std::size_t ahead = 0) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }
  bool is(std::string_view mark, std::size_t ahead = 0) const {
    return peek(ahead).kind == sort::punctuation && peek(ahead).text == mark;
  }
  bool take(std::string_view mark) { return is(mark) && ++next_ != 0; }

  [[noreturn]] void fail(std::string const& wanted) const {
    throw failure(peek().at, "expected " + wanted + ", and found `" + peek().text + '`');
  }

  void expect(std::string const& mark) {
    if (!take(mark)) fail('`' + mark + '`');
  }

  node leaf(sort wanted, form kind, char const* title) {
    if (peek().kind != wanted) fail(title);
    token const& found = tokens_[next_++];
    return {kind, found.at, found.text};
  }

  /// Bounds the height of the tree, and so every recursion over it.
  void deepen() {
    if (++depth_ > max_depth) throw failure(peek().at, "this is nested too deeply");
  }

  /// Adds items, with `separator` between them, to `whole`.
  template <class Item>
  node several(node whole, std::string_view separator, Item const& item) {
    do whole.parts.push_back(item());
    while (take(separator) && !is("]") && !is("}"));
    return whole;
  }

  // Declarations.

  node declaration() {
    position const at = peek().at;
    if (take("type")) return several({form::types, at}, "and", [&] { return data(); });
    if (take("let")) return definitions(at);
    if (!take("external")) fail("`let` or `type`");
    node made = leaf(sort::name, form::external, "a name");
    expect(":");
    made.parts.push_back(type());
    expect("=");
    made.parts.push_back(leaf(sort::string, form::string, "an operation"));
    return made;
  }

  node definitions(position at) {
    return several({form::let, at, take("rec") ? "rec" : ""}, "and", [&] {
      bool const is_function = peek().kind == sort::name && starts_atom(1);
      node target = is_function ? leaf(sort::name, form::name, "a name") : pattern();
      position const start = target.at;
      if (is_function) return make(form::definition, start, "", std::move(target), lambda(start, "="));
      expect("=");
      return make(form::definition, start, "", std::move(target), expression());
    });
  }

  node data() {
    auto const variable = [&] { return leaf(sort::variable, form::variable, "a type variable"); };
    node parameters{form::tuple, peek().at};
    if (peek().kind == sort::variable) {
      parameters.parts.push_back(variable());
    } else if (take("(")) {
      parameters = several(parameters, ",", variable);
      expect(")");
    }
    node made = leaf(sort::name, form::data, "a type's name");
    made.parts.push_back(std::move(parameters));
    expect("=");
    if (take("{")) {
      made.parts.push_back(several({form::record, made.at}, ";", [&] { return typed_field(true); }));
      expect("}");
      return made;
    }
    take("|");
    return several(std::move(made), "|", [&] {
      node one = leaf(sort::capitalised, form::constructor, "a constructor");
      return take("of") ? several(one, "*", [&] { return typed_field(false); }) : one;
    });
  }

  /// A constructor's fields need no names.
  node typed_field(bool is_in_record) {
    node made{form::entry, peek().at};
    if (is_in_record || is(":", 1)) {
      made = leaf(sort::name, form::entry, "a field");
      expect(":");
    }
    made.parts.push_back(is_in_record ? type() : applied_type());
    return made;
  }

  // Types.

  node type() {
    int const outer = depth_;
    deepen();
    node left = several({form::name, peek().at, "*"}, "*", [&] { return applied_type(); });
    if (left.parts.size() == 1) left = node(std::move(left.parts.front()));
    if (position const at = left.at; take("->")) left = make(form::name, at, "->", std::move(left), type());
    depth_ = outer;
    return left;
  }

  node applied_type() {
    int const outer = depth_;
    std::vector<node> arguments;
    if (peek().kind == sort::variable) {
      arguments.push_back(leaf(sort::variable, form::variable, ""));
    } else if (take("(")) {
      arguments = several({form::tuple, peek().at}, ",", [&] { return type(); }).parts;
      expect(")");
    }
    while (arguments.size() != 1 || peek().kind == sort::name) {
      deepen();
      node applied = leaf(sort::name, form::name, "a type");
      applied.parts = std::exchange(arguments, {});
      arguments.push_back(std::move(applied));
    }
    depth_ = outer;
    return std::move(arguments.front());
  }

  // Expressions and patterns.

  node pattern() {
    in_pattern_ = true;
    node made = expression();
    in_pattern_ = false;
    return made;
  }

  node expression(int lowest = 0) {
    int const outer = depth_;
    deepen();
    node left = operand();
    auto const operators =
        in_pattern_ ? std::span<infix const>(pattern_operators) : std::span<infix const>(expression_operators);
    while (true) {
      auto const found = std::find_if(operators.begin(), operators.end(), [&](infix each) { return is(each.text); });
      if (found == operators.end() || found->level < lowest) break;
      deepen();
      token const& mark = tokens_[next_++];
      left = mark.text == "," ? several(make(form::tuple, mark.at, "", std::move(left)), ",",
                                        [&] { return expression(above_tuple); })
                              : joined(mark, std::move(left), expression(found->level + (found->groups_right ? 0 : 1)));
    }
    depth_ = outer;
    return left;
  }

  /// `x |> f a` is `f a x`, so it is one call too.
  static node joined(token const& mark, node left, node right) {
    if (mark.text != "|>") return make(form::binary, mark.at, mark.text, std::move(left), std::move(right));
    if (right.kind != form::apply) right = make(form::apply, mark.at, "", std::move(right));
    right.parts.push_back(std::move(left));
    return right;
  }

  node operand() {
    position const at = peek().at;
    if (take("-")) {
      node value = expression(above_all);
      if ((value.kind != form::integer && value.kind != form::real) || value.text[0] == '-')
        return make(form::negate, at, "", std::move(value));
      return {value.kind, at, '-' + value.text};
    }
    if (take("fun")) return lambda(at, "->");
    if (take("match")) return match(at);
    if (take("if")) return conditional(at);
    if (!take("let")) return application();
    node made = definitions(at);
    expect("in");
    made.parts.push_back(expression());
    return made;
  }

  node lambda(position at, std::string const& arrow) {
    node made{form::lambda, at};
    int const outer = depth_;
    for (in_pattern_ = true; made.parts.empty() || !take(arrow); deepen()) made.parts.push_back(atom());
    in_pattern_ = false;
    made.parts.push_back(expression());
    depth_ = outer;
    return made;
  }

  node conditional(position at) {
    node made = make(form::if_, at, "", expression());
    expect("then");
    made.parts.push_back(expression(above_tuple));
    made.parts.push_back(take("else") ? expression(above_tuple) : node{form::unit, at});
    return made;
  }

  node match(position at) {
    node made = make(form::match, at, "", expression());
    expect("with");
    take("|");
    return several(std::move(made), "|", [&] {
      position const start = peek().at;
      node arm = make(form::arm, start, "", pattern());
      if (take("when")) arm.parts.push_back(expression());
      expect("->");
      arm.parts.insert(arm.parts.begin() + 1, expression());
      return arm;
    });
  }

  bool starts_atom(std::size_t ahead = 0) const {
    auto const opens = [&](char const* mark) { return is(mark, ahead); };
    return peek(ahead).kind < sort::punctuation ||
           std::ranges::any_of(std::array{"(", "[", "{", "_", "true", "false"}, opens);
  }

  node application() {
    node first = atom();
    if (!starts_atom()) return first;
    position const at = first.at;
    bool const constructs = first.kind == form::constructor && first.parts.empty();
    node made = constructs ? std::move(first) : make(form::apply, at, "", std::move(first));
    do made.parts.push_back(atom());
    while (!constructs && starts_atom());
    return made;
  }

  node atom() {
    int const outer = depth_;
    node made = bare_atom();
    for (; take("."); deepen()) {
      node access = leaf(sort::name, form::field, "a field");
      access.parts.push_back(std::move(made));
      made = std::move(access);
    }
    depth_ = outer;
    return made;
  }

  node bare_atom() {
    static constexpr form leaves[] = {form::name,    form::constructor, form::variable,
                                      form::integer, form::real,        form::string};
    token const& first = peek();
    if (first.kind < sort::punctuation) return leaf(first.kind, leaves[static_cast<int>(first.kind)], "");
    if (take("_")) return {form::wildcard, first.at};
    if (take("true") || take("false")) return {form::boolean, first.at, first.text};
    if (!take("(") && !take("[") && !take("{")) fail(in_pattern_ ? "a pattern" : "an expression");
    node made{first.text == "(" ? form::unit : form::list, first.at};
    if (first.text == "(" && !is(")")) made = expression();
    if (first.text == "[" && !is("]")) made = several(made, ";", [&] { return expression(above_sequence); });
    if (first.text == "{") made = record(first.at);
    expect(first.text == "(" ? ")" : first.text == "[" ? "]" : "}");
    return made;
  }

  /// `{ x }` is short for `{ x = x }`.
  node record(position at) {
    node made{form::record, at};
    if (peek().kind == sort::name && is("with", 1)) {
      made = make(form::update, at, "", atom());
      expect("with");
    }
    return several(std::move(made), ";", [&] {
      node entry = leaf(sort::name, form::entry, "a field");
      entry.parts.push_back(take("=") ? expression(above_sequence) : node{form::name, entry.at, entry.text});
      return entry;
    });
  }

  std::vector<token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  bool in_pattern_ = false;
};

}  // namespace mini_ml
