// Small questions about the form of a node, which passes and printers both ask.
#pragma once

#include <algorithm>

#include <tempest/ir/accessors.hpp>
#include <tempest/ir/traversal.hpp>

namespace tempest {

using conversion_kinds = set<upcast, downcast, some, non_null>;
using loop_kinds = set<while_, do_while, for_, for_range, for_each>;

/// What a conversion converts.
inline ref converted_value(store const& ir, ref conversion) { return field<"value", conversion_kinds>(ir, conversion); }

inline bool is_constant(store const& ir, ref node) {
  return ir.is<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal, null_literal>(node);
}

inline bool is_boolean(store const& ir, ref node, bool value) {
  return ir.is<boolean_literal>(node) && (ir.as<boolean_literal>(node).value == truth::yes) == value;
}

inline bool is_operation(store const& ir, ref node, op id) {
  return ir.is<operation>(node) && ir.as<operation>(node).id == id;
}

/// The claims of an operation, or none for another node.
inline claims claims_of(store const& ir, ref node) {
  return ir.is<operation>(node) ? claims_of(ir.as<operation>(node).id) : claims::none;
}

inline bool has_claim(store const& ir, ref node, claims wanted) { return implies(claims_of(ir, node), wanted); }

/// Whether it is the operation `general`, or an unchecked form of that.
inline bool is_form_of(store const& ir, ref node, op general) {
  return ir.is<operation>(node) && general_op(ir.as<operation>(node).id) == general;
}

/// The loose value that a wrap takes, or none for another node.
inline ref wrapped_value(store const& ir, ref node) {
  if (!ir.is<operation>(node) || !is_wrap(general_op(ir.as<operation>(node).id))) return ref::none;
  return ir[ir.as<operation>(node).operands].front();
}

inline bool is_int32_literal(store const& ir, ref node, std::int32_t value) {
  return ir.is<int32_literal>(node) && ir.as<int32_literal>(node).value == value;
}

inline bool is_read(store const& ir, ref node) { return ir.is<get, move_>(node); }

/// None unless this very node reads a variable.
inline symbol variable_read_by(store const& ir, ref node) {
  return is_read(ir, node) ? field<"variable", get, move_>(ir, node) : symbol::none;
}

inline bool is_read_of(store const& ir, ref node, symbol variable) {
  return is_read(ir, node) && field<"variable", get, move_>(ir, node) == variable;
}

/// Whether the node, or any within it, reads the variable.
inline bool reads_variable(store const& ir, ref node, symbol variable) {
  bool found = false;
  walk(ir, node, search::everything(), [&](ref part) { found = found || is_read_of(ir, part, variable); });
  return found;
}

inline bool is_closure(store const& ir, ref node) { return ir.is<lambda, capturing>(node); }

/// Takes a closure that `ownership` has marked.
inline capturing closure_of(store const& ir, ref node) {
  return ir.is<capturing>(node) ? ir.as<capturing>(node) : capturing{list::none, node};
}

/// Whether it is a variable or a constant, which costs nothing to evaluate twice.
inline bool is_atom(store const& ir, ref node) { return is_read(ir, node) || is_constant(ir, node); }

/// An atom, perhaps converted.
inline bool is_simple(store const& ir, ref node) {
  while (ir.is<upcast, some, non_null>(node)) node = converted_value(ir, node);
  return is_atom(ir, node);
}

/// Without its conversions, which do nothing in a dynamically typed target.
inline ref unconverted(store const& ir, ref node) {
  while (ir.is<upcast, downcast, some, non_null, evident>(node))
    node = field<"value", conversion_kinds, evident>(ir, node);
  return node;
}

/// The value of a conversion's operand, whether or not that is marked as `evident`.
inline ref unmarked(store const& ir, ref operand) {
  return ir.is<evident>(operand) ? ir.as<evident>(operand).value : operand;
}

/// False only if the node holds no `is_as` and no `succeeds`. It takes constant time.
inline bool may_hold_binding_test(store const& ir, ref node) {
  return search::for_kinds<is_as, succeeds>().may_match(ir, node);
}

inline bool is_loop(store const& ir, ref node) { return ir.is<while_, do_while, for_, for_range, for_each>(node); }

/// What a block holds, if that is one node that declares nothing; else the node itself.
inline ref sole_part(store const& ir, ref node) {
  while (ir.is<block>(node)) {
    auto const [statements, value] = ir.as<block>(node);
    if (ir[statements].size() + (present(value) ? 1 : 0) != 1) break;
    ref const only = present(value) ? value : ir[statements].front();
    if (ir.is<let, local_function>(only)) break;
    node = only;
  }
  return node;
}

/// The symbol in a node's first field: a variable, a callee or a label.
inline symbol first_symbol(store const& ir, ref node) { return symbol{ir.word_at(node, 0)}; }

/// The local value or local function that this very node reads, assigns or calls, or none.
inline symbol local_used_by(store const& ir, ref node) {
  if (!ir.is<get, move_, assign, call, function_ref, partial_call>(node)) return symbol::none;
  symbol const used = first_symbol(ir, node);
  return is_local_value(ir[used].role) || ir[used].role == role::local_function ? used : symbol::none;
}

/// Calls `visit(symbol)` for each variable, parameter or local function that this very node declares.
template <class Visit>
void for_bindings(store const& ir, ref node, Visit&& visit) {
  if (ir.is<let, local_function, bind_pattern, is_as, succeeds>(node)) {
    visit(first_symbol(ir, node));
  } else if (ir.is<for_range, for_each>(node)) {
    visit(field<"variable", for_range, for_each>(ir, node));
  } else if (ir.is<lambda>(node)) {
    for (symbol const parameter : ir[ir.as<lambda>(node).parameters]) visit(parameter);
  }
}

inline ref body_of_loop(store const& ir, ref loop) { return field<"body", loop_kinds>(ir, loop); }

/// A loop of any kind with another label and body.
inline ref rebuild_loop(store& ir, ref loop, symbol label, ref body) {
  return with_field<"body", loop_kinds>(ir, with_field<"label", loop_kinds>(ir, loop, label), body);
}

/// How many `Jumps` to `label` are in `node`.
template <class... Jumps>
word count_jumps(store const& ir, ref node, symbol label) {
  word count = 0;
  if (!present(label)) return count;
  walk(ir, node, search::for_effects(effects::jumps),
       [&](ref part) { count += ir.is<Jumps...>(part) && first_symbol(ir, part) == label ? 1U : 0U; });
  return count;
}

}  // namespace tempest
