// How long a reference to an expression's value stays good, and which variable it borrows from.
//
// `shape.corners[0]` is a part of `shape.corners`, which is a part of `shape`. A target says which expressions it
// spells as parts. What may replace a part is the same for every target.
#pragma once

#include <cstdint>

#include <tempest/ir/shapes.hpp>

namespace tempest {

/// Gives the node that `node` is a part or a view of; `node` itself if it names storage of its own, as a variable does;
/// or none if it is a temporary. The node stands in the body of `owner`.
using whole_finder = ref (*)(store const& ir, ref node, symbol owner);

/// The `whole_finder` of a target that can refer to any variable, field or item.
inline ref whole_of_part(store const& ir, ref node, symbol /*owner*/) {
  if (is_read(ir, node)) return node;
  if (ir.is<get_field>(node)) return ir.as<get_field>(node).object;
  if (ir.is<non_null>(node)) return ir.as<non_null>(node).value;
  if (!ir.is<operation>(node)) return ref::none;
  switch (general_op(ir.as<operation>(node).id)) {
    case op::list_get:
    case op::cell_get:
    case op::pair_key:
    case op::pair_value:
    case op::value_result_value: return ir[ir.as<operation>(node).operands].front();
    default: return ref::none;
  }
}

enum class lifespan : std::uint8_t {
  changing,   ///< It lies in mutable state, so any call may replace it.
  temporary,  ///< It lies in a value that nothing names.
  statement,  ///< It lies in a mutable local.
  scope,      ///< It lasts as long as its root is in scope.
};

struct loan {
  lifespan lasts;
  ref root;  ///< The outermost whole: a read of a variable, other storage or a temporary.
};

/// Whether other code can put another value in the place of this part of `whole`.
inline bool may_be_replaced(store const& ir, ref part, ref whole) {
  if (ir.is<get_field>(part)) return ir[ir.as<get_field>(part).field].is(flags::mutable_);
  if (is_operation(ir, part, op::promise_builder_promise) || !ir.is<operation>(part)) return false;
  type_kind const holder = ir[ir.type_of(whole)].kind;
  return holder == type_kind::parameter || (is_core(holder) && about(holder).is_mutable);
}

inline loan loan_of(store const& ir, ref node, whole_finder whole_of, symbol owner = symbol::none) {
  while (true) {
    ref const whole = whole_of(ir, node, owner);
    if (!present(whole)) return {lifespan::temporary, node};
    if (may_be_replaced(ir, node, whole)) return {lifespan::changing, node};
    if (whole == node) break;
    node = whole;
  }
  declaration const& variable = ir[variable_read_by(ir, node)];
  if (!variable.is(flags::mutable_)) return {lifespan::scope, node};
  return {variable.role == role::variable ? lifespan::changing : lifespan::statement, node};
}

}  // namespace tempest
