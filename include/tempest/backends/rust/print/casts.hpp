// Checked casts, as methods of an `Option`.
//
//     { let subject = f(); if (subject is T) { subject as T } else { bubble() } }
//  => cast::<T>(f()).ok_or(Error::new())?
#pragma once

#include <optional>

#include <tempest/backends/rust/print/calls.hpp>

namespace tempest::rust {

/// Its parts, if it gives a value narrowed, and else a fallback that makes no use of that value's temporary.
inline std::optional<translator::checked_cast> translator::cast_of(ref node) const {
  if (!ir.is<block, if_, coalesce>(node)) return {};
  node = sole_part(ir, node);
  if (ir.is<coalesce>(node)) {
    auto const [first, fallback] = ir.as<coalesce>(node);
    if (ir.type_of(first) == ir.type_of(node)) return {};
    return checked_cast{first, type::none, sole_part(ir, fallback)};
  }
  if (!ir.is<block, if_>(node)) return {};
  ref const whole = ir.is<if_>(node) ? ir.as<if_>(node).then : node;
  if (!ir.is<block>(whole)) return {};
  auto const [statements, value] = ir.as<block>(whole);
  if (ir[statements].size() != 1 || !ir.is<let>(ir[statements].front())) return {};
  auto const [variable, source] = ir.as<let>(ir[statements].front());
  if (ir.is<block>(node)) {
    auto inner = ir.is<if_, coalesce>(value) ? cast_of(value) : std::nullopt;
    if (!inner || !present(source) || !is_read_of(ir, inner->source, variable) || !ir[variable].is(cast_subject) ||
        ir.type_of(source) != ir[variable].type) {
      return {};
    }
    inner->source = source;
    return inner;
  }
  ref const otherwise = ir.as<if_>(node).otherwise;
  if (!present(otherwise) || !is_read_of(ir, value, variable) || ir.type_of(node) != ir[variable].type ||
      !ir[variable].is(bound_by_test)) {
    return {};
  }
  ref const tested = converted_value(ir, source);
  if (is_sum(ir, ir[ir.type_of(tested)].declared)) return {};
  bool const is_option = ir.is<non_null>(source) || ir[variable].type == type::string_index;
  return checked_cast{tested, is_option ? type::none : ir[variable].type, sole_part(ir, otherwise)};
}

/// `write_method_chain` has a lone `coalesce` that does not bubble, and an `if let` suits a variable with a fallback.
inline bool translator::is_cast_chain(ref node) const {
  auto const cast = cast_of(node);
  if (!cast || is_plain_bubble(ir, cast->fallback)) return cast.has_value();
  return ir.is<panic>(cast->fallback) && !ir.is<coalesce>(sole_part(ir, node));
}

/// With `lends`, the `Option` may hold a reference.
inline void translator::write_cast_option(checked_cast cast, bool lends) {
  if (!present(cast.target)) return write_typed(cast.source, prec::primary);
  bool const is_view =
      lends && !is_interface(ir, cast.target) && is_read(ir, cast.source) && !ir.has(cast.source, effects::reads_var);
  use(is_view ? "view" : "cast");
  put("::<", cast.target, '>');
  separated("(", 1, ")", [&](std::size_t /*index*/) {
    if (is_view) {
      write_borrowed(cast.source, true);
    } else {
      write_object_argument(cast.source);
    }
  });
}

inline void translator::write_cast_result(checked_cast cast, bool lends) {
  write_cast_option(cast, lends);
  fill(".ok_or(`Error`::new())");
}

inline void translator::write_cast_chain(checked_cast cast, bool lends) {
  if (ir.is<bubble>(cast.fallback))
    return send_bubble_on(type::none, [&](prec /*level*/) { write_cast_result(cast, lends); });
  write_cast_option(cast);
  put(".unwrap_or_else(|| ", cast.fallback, ')');
}

}  // namespace tempest::rust
