// How a target spells each operation, as a table that does not compile with a row missing.
//
//     inline constexpr op_row operators[] = {
//         {op::float64_add, spell::infix("+", prec::additive)},
//         {op::float64_sqrt, spell::function("`math`.sqrt")},
//         {op::list_is_empty, spell::pattern("$.0.length === 0", prec::comparison)},
//     };
//     inline constexpr op_table const& operations = table_of<operators, connections>;
//
// In the text of a row, and of a `syntax`:
//
//     `name`   something to import: the translator's `use(name)` writes it
//     $0       the first operand, where any expression may stand
//     $.0      the same as a receiver; $-0 after a prefix operator or cast; $*0 left of `*` or right of `+`;
//              $+0 left of `+`; $<0 beside a comparison; $&0 beside `&&`
//     $r0      the same, written by the translator's `operand('r', node, prec::lowest)`: any lower-case letter,
//              which may follow one of the signs above, as in $.r0
//     $T $U $V the types that the operation's signature calls so; $R its result type
//     $( $, $) brackets and a comma and space at which a long line may break
//     $$       a dollar sign
//
// A table needs no row for an operation that only passes make. An unchecked one then has the row of its fallback: see
// ir/claims.hpp. A wrap is then its operand, as suits a target whose operators wrap.
//
// It has rows for an optional group of operations, such as those on Bytes, just if the target's `own_forms` say so.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include <tempest/emit/precedence.hpp>
#include <tempest/ir/catalogue.hpp>
#include <tempest/pipeline/dialect.hpp>

namespace tempest {

struct op_spelling {
  enum class form : std::uint8_t { absent, infix, prefix, function, method, pattern, repeating, same, custom };

