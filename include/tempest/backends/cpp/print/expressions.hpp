// C++'s literals, places and operations.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <tempest/backends/cpp/print/types.hpp>

namespace tempest::cpp {

// Values whose type the context fixes.

inline ref without_implicit_conversions(store const& ir, ref node) {
  while (converts_itself(ir, node)) node = converted_value(ir, node);
  return node;
}

inline void translator::write_fitted(ref node) {
  node = without_implicit_conversions(ir, node);
  if (ir.is<null_literal>(node)) return put("nullptr");
  if (is_closure(ir, node)) return write_stored_closure(node);
  write_callback(node, prec::lowest);
}

/// Like `write_fitted`, for a value that is being stored.
inline void translator::write_kept(ref node) {
  node = without_implicit_conversions(ir, node);
  if (ir.is<move_>(node)) return put("std::move(", node, ')');
  write_fitted(node);
}

// Literals.

inline void translator::write(int64_literal node, ref at, prec /*needed*/) {
  if (node.value.get() == std::numeric_limits<std::int64_t>::min()) return put("int64_t{INT64_MIN}");
  put("int64_t{");
  std::string const hex = as_written_in_hex(node.value.get(), ir.sources.text_from(ir.position_of(at)), lang.hex);
  if (hex.empty()) number(node.value.get());
  // Without a suffix, a literal such as 0x80000000 is unsigned, and stays positive after a minus.
  put(hex, hex.starts_with('-') ? "LL" : "");
  put('}');
}

inline void translator::write_quoted(std::string_view text) {
  text_.assign(1, '"');
  append_escaped(text_, text, text.find("?\?") == std::string_view::npos ? lang.strings : guarded_strings);
  put(text_ += '"');
}

inline void translator::write(string_literal node, ref /*at*/, prec /*needed*/) {
  std::string_view rest = ir[node.value];
  if (rest.size() <= longest_literal) {
    write_quoted(rest);
    return put("_s");
  }
  put("core::concat({", mark::open, mark::inward);
  while (!rest.empty()) {
    std::size_t size = std::min(rest.size(), longest_literal);
    while (size < rest.size() && utf8::is_continuation(rest[size])) ++size;
    write_quoted(rest.substr(0, size));
    rest.remove_prefix(size);
    put("_s");
    if (!rest.empty()) put(',', mark::gap);
  }
  put(mark::close, "})");
}

inline void translator::write(list_literal node, ref at, prec /*needed*/) {
  auto const all = ir[node.items];
  put("core::list<", ir.types.argument(ir.type_of(at)), '>');
  separated(
      "({", all.size(), "})", [&](std::size_t index) { write_fitted(all[index]); },
      ir.height_of(at) <= 2 ? mark::fill : mark::gap);
}

/// The runtime joins a plain literal or an Int without making a string of it.
inline void translator::write_piece(ref part) {
  if (is_operation(ir, part, op::int32_to_string)) return expression(ir[ir.as<operation>(part).operands].front());
  if (!ir.is<string_literal>(part)) return expression(part);
  std::string_view const text = ir[ir.as<string_literal>(part).value];
  if (text.size() > longest_literal || text.find('\0') != std::string_view::npos) return expression(part);
  write_quoted(text);
}

inline void translator::write(concat node, ref /*at*/, prec /*needed*/) {
  auto const parts = ir[node.parts];
  bool const is_new_string = parts.size() == 1 && ir.is<operation, call, call_method>(parts.front()) &&
                             !present(whole_of(ir, parts.front(), frame_.function));
  if (is_new_string) return expression(parts.front());
  separated("core::concat({", parts.size(), "})", [&](std::size_t index) { write_piece(parts[index]); }, mark::fill);
}

// Places.

inline void translator::write(get node, ref /*at*/, prec /*needed*/) {
  symbol const variable = node.variable;
  if (ir[variable].role == role::receiver) {
    if (!frame_.has_self) shares_itself.insert(scope.nominal());
    return put(frame_.has_self ? "self" : "core::share(this)");
  }
  if (ir[variable].role != role::variable) return put(ir[variable].is(indirect) ? "*" : "", ir.spelling(variable));
  if (ir[variable].is(compile_time)) return write_storage(variable);
  bool const is_foreign =
      ir.enclosing(variable, role::module) != scope.module() || ir[ir[variable].owner].is(flags::connected);
  if (is_foreign && has_accessor(ir, variable)) return put(variable, "()");
  write_storage(variable);
  put(".get()");
}

/// What stands before a member's name.
inline void translator::write_object(ref node, symbol member) {
  while (widens_object(ir, node)) node = converted_value(ir, node);
  if (is_receiver(ir, node)) {
    if (frame_.has_self) return put("self->");
    return put(ir[member].role == role::field ? "" : "this->");
  }
  if (!narrows_object(ir, node))
    return put(bound{node, prec::primary}, is_value_record(ir, ir.type_of(node)) ? "." : "->");
  put("core::view<");
  write_struct(ir.type_of(node));
  put(">(", converted_value(ir, node), ").");
}

inline void translator::write(get_field node, ref /*at*/, prec /*needed*/) {
  write_object(node.object, node.field);
  put(ir.spelling(node.field));
}

// Choices.

inline void translator::conditional(if_ node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::conditional, needed);
  auto const write_side = [&](ref own, ref other, prec level) {
    if (ir.is<null_literal>(own) && !ir.is<null_literal>(other)) return put("nullptr");
    // C++ finds no common type for a list and a builder.
    type_kind const kind = ir[ir.types.non_null(ir.type_of(own))].kind;
    if (kind == type_kind::listed || kind == type_kind::mapped) return put(ir.type_of(own), '(', own, ')');
    expression(own, level);
  };
  put(mark::open_chain, bound{node.condition, prec::or_}, mark::gap, "? ");
  write_side(node.then, node.otherwise, prec::or_);
  put(mark::gap, ": ");
  write_side(node.otherwise, node.then, prec::conditional);
  put(mark::close);
}

