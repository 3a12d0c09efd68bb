// The symbols and types that a node or a declaration names by itself, for every kind alike.
#pragma once

#include <tempest/analysis/symbol_map.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Calls `visit(field_sort, word index)` for each field of a kind, with its place among the node's words.
template <class Visit>
void for_field_words(kind_info const& kind, Visit&& visit) {
  for (word field = 0, index = 0; field < kind.field_count; ++field) {
    visit(kind.fields[field], index);
    index += kind.fields[field] >= field_sort::int64 ? 2U : 1U;
  }
}

/// Calls `on_symbol(symbol)` and `on_type(type)` for what the node's own fields hold, and `on_type` for its type.
/// The symbols are declared there if the kind `binds`.
template <class OnSymbol, class OnType>
void for_mentions(store const& ir, ref node, OnSymbol&& on_symbol, OnType&& on_type) {
  on_type(ir.type_of(node));
  kind_info const& kind = ir.kind_of(node);
  if (kind.children == (1U << kind.words) - 1) return;
  for_field_words(kind, [&](field_sort sort, word index) {
    word const field = ir.word_at(node, index);
    if (field == 0) return;
    if (sort == field_sort::symbol) {
      on_symbol(symbol{field});
    } else if (sort == field_sort::symbols) {
      for (symbol const item : ir[symbols{field}]) on_symbol(item);
    } else if (sort == field_sort::type) {
      on_type(type{field});
    } else if (sort == field_sort::types) {
      for (type const item : ir[types{field}]) on_type(item);
    }
  });
}

/// Calls `visit(symbol)` for each symbol among the node's own fields.
template <class Visit>
void for_symbols(store const& ir, ref node, Visit&& visit) {
  for_mentions(ir, node, visit, [](type /*unused*/) {});
}

/// Calls `visit(type)` for a declaration's type, its supertypes and the bounds of its type parameters.
template <class Visit>
void for_signature_types(store const& ir, symbol id, Visit&& visit) {
  visit(ir[id].type);
  if (!has_definition(ir[id].role)) return;
  definition const& defined = ir.definition_of(id);
  for (type const above : ir[defined.supertypes]) visit(above);
  for (symbol const parameter : ir[defined.type_parameters]) {
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) visit(bound);
  }
}

/// Calls `visit(type_shape)` for `whole` and each type within it that is not yet among `seen`.
template <class Visit>
void for_new_types(store const& ir, type whole, id_marks<type>& seen, Visit&& visit) {
  if (!present(whole) || !seen.insert(whole)) return;
  type_shape const& shape = ir[whole];
  visit(shape);
  for (type const argument : ir[shape.arguments]) for_new_types(ir, argument, seen, visit);
  for_new_types(ir, shape.result, seen, visit);
}

}  // namespace tempest