  form shape = form::absent;
  std::string_view text{};
  prec level = prec::primary;
  bool compounds = false;  ///< Whether `x = x OP y` may be written `x OP= y`.
};

namespace spell {

/// Groups to the left, but a comparison does not group at all.
constexpr op_spelling infix(std::string_view token, prec level) {
  return {op_spelling::form::infix, token, level, level != prec::comparison};
}
constexpr op_spelling prefix(std::string_view token, prec level = prec::unary) {
  return {op_spelling::form::prefix, token, level};
}
/// `name(a, b)`.
constexpr op_spelling function(std::string_view name) { return {op_spelling::form::function, name}; }
/// `a.name(b)`, given `.name`.
constexpr op_spelling method(std::string_view name) { return {op_spelling::form::method, name}; }
/// It has each operand once, in order.
constexpr op_spelling pattern(std::string_view text, prec level = prec::primary) {
  return {op_spelling::form::pattern, text, level};
}
/// A pattern that repeats, reorders or skips operands, so they must be variables or literals.
constexpr op_spelling repeating(std::string_view text, prec level = prec::primary) {
  return {op_spelling::form::repeating, text, level};
}
/// The operand itself.
inline constexpr op_spelling same{op_spelling::form::same};
/// Left to the translator's `custom_operation`.
inline constexpr op_spelling custom{op_spelling::form::custom};

}  // namespace spell

struct op_row {
  op id{};
  op_spelling how{};
  op_spelling if_simple{};  ///< Preferred when every operand is a variable or a literal.
};

using op_table = std::array<op_row, op_count>;

template <op Id>
struct no_row_for;
template <op Id>
struct two_rows_for;
template <op Id>
struct operands_out_of_order_in;

namespace detail {

constexpr bool has_operands_in_order(std::string_view text, word arity) {
  word next = 0;
  for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
    at = text.find_first_of("0123456789TUVR(,)$", at + 1);
    if (at == std::string_view::npos) return false;
    if (text[at] >= '0' && text[at] <= '9' && static_cast<word>(text[at] - '0') != next++) return false;
  }
  return next == arity;
}

struct merged_rows {
  op_table table{};
  word missing = op_count, doubled = op_count, disordered = op_count;
};

constexpr void add_default_rows(op_table& table) {
  auto const offer = [&table](op_row const& row) {
    if (table[index_of(row.id)].how.shape == op_spelling::form::absent) table[index_of(row.id)] = row;
  };
  // A target whose functions have no identity needs no row for giving them one.
  offer({op::function_alias, spell::repeating("$.0")});
  offer({op::int32_wrap, spell::same});
  offer({op::int64_wrap, spell::same});
  offer({op::list_builder_fill, spell::custom});
  for (unchecked_op const& form : unchecked_ops) {
    op_row const& fallback = table[index_of(form.fallback)];
    offer({form.id, fallback.how, fallback.if_simple});
  }
}

/// No printer meets these operations. A group that has some rows gets none, so that a missing one shows.
constexpr void add_rows_of_absent_groups(op_table& table) {
  std::array<bool, group_starts.size() + 1> has_row{};
  for (word index = index_of(group_starts.front()); index < source_op_count; ++index) {
    if (table[index].how.shape != op_spelling::form::absent) has_row[index_of(group_of(op{index}))] = true;
  }
  has_row[index_of(op_group::number_casts)] = false;
  for (word index = index_of(group_starts.front()); index < source_op_count; ++index) {
    bool const is_wanted =
        table[index].how.shape == op_spelling::form::absent && !has_row[index_of(group_of(op{index}))];
    if (is_wanted) table[index] = {op{index}, spell::custom};
  }
}

constexpr merged_rows merge_rows(std::initializer_list<std::span<op_row const>> parts) {
  merged_rows merged;
  for (auto const part : parts) {
    for (op_row const& row : part) {
      word const index = index_of(row.id);
      if (merged.table[index].how.shape != op_spelling::form::absent) merged.doubled = index;
      if (row.how.shape == op_spelling::form::pattern && !has_operands_in_order(row.how.text, about(row.id).arity())) {
        merged.disordered = index;
      }
      merged.table[index] = row;
    }
  }
  add_default_rows(merged.table);
  add_rows_of_absent_groups(merged.table);
  for (word index = op_count; index-- > 0;) {
    if (merged.table[index].how.shape == op_spelling::form::absent) merged.missing = index;
  }
  return merged;
}

template <template <op> class Problem, word Index>
using row_problem = std::conditional_t<Index == op_count, ok, Problem<static_cast<op>(Index)>>;

template <auto const&... Parts>
constexpr op_table checked_table() {
  constexpr merged_rows merged = merge_rows({std::span<op_row const>(Parts)...});
  static_assert(holds<row_problem<no_row_for, merged.missing>>, "the table lacks a row");
  static_assert(holds<row_problem<two_rows_for, merged.doubled>>, "the table repeats a row");
  static_assert(holds<row_problem<operands_out_of_order_in, merged.disordered>>, "use `spell::repeating`");
  return merged.table;
}

}  // namespace detail

/// The rows of these arrays, which together have each operation once.
template <auto const&... Parts>
inline constexpr op_table table_of = detail::checked_table<Parts...>();

/// A row with this spelling for each operation of the source that these arrays lack, for a target that supports only
/// some.
template <auto const&... Parts>
constexpr auto rows_for_the_rest(op_spelling how) {
  constexpr auto given = [] {
    std::array<bool, op_count> found{};
    for (std::span<op_row const> const part : {std::span<op_row const>(Parts)...}) {
      for (op_row const& row : part) found[index_of(row.id)] = true;
    }
    return found;
  }();
  constexpr auto lacking = static_cast<std::size_t>(std::count(given.begin(), given.begin() + source_op_count, false));
  std::array<op_row, lacking> rest{};
  for (word index = 0, next = 0; next < rest.size(); ++index) {
    if (!given[index]) rest[next++] = {static_cast<op>(index), how};
  }
  return rest;
}

namespace detail {
template <op_spelling const& How, auto const&... Parts>
inline constexpr auto rest_of = rows_for_the_rest<Parts...>(How);
}  // namespace detail

/// The rows of these arrays, with `How` for every other operation.
template <op_spelling const& How, auto const&... Parts>
inline constexpr op_table const& completed_table = table_of<Parts..., detail::rest_of<How, Parts...>>;

}  // namespace tempest
