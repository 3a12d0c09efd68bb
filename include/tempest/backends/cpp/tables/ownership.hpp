// Which operands C++ keeps, and which of its expressions are references, for `ownership` and `copies`.
#pragma once

#include <cstddef>
#include <string_view>

#include <tempest/backends/cpp/tables/operations.hpp>
#include <tempest/backends/cpp/tables/representation.hpp>
#include <tempest/ir/loans.hpp>
#include <tempest/pipeline/ownership_rules.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::cpp {

/// The letter that an operand has in its row, as `k` in `$k1`, or zero.
inline char letter_of_operand(op id, std::size_t index) {
  std::string_view const row = operation_table[index_of(id)].how.text;
  for (std::size_t at = row.find('$'); at != std::string_view::npos; at = row.find('$', at + 1)) {
    std::string_view rest = row.substr(at + 1);
    if (rest.starts_with('.')) rest.remove_prefix(1);
    if (rest.size() > 1 && ascii::is_lower(rest[0]) && rest[1] == static_cast<char>('0' + index)) return rest[0];
  }
  return '\0';
}

inline bool keeps_operand(op id, std::size_t index) {
  return letter_of_operand(id, index) == 'k' || (id == op::cell_set && index == 1);
}

/// A `whole_finder`. The receiver and a mutable variable of a module are read as copies.
inline ref whole_of(store const& ir, ref node, symbol owner) {
  if (is_read(ir, node)) {
    declaration const& variable = ir[variable_read_by(ir, node)];
    bool const is_copy =
        variable.role == role::receiver || (variable.role == role::variable && variable.is(flags::mutable_));
    return is_copy ? ref::none : node;
  }
  if (ir.is<get_field>(node)) {
    // A field is read through a view of its object, and not through a new pointer to that.
    ref object = ir.as<get_field>(node).object;
    if (ir.is<downcast>(object) && is_object(ir, ir.type_of(object))) object = converted_value(ir, object);
    return is_receiver(ir, object) ? node : object;
  }
  if (ir.is<some>(node)) return is_pointer(ir, ir.type_of(node)) ? converted_value(ir, node) : ref::none;
  if (ir.is<downcast>(node) && recasts_collection(ir, node)) return ref::none;
  if (ir.is<upcast, downcast>(node)) {
    ref const value = converted_value(ir, node);
    return has_one_form(ir, ir.type_of(value), ir.type_of(node)) ? value : ref::none;
  }
  if (is_operation(ir, node, op::map_get)) return ir[ir.as<operation>(node).operands].front();
  return whole_of_part(ir, node, owner);
}

inline constexpr ownership_rules owning{
    .lends = lending::always,
    .is_copied = is_scalar,
    .keeps_operand = keeps_operand,
    .whole_of = whole_of,
};

}  // namespace tempest::cpp
