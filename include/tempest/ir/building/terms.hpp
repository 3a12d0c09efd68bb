// What the builder's functions take.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <tempest/ir/declarations.hpp>

namespace tempest {

/// An expression or a statement: a node, a symbol to read, a literal, or `nullptr` for the null of the type wanted.
class term {
 public:
  using content = std::variant<ref, symbol, bool, std::int32_t, std::int64_t, double, std::string, std::nullptr_t>;

  // NOLINTBEGIN(google-explicit-constructor)
  term(ref node = ref::none) : content_(node) {}
  term(symbol read) : content_(read) {}
  term(std::same_as<bool> auto value) : content_(value) {}
  term(std::int32_t value) : content_(value) {}
  term(std::int64_t value) : content_(value) {}
  term(double value) : content_(value) {}
  term(char const* text) : content_(text == nullptr ? content(nullptr) : content(std::string(text))) {}
  term(std::string_view text) : content_(std::string(text)) {}
  term(std::string text) : content_(std::move(text)) {}
  term(std::nullptr_t /*null*/) : content_(nullptr) {}
  // NOLINTEND(google-explicit-constructor)

  /// Null if it holds something else.
  template <class Content>
  Content const* as() const {
    return std::get_if<Content>(&content_);
  }

  bool is_absent() const { return as<ref>() != nullptr && !present(*as<ref>()); }

 private:
  content content_;
};

/// A braced list or a vector, as an argument. It owns nothing.
template <class Item>
class items : public std::span<Item const> {
 public:
  items() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  items(std::initializer_list<Item> given) : std::span<Item const>(given.begin(), given.size()) {}
  items(std::vector<Item> const& given) : std::span<Item const>(given) {}
  // NOLINTEND(google-explicit-constructor)
};

using terms = items<term>;

/// The optional parts of a declaration, as in `{.flags = flags::exported, .doc = "Adds one."}`.
struct declaration_options {
  tempest::flags flags = tempest::flags::none;
  bool bubbles = false;
  std::vector<symbol> type_parameters{};
  std::vector<type> extends{};      ///< Supertypes, or a type parameter's bounds.
  symbol static_of = symbol::none;  ///< The class or interface that owns a function or variable.
  std::string doc{};
};

/// How one target calls a host function.
struct host_call {
  std::string target;    ///< A back end's id.
  std::string pattern;   ///< Such as `Math.hypot($0, $1)`.
  std::string import{};  ///< A line for the head of a file that calls it.
};

/// One branch of an `if_chain` or a `switch_`.
struct arm {
  std::vector<term> when;  ///< Conditions, of which any may hold; or a case's literals.
  std::vector<term> then;
};

}  // namespace tempest
