// The symbols and types that a node or a declaration names by itself, for every kind alike.
#pragma once

#include <tempest/ir/symbol_map.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

/// Calls `visit(field_sort, word index)` for each field of a kind, with its place among the node's words.
template <class Visit>
void for_field_words(kind_info const& kind, Visit&& visit) {
  for (word field = 0, index = 0; field < kind.field_count; ++field) {
    visit(kind.fields[field], index);
    index += takes_two_words(kind.fields[field]) ? 2U : 1U;
  }
}

/// Calls `on_symbol(symbol)` and `on_type(type)` for what the node's own fields hold, and `on_type` for its type.
/// The symbols are declared there if the kind `binds`.
template <class OnSymbol, class OnType>
void for_mentions(store const& ir, ref node, OnSymbol&& on_symbol, OnType&& on_type) {
  on_type(ir.type_of(node));
  kind_info const& kind = ir.kind_of(node);
  for (word left = kind.mentions; left != 0; left &= left - 1) {
    auto const index = static_cast<word>(std::countr_zero(left));
    word const field = ir.word_at(node, index);
    if (field == 0) continue;
    bool const is_list = (kind.plurals >> index & 1U) != 0;
    if ((kind.typings >> index & 1U) != 0) {
      type const lone{field};
      for (type const item : is_list ? ir[types{field}] : std::span(&lone, 1)) on_type(item);
    } else {
      symbol const lone{field};
      for (symbol const item : is_list ? ir[symbols{field}] : std::span(&lone, 1)) on_symbol(item);
    }
  }
}

/// Calls `visit(symbol)` for each symbol among the node's own fields.
template <class Visit>
void for_symbols(store const& ir, ref node, Visit&& visit) {
  for_mentions(ir, node, visit, [](type /*unused*/) {});
}

/// Calls `visit(type)` for a declaration's type, its supertypes, what it throws and the bounds of its type parameters.
template <class Visit>
void for_signature_types(store const& ir, symbol id, Visit&& visit) {
  visit(ir[id].type);
  if (!has_definition(ir[id].role)) return;
  definition const& defined = ir.definition_of(id);
  for (type const above : ir[defined.supertypes]) visit(above);
  if (present(defined.throws)) visit(defined.throws);
  for (symbol const parameter : ir[defined.type_parameters]) {
    for (type const bound : ir[ir.definition_of(parameter).supertypes]) visit(bound);
  }
}

/// Whether it is a type without arguments that core declares, so that no declaration is within it.
constexpr bool is_basic(type of) { return of <= last_basic_type; }

// Half of all nodes are one of these two, so a walk that looks at everything deals with them before it recurses.

/// Whether it is a `get` that mentions nothing but its variable.
inline bool is_basic_read(store const& ir, ref node) { return ir.is<get>(node) && is_basic(ir.type_of(node)); }
/// Whether it is an Int32 or String literal, which mentions no declaration.
inline bool is_common_literal(store const& ir, ref node) { return ir.is<int32_literal, string_literal>(node); }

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
