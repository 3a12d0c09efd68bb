// How Rust holds values, for `ownership`.
#pragma once

#include <cstddef>

#include <tempest/backends/rust/tables/operations.hpp>
#include <tempest/backends/rust/tables/representation.hpp>
#include <tempest/pipeline/ownership_rules.hpp>

namespace tempest::rust {

/// By the operand's letter in its row. A function that is not a `lambda` is kept by the closure that adapts it.
inline bool keeps_operand(op id, std::size_t index) {
  char const letter = operand_letters[index_of(id)][index];
  return letter == '\0' || letter == 't' || letter == 'e' || letter == 'f' || letter == 'g';
}

inline ref whole_of(store const& ir, ref node, symbol owner) {
  switch (ir.kind_id(node)) {
    case id_of<string_literal>: return node;
    case id_of<get>: {
      // The `self` of a trait's method is not a handle.
      bool const is_receiver = ir[ir.as<get>(node).variable].role == role::receiver;
      return is_receiver && ir[ir[owner].owner].role == role::interface ? ref::none : node;
    }
    case id_of<get_field>: {
      get_field const read = ir.as<get_field>(node);
      return is_at_hand(ir, read, ir.enclosing(owner, role::library)) ? read.object : ref::none;
    }
    case id_of<non_null>: return ir.as<non_null>(node).value;
    case id_of<downcast>: return narrows_in_place(ir, node) ? ir.as<downcast>(node).value : ref::none;
    case id_of<operation>: {
      auto const [id, operands] = ir.as<operation>(node);
      return gives_slice(id) || id == op::list_get || gives_part(id) ? ir[operands].front() : ref::none;
    }
    default: return ref::none;
  }
}

/// Whether it gives a `String`.
inline bool gives_unshared(store const& ir, ref node) {
  return ir.is<concat>(node) || (ir.is<operation>(node) && gives_buffer(ir.as<operation>(node).id));
}

/// Whether the runtime has a `Local` twin of this type.
constexpr bool has_local_form(type_kind kind) {
  return kind == type_kind::string_builder || kind == type_kind::bit_vector || kind == type_kind::list_builder ||
         kind == type_kind::map_builder || kind == type_kind::queue || kind == type_kind::bytes_builder;
}

inline constexpr ownership_rules owning{
    .lends = lending::unless_kept,
    .is_copied = is_copy,
    .keeps_operand = keeps_operand,
    .whole_of = whole_of,
    .gives_unshared = gives_unshared,
    .confines = {.called_closures = false, .maps_and_copies = true, .generators = true, .is_exclusive = true},
    .has_one_thread_form = has_local_form,
    .holds_objects_inline = true,
};

}  // namespace tempest::rust
