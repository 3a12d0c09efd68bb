// Parsed Temper: flat tables of small rows that refer to each other by id.
#pragma once

#include <span>
#include <vector>

#include <tempest/support/paged_vector.hpp>
#include <tempest/temper/syntax/tokens.hpp>

namespace tempest::temper::detail {

enum class phrase_id : word { none };
enum class list_id : word { none };

/// What a phrase is. Each comment lists its fields in order; a plural is a list.
enum class form : std::uint8_t {
  error,
  name,           ///< text
  this_,          ///<
  int32,          ///< bits
  int64,          ///< low bits, high bits
  float64,        ///< low bits, high bits
  string,         ///< parts, tag. The parts are `text`, `hole` and, if `flagged`, statements that hold more of them
  text,           ///< text, which is undecoded in a tagged string
  hole,           ///< value
  regex,          ///< text
  list,           ///< items
  object,         ///< properties, class
  property,       ///< name, value
  new_,           ///< type, arguments
  lambda,         ///< declaration. `flagged` if it is a trailing block
  prefix,         ///< operand
  postfix,        ///< operand
  binary,         ///< left, right
  assign,         ///< target, value. `sign` is the binary operator to apply, or `=`
  is,             ///< value (absent in a `when` arm), type
  as,             ///< value, type
  member,         ///< object, name. `sign` is `.` or `?.`
  instantiate,    ///< generic, type arguments
  call,           ///< callee, arguments
  index,          ///< object, indices
  nullable_type,  ///< type
  function_type,  ///< declaration
  throws_type,    ///< result type, error type (absent for `Bubble`)
  block,          ///< statements. `flagged` if the last one gives its value
  if_,            ///< parts: a condition and a block, in turn, then any `else` block
  when,           ///< subject, arms
  arm,            ///< cases (none for `else`), value
  catch_,         ///< body, variable, handler
  while_,         ///< condition, body
  do_while,       ///< condition, body
  for_,           ///< initialisers, parts: the condition (maybe absent) then the steps, body
  for_of,         ///< variable, collection, body
  labelled,       ///< name, statement
  break_,         ///< name
  continue_,      ///< name
  return_,        ///< value
  yield,          ///< value
  await,          ///< promise
  throw_,         ///< error
  decorator,      ///< name, arguments
  pick,           ///< name (absent for `...`), new name, type
  pattern,        ///< declaration, whose parameters are picks
  variable,       ///< declaration. Also a parameter, a type parameter or a property
  function,       ///< declaration. `sign` is `get` or `set` for an accessor
  class_,         ///< declaration, whose value is a block of members. `flagged` if it has a header
  interface,      ///< declaration. `flagged` in the short form, which has a signature and no members
};

/// Whether a phrase of this form is a statement or member that declares something.
constexpr bool is_declaration(form kind) { return kind >= form::pattern; }

/// Whether it declares a function or a type, which is visible throughout its block.
constexpr bool is_hoisted(form kind) {
  return kind == form::function || kind == form::class_ || kind == form::interface;
}

/// Whether it is an expression or a type that is no block, branch, loop or jump.
constexpr bool is_plain_expression(form kind) { return kind < form::block; }

/// Whether a phrase of this form could be a type, or the name of a function.
constexpr bool may_name_type(form kind) {
  return kind == form::name || kind == form::member || kind == form::instantiate || kind == form::nullable_type ||
         kind == form::function_type;
}

struct phrase {
  form kind = form::error;
  tok sign = tok::end;
  bool flagged = false;
  bool parenthesised = false;
  span where;
  word fields[3] = {};

  phrase_id child(word field) const { return phrase_id{fields[field]}; }
  list_id list(word field) const { return list_id{fields[field]}; }
  name text(word field) const { return name{fields[field]}; }
  std::uint64_t bits() const { return std::uint64_t{fields[1]} << 32U | fields[0]; }
};

enum class modifier : std::uint8_t { export_, public_, protected_, private_, static_, sealed, var };

struct modifier_set {
  std::uint8_t bits = 0;
  void add(modifier wanted) { bits = static_cast<std::uint8_t>(bits | 1U << index_of(wanted)); }
  bool has(modifier wanted) const { return (bits >> index_of(wanted) & 1) != 0; }
};

/// The parts that variables, functions and types have in common.
struct declared {
  name text = name::none, doc = name::none;
  span where = {};  ///< Of the name.
  modifier_set modifiers = {};
  list_id decorators = list_id::none, type_parameters = list_id::none, parameters = list_id::none;
  list_id supertypes = list_id::none;  ///< A type parameter's bounds.
  phrase_id type = phrase_id::none;    ///< A function's result.
  phrase_id value = phrase_id::none;   ///< An initialiser, a default or a body.
};

/// The phrases of a module. Rows and lists never move, so references stay valid as it grows.
class syntax_tree {
 public:
  /// What may lead to other modules: each `let` of an `import`, regex literal, tagged string and decorator.
  std::vector<phrase_id> landmarks;
  /// Each type that follows a `throws`, apart from `Bubble`, in order.
  std::vector<phrase_id> thrown_types;

  syntax_tree() { phrases_.push_back({}); }

  phrase_id add(phrase const& row) { return phrase_id{phrases_.push_back(row)}; }
  word add(declared const& row) { return declarations_.push_back(row); }

  list_id add(std::span<phrase_id const> items) {
    if (items.empty()) return list_id::none;
    word const count = count_of(items), offset = lists_.allocate(count + 1);
    lists_.write(offset, &count, sizeof count);
    lists_.write(offset + 1, items.data(), items.size_bytes());
    return list_id{offset};
  }

  phrase const& operator[](phrase_id id) const { return phrases_[index_of(id)]; }
  phrase& operator[](phrase_id id) { return phrases_[index_of(id)]; }

  std::span<phrase_id const> operator[](list_id id) const {
    if (!present(id)) return {};
    return {lists_.at<phrase_id>(index_of(id) + 1), *lists_.at(index_of(id))};
  }

  /// One more than the greatest id. A phrase's parts come just before it.
  word size() const { return phrases_.size(); }

  declared const& declaration(phrase_id id) const { return declarations_[(*this)[id].fields[0]]; }
  declared& declaration(phrase_id id) { return declarations_[(*this)[id].fields[0]]; }

 private:
  paged_vector<phrase> phrases_;
  paged_vector<declared> declarations_;
  arena lists_;
};

}  // namespace tempest::temper::detail
