// Builders, cells and generators that stay in their function, and so are plain locals with no lock.
#pragma once

#include <algorithm>
#include <span>

#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// Writes the operation by its row among these, if it has one.
inline bool translator::try_row(std::span<plain_row const> rows, ref node, prec needed) {
  auto const [id, operands] = ir.as<operation>(node);
  auto const row = std::ranges::find(rows, id, &plain_row::id);
  if (row == rows.end()) return false;
  if (!row->trait.empty()) scope_.import_methods(row->trait);
  spell(spell::pattern(row->pattern), ir[operands], node, needed);
  return true;
}

inline bool translator::is_plain(ref node) const {
  return is_read(ir, node) && locals_.at(variable_read_by(ir, node)).is_plain;
}

inline void translator::write_plain_value(ref value) {
  type const of = ir.type_of(value);
  if (is_generator_type(ir, of)) return write_driven_value(value);
  bool const is_word = ir[of].kind == type_kind::cell && is_scalar(ir.types.argument(of));
  if (!is_word || !try_row(plain_scalar_rows, value, prec::lowest)) try_row(plain_value_rows, value, prec::lowest);
}

/// Writes the statement if it declares a confined local. `next` is the statement after it.
inline bool translator::try_confined_let(ref step, ref next) {
  if (!ir.is<let>(step)) return false;
  auto const [variable, value] = ir.as<let>(step);
  if (!ir[variable].is(trait::confined) || (part_of(ir, variable) == module_part::tests && !scope_.is_in_tests))
    return false;
  put(ir[variable].is(trait::changed) ? "let mut " : "let ", variable);
  ref const source = is_operation(ir, value, op::list_to_builder) ? subject_of(ir, ir.as<operation>(value)) : ref::none;
  if (ir.is<list_literal>(source)) {
    auto const first_items = ir[ir.as<list_literal>(source).items];
    fill(": `Vec`<");
    put(ir.types.argument(ir[variable].type), "> = ");
    separated("vec![", first_items.size(), "]", [&](std::size_t place) { expression(first_items[place]); });
  } else if (ir[variable].is(presized)) {
    fill(" = `Vec`::<$T>::with_capacity(`list`::room_for(", {}, value);
    put(ir.as<for_range>(next).limit, "))");
  } else {
    put(" = ");
    write_plain_value(value);
  }
  locals_[variable] = {.is_plain = true};
  line(';');
  return true;
}

/// Writes a counted loop that only adds one same item to a plain list, which Clippy would refuse.
inline bool translator::try_repeated_addition(ref loop) {
  if (!ir.is<for_range>(loop)) return false;
  auto const range = ir.as<for_range>(loop);
  ref const step = sole_part(ir, body_of_loop(ir, loop));
  if (!is_operation(ir, step, op::list_builder_add) || !ir[range.variable].is(trait::unread)) return false;
  auto const operands = ir[ir.as<operation>(step).operands];
  bool const are_limits_plain = !ir.has(range.from, effects::writes) && !ir.has(range.limit, effects::writes);
  if (!is_plain(operands[0]) || !is_simple(ir, operands[1]) || !are_limits_plain) return false;
  receiver(operands[0]);
  put(".extend((");
  write_range(range);
  put(").map(|_| ", operands[1], "));");
  return true;
}

inline void translator::write_plain_append(std::span<ref const> operands) {
  if (ir.is<concat>(operands[1])) {
    scope_.import_methods("StringExt");
    receiver(operands[0]);
    put(".push_fmt(");
    write_format(operands[1], "format_args!(");
    return put(')');
  }
  std::string_view const text = ir.is<string_literal>(operands[1]) ? ir[ir.as<string_literal>(operands[1]).value] : "";
  auto const starts_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(text, starts_letter) != 1) return fill("$.p0.push_str$($b1$)", operands);
  string_style letter = lang.strings;
  letter.quote = '\'';
  receiver(operands[0]);
  put(".push(", in_quotes(text, letter), ')');
}

/// Writes an operation on a plain local, unless its usual row does.
inline bool translator::try_plain_operation(ref node, prec needed) {
  auto const [id, list] = ir.as<operation>(node);
  auto const operands = ir[list];
  if (id == op::string_builder_append) {
    write_plain_append(operands);
    return true;
  }
  if (id == op::list_builder_add && ir[variable_read_by(ir, operands[1])].is(running_total))
    return try_row(total_rows, node, needed);
  if (id == op::list_to_list && is_moved(operands.front())) {
    open_list(ir.type_of(node), false);
    receiver(operands.front());
    put(')');
    return true;
  }
  return (is_moved(operands.front()) && try_row(final_rows, node, needed)) || try_row(plain_rows, node, needed);
}

inline bool translator::gives_steps(ref node) const {
  return ir.is<call>(node) && ir[ir.as<call>(node).callee].is(trait::makes_generator);
}

/// A generator, for a local or a parameter that only drives it.
inline void translator::write_driven_value(ref value) {
  if (gives_steps(value)) {
    write_attempt(value);
  } else {
    fill("`Cursor`::new$($0$)", value);
  }
}

}  // namespace tempest::rust
