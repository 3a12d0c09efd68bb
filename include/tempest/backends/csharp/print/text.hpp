// C#'s interpolated strings and characters.
#pragma once

#include <string>

#include <tempest/backends/csharp/print/translator.hpp>

namespace tempest::csharp {

/// Whether it is short and harmless, and is spelled without a quote or a colon.
inline bool translator::fits_in_braces(ref node) const {
  if (ir.is<get>(node)) return is_local_value(ir[first_symbol(ir, node)].role);
  if (ir.is<get_field>(node)) {
    auto const [object, field] = ir.as<get_field>(node);
    return ir[ir.type_of(object)].kind == type_kind::nominal && ir[ir[field].type].is_open == 0 &&
           fits_in_braces(object);
  }
  if (!ir.is<operation>(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  bool const is_short = as_int32(id) == op::int32_to_string || id == op::float64_to_string ||
                        id == op::boolean_to_string || id == op::list_length;
  return is_short && fits_in_braces(ir[operands].front());
}

/// An interpolated string cannot break across lines, so a long one stays a sum.
inline void translator::write(concat node, ref at, prec needed) {
  constexpr std::size_t longest = 72, usual_hole = 14;
  constexpr string_style braced{.escapes = language.strings.escapes, .doubled = "{}"};
  auto const parts = ir[node.parts];
  std::size_t length = 0;
  bool has_text = false, has_hole = false;
  for (ref const part : parts) {
    bool const is_text = ir.is<string_literal>(part);
    if (!is_text && !fits_in_braces(part)) return base::write(node, at, needed);
    has_text = has_text || is_text;
    has_hole = has_hole || !is_text;
    length += is_text ? ir[ir.as<string_literal>(part).value].size() : usual_hole;
  }
  if (!has_text || !has_hole || length > longest) return base::write(node, at, needed);
  put("$\"");
  for (ref const part : parts) {
    if (ir.is<string_literal>(part)) {
      text_.clear();
      append_escaped(text_, ir[ir.as<string_literal>(part).value], braced);
      put(text_);
    } else {
      put('{', part, '}');
    }
  }
  put('"');
}

/// Returns whether it has written an `Append`, which it does for one character and for a sum. `Append` would format
/// an interpolated string in the current culture, which analyzers object to.
inline bool translator::try_write_append(ref builder, ref added) {
  if (ir.is<concat>(added)) {
    fill("$.r0.Append", builder);
    separated("(", 1, ")", [&](std::size_t) { base::write(ir.as<concat>(added), added, prec::lowest); });
    return true;
  }
  std::string_view const text = ir.is<string_literal>(added) ? ir[ir.as<string_literal>(added).value] : "";
  std::size_t end = 0;
  if (text.empty() || utf8::decode(text, end) > 0xFFFF || end != text.size()) return false;
  fill("$.r0.Append('", builder);
  text_.clear();
  append_escaped(text_, text, {.escapes = language.strings.escapes, .quote = '\''});
  put(text_, "')");
  return true;
}

}  // namespace tempest::csharp
