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
  return ir.is<get>(node) && locals_.at(ir.as<get>(node).variable).is_plain;
}

/// The item, if all that `step` does is add one to `list` without reading that.
inline ref translator::added_item(ref step, symbol list) const {
  if (!is_operation(ir, step, op::list_builder_add)) return ref::none;
  auto const operands = ir[ir.as<operation>(step).operands];
  bool is_read = false;
  walk(ir, operands[1], search::everything(), [&](ref part) { is_read = is_read || is_read_of(ir, part, list); });
  return is_read_of(ir, operands[0], list) && !is_read ? operands[1] : ref::none;
}

inline void translator::plain_value(ref value) {
  type const of = ir.type_of(value);
  if (ir[of].kind == type_kind::generator || ir[of].kind == type_kind::safe_generator) return driven_value(value);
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

/// Writes the statement at `index` if it declares a confined local. A list takes the additions that follow too.
inline bool translator::confined_statement(std::span<ref const> steps, std::size_t& index) {
  if (!ir.is<let>(steps[index])) return false;
  auto const [variable, value] = ir.as<let>(steps[index]);
  if (!confinement_.is_confined(variable) || (part_of(ir, variable) == module_part::tests && !scope_->is_in_tests))
    return false;
  type const of = ir[variable].type;
  bool const is_generator = ir[of].kind == type_kind::generator || ir[of].kind == type_kind::safe_generator;
  if (is_generator && confinement_.changes(variable) == 0) return false;
  std::vector<ref> first_items;
  while (is_operation(ir, value, op::list_builder_new) && index + 1 < steps.size()) {
    ref const item = added_item(steps[index + 1], variable);
    if (!present(item)) break;
    first_items.push_back(item);
    ++index;
  }
  put(confinement_.changes(variable) > first_items.size() ? "let mut " : "let ", variable);
  if (first_items.empty()) {
    put(" = "), plain_value(value);
  } else {
    fill(": `Vec`<"), put(ir.types.argument(of), "> = ");
    separated("vec![", first_items.size(), "]", [&](std::size_t place) { expression(first_items[place]); });
  }
  locals_[variable] = {.is_plain = true};
  return line(';'), true;
}

/// Writes a counted loop that only adds one same item to a plain list, which Clippy would refuse.
inline bool translator::repeated_addition(ref loop) {
  if (!ir.is<for_range>(loop)) return false;
  auto const range = ir.as<for_range>(loop);
  ref const step = sole_part(ir, body_of_loop(ir, loop));
  if (!is_operation(ir, step, op::list_builder_add) || uses_.reads(range.variable) != 0) return false;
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
  if (id == op::list_to_list && is_movable(operands.front()))
    return open_list(ir.type_of(node), false), receiver(operands.front()), put(')'), true;
  return (is_movable(operands.front()) && by_row_of(final_rows, id)) || by_row_of(plain_rows, id);
}

inline bool translator::gives_steps(ref node) const {
  return ir.is<call>(node) && present(steppers_.creation_in(ir.as<call>(node).callee));
}

/// A generator, for a local or a parameter that only drives it.
inline void translator::driven_value(ref value) {
  gives_steps(value) ? attempt(value) : fill("`Cursor`::new$($0$)", value);
}

}  // namespace tempest::rust
