// What the builder's functions take.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <tempest/ir/declarations.hpp>

namespace tempest {

namespace detail::building {

class workshop;

template <class Value, class... Others>
concept one_of = (std::same_as<Value, Others> || ...);

/// C++ would make a number of a character, and no literal of the IR holds every value of the others.
template <class Value>
concept lacks_literal = one_of<Value, char, wchar_t, char8_t, char16_t, char32_t, long double> ||
                        (std::unsigned_integral<Value> && sizeof(Value) >= sizeof(std::int32_t));

}  // namespace detail::building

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

  /// Write a string for a character, and cast a number to `std::int32_t`, `std::int64_t` or `double`.
  term(detail::building::lacks_literal auto value) = delete;

  /// Null if it holds something else.
  template <class Content>
  Content const* as() const {
    return std::get_if<Content>(&content_);
  }

  bool is_absent() const { return as<ref>() != nullptr && !present(*as<ref>()); }

 private:
  friend class detail::building::workshop;

  content content_;
  word mark_ = 0;  ///< Of the builder that made the node, if that is known.
};

/// A braced list or a vector. It owns its items, so a variable can hold one.
template <class Item>
using items = std::vector<Item>;

using terms = items<term>;

/// The optional parts of a declaration, as in `{.flags = flags::exported, .doc = "Adds one."}`.
struct declaration_options {
  tempest::flags flags = tempest::flags::none;
  bool bubbles = false;
  type throws = type::none;  ///< The error type of its failures. It implies `bubbles`.
  std::vector<symbol> type_parameters{};
  std::vector<type> extends{};      ///< Supertypes, or a type parameter's bounds.
  symbol static_of = symbol::none;  ///< The class or interface that owns a function or variable.
  std::string doc{};
};

/// One case of an enum.
struct enum_case {
  std::string name;
  std::int32_t value;
  std::string doc{};
};

/// How one target calls a host function, or names a host type.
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
