// Statements that hold no others.
#pragma once

#include <tempest/backends/rust/print/translator.hpp>
#include <tempest/ir/fallible.hpp>

namespace tempest::rust {

/// How a local holds the value of its `let`.
inline holding translator::holding_for(symbol variable, ref value) {
  if (ir[variable].is(trait::unshared)) return holding::buffer;
  if (!ir[variable].is(trait::borrowed)) return holding::place;
  holding const source = holding_of(value);
  return source == holding::text || source == holding::buffer ? holding::text : holding::reference;
}

inline void translator::write_bound_value(holding held, ref value) {
  switch (held) {
    case holding::place: return expression(value);
    case holding::buffer: return write_raw(value);
    case holding::text: return write_as_slice(value, prec::lowest);
    default: return write_borrowed(value, true);
  }
}

inline void translator::write(let node, ref /*at*/, prec /*needed*/) {
  auto const [variable, value] = node;
  if (ir[variable].role == role::variable) return put(variable, ".set(", value, ')');
  holding const held = holding_for(variable, value);
  put(is_reassigned(variable) ? "let mut " : "let ", variable);
  if (held == holding::place && !is_evident(value)) put(": ", ir[variable].type);
  if (present(value)) {
    put(" = ");
    write_bound_value(held, value);
  }
  locals_[variable] = {held};
}

inline void translator::write(assign node, ref at, prec needed) {
  if (ir[node.variable].role == role::variable) return put(node.variable, ".set(", node.value, ')');
  if (auto const infix = constant_infix_of(node.value)) {
    auto const operands = ir[ir.as<operation>(node.value).operands];
    if (is_read_of(ir, operands[0], node.variable)) return put(node.variable, ' ', infix->text, "= ", operands[1]);
  }
  // Rust evaluates the right side of `+=` first.
  if (ir.has(node.value, effects::assigns)) return put(node.variable, " = ", node.value);
  body_writer::write(node, at, needed);
}

inline void translator::write(from_old_value node, ref /*at*/, prec /*needed*/) {
  function_.may_repeat = true;
  put('|', node.old, "| ", node.value);
  function_.may_repeat = false;
}

inline void translator::write(set_field node, ref /*at*/, prec /*needed*/) {
  receiver(node.object);
  if (is_direct(node.field)) {
    put(".0.", ir.spelling(node.field), ".set(");
  } else {
    put('.', member_name(node.field, role::setter), '(');
  }
  write_across_nulls(node.value, ir[node.field].type, bindings_of(ir, ir.type_of(node.object)));
  put(')');
}

/// The new object.
inline void translator::write(construct node, ref /*at*/, prec /*needed*/) {
  symbol const nominal = ir[owner_].owner;
  std::vector<symbol> const fields = fields_of(ir, nominal);
  bool const has_marker = !phantoms_of(nominal).empty();
  bool const is_error = ir[nominal].is(flags::error), is_value = is_value_record(ir, nominal);
  std::string_view const closing = is_value ? "" : "))";
  put("Self");
  if (!is_value) {
    put('(');
    use(pointer_of(nominal));
    put("::new(", scope_.mention(nominal, inner_name));
  }
  if (fields.empty() && !has_marker && !is_error) return put(is_value ? " {}" : closing);
  auto const is_shorthand = [&](symbol const& field) {
    ref const value = ir[node.values][static_cast<std::size_t>(&field - fields.data())];
    return !ir[field].is(flags::mutable_) && is_read(ir, value) &&
           ir.spelled(variable_read_by(ir, value)) == ir.spelled(field) &&
           (is_moved(value) || is_copy(ir, ir[field].type));
  };
  if (!has_marker && !is_error && fields.size() <= 3 && std::ranges::all_of(fields, is_shorthand)) {
    for (symbol const& field : fields) put(&field == fields.data() ? " { " : ", ", ir.spelling(field));
    return put(" }", closing);
  }
  begin_block();
  for (std::size_t index = 0; index < fields.size(); ++index) {
    symbol const& field = fields[index];
    put(ir.spelling(field));
    if (!is_shorthand(field)) {
      put(": ");
      if (ir[field].is(flags::mutable_)) write_variable_holder(field);
      fill(ir[field].is(flags::mutable_) ? "::new($0)" : "$0", ir[node.values][index]);
    }
    line(',');
  }
  if (has_marker) {
    fill("_marker: `PhantomData`,");
    line();
  }
  if (is_error) {
    fill("_causes: `Causes`::default(),");
    line();
  }
  end_block();
  put(closing);
}

/// The function's result, which is none for Void.
inline void translator::write_returned(ref value) {
  bool const is_constructor = ir[owner_].role == role::constructor && function_.result == ir[ir[owner_].owner].type;
  if (function_.bubbles && present(value) && is_fallible(ir, value) && !present(function_.guard)) {
    type const error = error_of(ir, value);
    write_attempt(value, error == function_.error ? prec::lowest : prec::primary);
    return write_error_mapping(error, function_.error);
  }
  if (auto const cast = cast_of(value); cast && is_plain_bubble(ir, cast->fallback) && !present(function_.guard)) {
    write_cast_result(*cast);
    return write_error_mapping(type::none, function_.error);
  }
  if (function_.bubbles) fill("`Ok`(");
  if (present(value)) {
    expression(value);
  } else {
    put(is_constructor ? names.receiver : "()");
  }
  if (function_.bubbles) put(')');
}

inline void translator::write(return_ node, ref /*at*/, prec needed) {
  auto const guard = bracket(prec::lambda, needed);
  put("return");
  if (is_operation(ir, node.value, op::empty) && !function_.bubbles) return;
  if (present(node.value) || function_.bubbles || function_.result != type::void_) {
    put(' ');
    write_returned(node.value);
  }
}

inline void translator::write(panic node, ref /*at*/, prec /*needed*/) {
  put("panic!(",
      in_quotes(present(node.message) ? ir[node.message] : "panic", {.escapes = escape_form::braced, .doubled = "{}"}),
      ')');
}

/// A whole line, or nothing.
inline void translator::write_simple_statement(ref node) {
  if (ir.is<thread_bound>(node)) return;
  if (ir.is<let>(node)) {
    auto const [variable, value] = ir.as<let>(node);
    if (ir[variable].role == role::variable && (!present(value) || is_inlined(variable))) return;
    symbol const source = is_read(ir, value) ? variable_read_by(ir, value) : variable;
    bool const is_renaming =
        source != variable && ir[source].role != role::receiver && ir.spelled(source) == ir.spelled(variable);
    if (is_renaming && !is_reassigned(source) && !is_reassigned(variable) &&
        (is_copy(ir, ir[source].type) || is_moved(value)))
      return;
    if (part_of(ir, variable) == module_part::tests) {
      if (scope_.site.is_guest) return;
      bool const was_in_tests = std::exchange(scope_.is_in_tests, true);
      if (!was_in_tests) line("#[cfg(test)]");
      line(node, ';');
      scope_.is_in_tests = was_in_tests;
      return;
    }
  }
  type const of = ir.type_of(node);
  if (ir.is<construct>(node)) {
    put("let ", names.receiver, " = ");
  } else if (of != type::void_ && of != type::never && !ir.is<call, call_method, call_value, new_, panic>(node) &&
             !is_fallible(ir, node)) {
    if (is_constant(ir, node) || is_operation(ir, node, op::empty)) return;
    put("let _ = ");
    if (holding_of(node) == holding::value) {
      write_typed(node);
    } else {
      write_borrowed(node);
    }
    return line(';');
  }
  line(node, ';');
}

}  // namespace tempest::rust
