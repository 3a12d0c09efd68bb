// Makes a node again, whatever its kind.
#pragma once

#include <tempest/ir/mentions.hpp>

namespace tempest {

/// A new node with the same fields and position, and this type.
inline ref remade_as(store& ir, ref node, type of) {
  return ir.add(ir.kind_of(node), ir.words_of(node), of, ir.position_of(node));
}

/// An equal node, whose effects take up the present role and flags of the symbols that it mentions.
inline ref remade(store& ir, ref node) { return remade_as(ir, node, ir.type_of(node)); }

/// `node` with its type, and each field that is a `symbol`, a `type` or `types`, replaced by what the function for that
/// sort gives. It is the same node if nothing changes.
template <class OnSymbol, class OnType, class OnTypes>
ref map_mentioned(store& ir, ref node, OnSymbol const& on_symbol, OnType const& on_type, OnTypes const& on_types) {
  node_words const before = ir.words_of(node);
  node_words after = before;
  for_field_words(ir.kind_of(node), [&](field_sort sort, word index) {
    word& held = after[index];
    if (held == 0) return;
    if (sort == field_sort::symbol) held = index_of(on_symbol(symbol{held}));
    if (sort == field_sort::type) held = index_of(on_type(type{held}));
    if (sort == field_sort::types) held = index_of(on_types(types{held}));
  });
  type const of = on_type(ir.type_of(node));
  return after == before && of == ir.type_of(node) ? node : ir.add(ir.kind_of(node), after, of, ir.position_of(node));
}

}  // namespace tempest
