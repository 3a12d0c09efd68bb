// Builders, cells and generators that stay in their function, and so are plain locals with no lock.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/analysis/idioms.hpp>
#include <tempest/backends/rust/print/translator.hpp>

namespace tempest::rust {

/// An operation on a plain local, where its usual row does not do.
struct plain_row {
  op id;
  std::string_view pattern;
  std::string_view trait = {};  ///< The runtime's trait that has the method.
};

inline constexpr plain_row plain_rows[] = {
    {op::string_builder_append_code_point, "$.p0.push_code_point$($1$)", "StringExt"},
    {op::string_builder_append_between, "$.p0.push_str(`string`::slice$($b1$,$2$,$3$))"},
    {op::string_builder_end, "$.p0.len()"},
    {op::string_builder_clear, "$.p0.clear()"},
    {op::string_builder_to_string, "$.p0.clone()"},
    {op::list_builder_add, "$.p0.push$($1$)"},
    {op::list_builder_insert, "$.p0.insert_at$($1$,$2$)", "VecExt"},
    {op::list_builder_add_all, "$.p0.add_all$($b1$)", "VecExt"},
    {op::list_builder_insert_all, "$.p0.insert_all$($b1$,$2$)", "VecExt"},
    {op::list_builder_set, "$.p0.set$($1$,$2$)", "VecExt"},
    {op::list_builder_remove_last, "$.p0.remove_last()", "VecExt"},
    {op::list_builder_clear, "$.p0.clear()"},
    {op::list_builder_reverse, "$.p0.reverse()"},
    {op::list_builder_sort, "$.p0.sort_with$($f1$)", "VecExt"},
    {op::list_builder_splice, "$.p0.splice_at$($1$,$2$,$b3$)", "VecExt"},
    {op::generator_next_safe, "$.p0.resume_safe()"},
};

/// The same for the local's last use, which gives its contents away.
inline constexpr plain_row final_rows[] = {
    {op::string_builder_to_string, "$.p0"},
    {op::map_to_map, "$.p0.into_map()"},
};

/// The same for an item that `is_running_total`.
inline constexpr plain_row total_rows[] = {{op::list_builder_add, "$.p0.add_last$($1$)", "VecExt"}};

/// The same for an operation that makes a value of a type that stays on its thread.
inline constexpr plain_row local_rows[] = {
    {op::string_builder_new, "`LocalStringBuilder`::default()"},
    {op::list_builder_new, "`LocalListBuilder`::<$T>::default()"},
    {op::list_to_builder, "`LocalListBuilder`::new(`list`::to_vec$($b0$).into())"},
    {op::map_builder_new, "`LocalMapBuilder`::<$T, $U>::new()"},
    {op::map_to_builder, "$.p0.to_local_builder()"},
    {op::queue_new, "`LocalQueue`::<$T>::new()"},
    {op::bit_vector_new, "`LocalBitVector`::new$($0$)"},
};

inline bool translator::local_creation(ref node, prec needed) {
  auto const [id, operands] = ir.as<operation>(node);
  auto const* const row = std::ranges::find(local_rows, id, &plain_row::id);
  return row != std::end(local_rows) && (spell(spell::pattern(row->pattern), ir[operands], node, needed), true);
}

inline bool translator::is_plain(ref node) const {
  return is_read(ir, node) && locals_.at(variable_read_by(ir, node)).is_plain;
}

inline void translator::plain_value(ref value) {
  type const of = ir.type_of(value);
  if (is_generator_type(ir, of)) return driven_value(value);
  auto const [id, operands] = ir.as<operation>(value);
  bool const is_word = ir[of].kind == type_kind::cell && is_scalar(ir.types.argument(of));
  fill(id == op::string_builder_new ? "`String`::new()"
       : id == op::list_builder_new ? "`Vec`::<$T>::new()"
       : id == op::list_to_builder  ? "`list`::to_vec$($b0$)"
       : id == op::map_builder_new  ? "`Table`::<$T, $U>::new()"
       : id == op::map_to_builder   ? "$.p0.to_table()"
       : id == op::cell_new         ? (is_word ? "`cell`::Cell::new($t0)" : "`LocalCell`::new($t0)")
       : is_word                    ? "`cell`::Cell::<$T>::default()"
                                    : "`LocalCell`::<$T>::empty()",
       ir[operands], value);
}

/// Writes the statement if it declares a confined local.
inline bool translator::confined_statement(ref step) {
  if (!ir.is<let>(step)) return false;
  auto const [variable, value] = ir.as<let>(step);
  if (!ir[variable].is(trait::confined) || (part_of(ir, variable) == module_part::tests && !scope_->is_in_tests))
    return false;
  put(ir[variable].is(trait::changed) ? "let mut " : "let ", variable);
  ref const source = is_operation(ir, value, op::list_to_builder) ? subject_of(ir, ir.as<operation>(value)) : ref::none;
  if (ir.is<list_literal>(source)) {
    auto const first_items = ir[ir.as<list_literal>(source).items];
    fill(": `Vec`<");
    put(ir.types.argument(ir[variable].type), "> = ");
    separated("vec![", first_items.size(), "]", [&](std::size_t place) { expression(first_items[place]); });
  } else {
    put(" = ");
    plain_value(value);
  }
  locals_[variable] = {.is_plain = true};
  line(';');
  return true;
}

/// Writes a counted loop that only adds one same item to a plain list, which Clippy would refuse.
inline bool translator::repeated_addition(ref loop) {
  if (!ir.is<for_range>(loop)) return false;
  auto const range = ir.as<for_range>(loop);
  ref const step = sole_part(ir, body_of_loop(ir, loop));
  if (!is_operation(ir, step, op::list_builder_add) || !ir[range.variable].is(trait::unread)) return false;
  auto const operands = ir[ir.as<operation>(step).operands];
  bool const are_limits_plain = !ir.has(range.from, effects::writes) && !ir.has(range.limit, effects::writes);
  if (!is_plain(operands[0]) || !is_simple(ir, operands[1]) || !are_limits_plain) return false;
  receiver(operands[0]);
  put(".extend((", bound{range.from, prec::bitwise}, "..");
  is_evident(range.from) ? expression(range.limit, prec::bitwise) : typed(range.limit, prec::bitwise);
  return put(").map(|_| ", operands[1], "));"), true;
}

inline void translator::plain_append(std::span<ref const> operands) {
  if (ir.is<concat>(operands[1])) {
    scope_->import_methods("StringExt");
    return receiver(operands[0]), put(".push_fmt("), raw_concat(operands[1], "format_args!("), put(')');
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
inline bool translator::plain_operation(ref node, prec needed) {
  auto const [id, list] = ir.as<operation>(node);
  auto const operands = ir[list];
  auto const by_row_of = [&](std::span<plain_row const> rows, op wanted) {
    auto const row = std::ranges::find(rows, wanted, &plain_row::id);
    if (row == rows.end()) return false;
    if (!row->trait.empty()) scope_->import_methods(row->trait);
    return spell(spell::pattern(row->pattern), operands, node, needed), true;
  };
  if (id == op::string_builder_append) return plain_append(operands), true;
  if (id == op::list_builder_add && is_running_total(ir, operands[1])) return by_row_of(total_rows, id);
  if (id == op::list_to_list && is_moved(operands.front()))
    return open_list(ir.type_of(node), false), receiver(operands.front()), put(')'), true;
  return (is_moved(operands.front()) && by_row_of(final_rows, id)) || by_row_of(plain_rows, id);
}

inline bool translator::gives_steps(ref node) const {
  return ir.is<call>(node) && ir[ir.as<call>(node).callee].is(trait::makes_generator);
}

/// A generator, for a local or a parameter that only drives it.
inline void translator::driven_value(ref value) {
  gives_steps(value) ? attempt(value) : fill("`Cursor`::new$($0$)", value);
}

}  // namespace tempest::rust
