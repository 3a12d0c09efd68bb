// A program as the parser gives it, and what inference adds.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <tempest/ir/ids.hpp>
#include <tempest/support/sources.hpp>

namespace mini_ml {

using tempest::position;
using tempest::symbol;

struct failure : std::runtime_error {
  failure(position place, std::string const& message) : std::runtime_error(message), at(place) {}
  position at;
};

struct ml_type;

/// A constructor. A record has one, with no name.
struct variant {
  std::string name;
  struct data_type* owner = nullptr;
  std::vector<std::string> field_names{};
  std::vector<ml_type*> fields{};
  symbol lowered = symbol::none;
};

/// What makes types of other types: `int`, `list`, `->`, `*`, or one that the program declares.
struct data_type {
  std::string name;
  std::vector<ml_type*> parameters{};
  std::vector<variant> variants{};
  symbol lowered = symbol::none;
};

/// What an overloaded operator allows a type variable to become. Each allows less than the one before.
enum class demand : std::uint8_t { none, ordered, number };

struct ml_type {
  data_type* head = nullptr;  ///< Null for a variable.
  std::vector<ml_type*> arguments{};

  ml_type* solution = nullptr;
  int level = 0;  ///< How many generic `let`s are round the outermost place that mentions the variable.
  demand limit = demand::none;
  tempest::type lowered = tempest::type::none;  ///< The type parameter that stands for it.
};

inline ml_type* solved(ml_type* type) {
  while (type->solution != nullptr) type = type->solution;
  return type;
}

/// What a name stands for.
struct binding {
  ml_type* type = nullptr;
  std::vector<ml_type*> generics{};  ///< The same for all of one `let rec`.
  std::string operation{};           ///< Of an `external`.
  symbol lowered = symbol::none;
};

/// Expressions, patterns, types and declarations share these. The comments list a node's parts.
enum class form : std::uint8_t {
  integer,
  real,
  string,
  boolean,
  unit,
  name,         ///< In a type: its arguments.
  constructor,  ///< Its argument, if any; after inference, its fields.
  tuple,
  list,
  record,  ///< Entries; after inference, the fields in their order.
  update,  ///< The old record, then entries.
  entry,   ///< A field's value, pattern or type.
  field,   ///< The record.
  apply,   ///< The function, then its arguments.
  binary,
  negate,
  lambda,  ///< Patterns, then the body.
  if_,
  match,       ///< The subject, then arms.
  arm,         ///< Pattern, body, and perhaps a guard.
  let,         ///< Definitions, then the body unless it is at the top. Its text is `rec` or empty.
  definition,  ///< Pattern and value. A function's value is a `lambda`.
  wildcard,
  variable,  ///< `'a`.
  types,     ///< Data declarations that may mention each other.
  data,      ///< A tuple of variables, then constructors or one record, whose parts are entries.
  external,  ///< Its type, and a string that names an operation of the IR.
};

struct node {
  form kind;
  position at;
  std::string text{};
  std::vector<node> parts{};

  ml_type* type = nullptr;
  binding* named = nullptr;
  variant* made = nullptr;
  std::vector<ml_type*> instance{};  ///< For the generics of `named`; empty within their own `let rec`.
};

inline bool is_operator(node const& tree, char const* text) { return tree.kind == form::binary && tree.text == text; }

}  // namespace mini_ml
