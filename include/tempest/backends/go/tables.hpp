// Go's operations, statements, literals and comments, for the shared writers.
#pragma once

#include <array>
#include <string>

#include <tempest/backends/go/tables/operations.hpp>
#include <tempest/emit/common_rows.hpp>
#include <tempest/emit/doc_comments.hpp>
#include <tempest/emit/syntax.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::go {

/// An operation without a row calls the runtime's function of its own name: `temper.StringSlice` for `string_slice`.
inline constexpr op_table const& operation_table =
    completed_table<spell::custom, rows, common_rows::order, common_rows::equality, common_rows::bitwise,
                    common_rows::ieee_tests, common_rows::ieee_arithmetic, common_rows::enum_tests>;

/// That function's name.
inline std::string const& runtime_function(op id) {
  static std::array<std::string, op_count> const functions = [] {
    std::array<std::string, op_count> all;
    for (op_entry const& entry : op_catalogue) all[index_of(entry.id)] = to_case(entry.name, letter_case::pascal);
    return all;
  }();
  return functions[index_of(id)];
}

inline constexpr syntax language{
    .lines = {.indent = 1, .indent_letter = '\t'},
    .strings = {.escapes = escape_form::utf32},
    .increments_anywhere = true,
    .statement_end = "",
    .if_open = "if $0 {",
    .else_if_open = "} else if $0 {",
    .while_open = "for $0 {",
    .forever_open = "for {",
    .panic = "panic(`temper`.Panic($0))",
};

/// `gofmt` would take these for quotation marks, a link's definition and a build constraint.
inline constexpr replacement comment_hazards[] = {{"``", "` ` "}, {"''", "' ' "}, {"]:", "] :"}, {"+build", "+ build"}};
inline constexpr comment_style comments{.prefix = "// ", .hazards = comment_hazards};
inline constexpr doc_tags sentences{
    .parameters = {"{0}: {1}"}, .result = {"It returns {1}"}, .failure = {"It returns {0} {1}"}};

}  // namespace tempest::go
