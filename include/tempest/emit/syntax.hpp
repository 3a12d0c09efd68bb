// A language's statements and literals, as data for the shared writers. The defaults are the C family's.
#pragma once

#include <string_view>

#include <tempest/emit/hex_literals.hpp>
#include <tempest/emit/layout.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest {

/// Texts are patterns, as in op_table.hpp. A line that opens a block ends with whatever opens it.
struct syntax {
  using text = std::string_view;

  layout_style lines{};
  string_style strings{};
  bool maps_sources = false;  ///< Whether to note each statement's and call's origin, for a source map.

  text true_value = "true", false_value = "false", null_value = "null";
  text int64_suffix = "";
  text int32_min = "", int64_min = "";  ///< Primary expressions, where the plain literal would not do.
  hex_form hex = hex_form::signed_value;
  text nan = "NaN", infinity = "Infinity";
  text list_open = "[", list_close = "]";

  text and_token = "&&", or_token = "||", coalesce_token = "??", concat_token = "+";
  bool brackets_and_within_or = false;
  text is_null = "$<0 == null", is_not_null = "$<0 != null";
  text conditional_then = "?", conditional_else = ":";
  bool conditional_starts_with_value = false;  ///< As in Python's `a if c else b`.

  text member_access = ".", method_access = ".";
  bool has_properties = false;        ///< Whether a getter is read, and a setter assigned, like a field.
  bool omits_trailing_nulls = false;  ///< Whether a call leaves out nulls for `optional` parameters.
  bool has_compound_assignment = true;
  bool compounds_any_place = false;  ///< Whether `a.b.c += 1` will do, and conversions of the old value do not matter.
  bool has_increment = false;        ///< Whether a `for` steps by `i++`.
  bool increments_anywhere = false;  ///< Whether any statement may be `i++`.

  text statement_end = ";";
  text block_open = "{", block_close = "}";
  text empty_block = "";            ///< A statement for a block that has none.
  bool braces_on_own_line = false;  ///< Whether an opener's final ` {` and a joiner's first `} ` get their own lines.

  text if_open = "if ($0) {", else_if_open = "} else if ($0) {", else_open = "} else {";
  text while_open = "while ($0) {", forever_open = "while (true) {";
  text do_open = "do {", do_close = "} while ($0);";
  text try_open = "try {", catch_open = "} catch {";
  text switch_open = "switch ($0) {", case_label = "case $0:", default_label = "default:";

  text label_prefix = "", label_suffix = ": ";
  bool labelled_blocks_catch_jumps = false;  ///< Whether a jump from within one must name its loop, as in Rust.
  bool switches_catch_breaks = true;

  text bubble = "", panic = "";  ///< Without the statement's end. A panic's `$0` is its message.
  text throw_error = "throw $0";
  text rethrow{};  ///< Throws what the innermost handler has caught, if the language has a form for that.
};

}  // namespace tempest