inline void translator::write(succeeds node, ref /*at*/, prec /*needed*/) {
  auto const [id, operands] = ir.as<operation>(node.value);
  put("const auto ", ir.spelling(node.variable), " = ");
  fill(attempt_pattern(id), ir[operands]);
}

// Operations.

inline void translator::operand(char letter, ref node, prec needed) {
  if (letter == 'k') return write_kept(node);
  if (letter == 'f') return write_callback(node, needed);
  expression(node, needed);
}

inline void translator::write(operation node, ref at, prec needed) {
  auto const operands = ir[node.operands];
  if (node.id == op::boolean_not && ir.is<is_null>(operands.front())) {
    return write_null_test(ir.as<is_null>(operands.front()).value, false, needed);
  }
  if (node.id == op::boolean_not && ir.is<is_type>(operands.front())) {
    return write_type_test(ir.as<is_type>(operands.front()), false, needed);
  }
  bool const cannot_fail = node.id == op::float64_div && ir.is<float64_literal>(operands.back()) &&
                           std::abs(ir.as<float64_literal>(operands.back()).value.get()) > 0;
  if (cannot_fail) node.id = op::float64_div_nonzero;
  uses_net = uses_net || node.id == op::http_send;
  if (is_optional(node.id)) import_for_host(include_for(group_of(node.id)));
  base::write(node, at, needed);
}

/// Of the handler that was opened last. No other name starts with `_`.
inline void translator::write_exception_name() { put("_thrown_", ir.spelling(frame_.caught)); }

inline void translator::write_cause(ref error, type result) {
  put("std::dynamic_pointer_cast<");
  write_struct(ir.types.non_null(result));
  put(">(");
  write_object(error, symbol::none);
  put("temper_cause)");
}

inline void translator::custom_operation(operation node, ref at, prec /*needed*/) {
  if (node.id == op::enum_case) return enum_case(at, "::");
  if (node.id == op::caught) {
    put("core::caught(");
    write_exception_name();
    return put(')');
  }
  auto const operands = ir[node.operands];
  ref const subject = operands.front();
  if (node.id == op::error_cause) return write_cause(subject, ir.type_of(at));
  bool const is_confined = ir[variable_read_by(ir, subject)].is(trait::confined);
  if (node.id == op::list_to_list) {
    return put(is_confined && ir.is<move_>(subject) ? "core::take_list(" : "core::to_list(", subject, ')');
  }
  put(bound{subject, prec::primary}, is_confined ? "" : "->value");
  if (node.id != op::cell_set) return;
  put(" = ");
  write_kept(operands.back());
}

}  // namespace tempest::cpp
