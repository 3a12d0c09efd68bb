// What an operation does with its first operand, its subject, and with a function that it is given.
#pragma once

#include <tempest/ir/store.hpp>

namespace tempest {

/// Whether its last operand is a function that it calls and does not keep.
constexpr bool takes_callback(op id) {
  return (id >= op::list_map && id <= op::list_sorted) || id == op::list_builder_sort || id == op::map_to_list_with ||
         id == op::map_for_each;
}

/// Whether its callback's first parameter is the total so far, which the operation has no more use for.
constexpr bool folds_items(op id) { return id == op::list_reduce || id == op::list_reduce_from; }

/// Whether its subject is a generator.
constexpr bool drives_generator(op id) {
  return id == op::generator_next || id == op::generator_next_safe || id == op::generator_done ||
         id == op::generator_close;
}

constexpr bool accesses_cell(op id) { return id == op::cell_get || id == op::cell_set; }

constexpr bool is_string_builder_operation(op id) {
  return id >= op::string_builder_new && id <= op::string_builder_to_string;
}

/// Whether it uses a builder, cell or generator where that is, and keeps no reference to it.
constexpr bool works_in_place(op id) {
  id = general_op(id);
  return accesses_cell(id) || (id >= op::string_builder_new && id <= op::list_builder_splice) ||
         (id >= op::map_length && id <= op::map_builder_clear) || drives_generator(id);
}

/// Whether it changes the builder or generator that is its subject.
constexpr bool changes_subject(op id) {
  using enum op;
  id = general_op(id);
  return (id >= string_builder_append && id <= string_builder_append_between) || id == string_builder_clear ||
         (id >= list_builder_add && id <= list_builder_splice) || (id >= map_builder_set && id <= map_builder_clear) ||
         (drives_generator(id) && id != generator_done);
}

/// Whether it gives all that a builder holds, and so need not copy from a builder that is not used again.
constexpr bool gives_contents(op id) {
  return id == op::list_to_list || id == op::map_to_map || id == op::string_builder_to_string;
}

inline bool is_generator_type(store const& ir, type of) {
  return ir[of].kind == type_kind::generator || ir[of].kind == type_kind::safe_generator;
}

/// Its first operand, or none. A safe generator is not converted to be driven.
inline ref subject_of(store const& ir, operation node) {
  ref const first = ir[node.operands].empty() ? ref::none : ir[node.operands].front();
  bool const is_widened = drives_generator(node.id) && ir.is<upcast>(first) &&
                          ir[ir.type_of(ir.as<upcast>(first).value)].kind == type_kind::safe_generator;
  return is_widened ? ir.as<upcast>(first).value : first;
}

/// The `lambda` that the node calls and does not keep, if it is an operation with such an operand, or none.
inline ref callback_of(store const& ir, ref node) {
  if (!ir.is<operation>(node) || !takes_callback(ir.as<operation>(node).id)) return ref::none;
  ref const last = ir[ir.as<operation>(node).operands].back();
  return ir.is<lambda>(last) ? last : ref::none;
}

}  // namespace tempest
