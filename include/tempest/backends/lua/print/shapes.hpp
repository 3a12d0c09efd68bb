// Questions about nodes, on whose answers Lua's spelling depends.
#pragma once

#include <string_view>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::lua {

/// Whether it is a constant, a variable or a field of one.
inline bool is_repeatable(store const& ir, ref node) {
  node = unconverted(ir, node);
  if (ir.is<get_field>(node)) node = unconverted(ir, ir.as<get_field>(node).object);
  return is_atom(ir, node) && !ir.is<string_literal>(node);
}

/// Whether it is a read of a property that is written as `object._own_name or` the call of the getter.
inline bool reads_storage_first(store const& ir, ref node) {
  if (!ir.is<call_method>(node)) return false;
  return ir[ir.as<call_method>(node).member].is(tries_storage) && is_repeatable(ir, ir.as<call_method>(node).receiver);
}

/// Where a type keeps its members of this role.
constexpr std::string_view table_of_members(role kind) {
  return kind == role::method ? ".methods" : kind == role::getter ? ".get" : ".set";
}

/// What a wrap takes, or any other node itself.
inline ref without_wrap(store const& ir, ref node) {
  ref const loose = wrapped_value(ir, node);
  return present(loose) ? loose : node;
}

/// Whether it is an Int32 operation that is written with the arithmetic operators, which floats also have.
inline bool is_arithmetic(store const& ir, ref node) {
  if (!ir.is<operation>(node)) return false;
  auto const [id, operands] = ir.as<operation>(node);
  bool const needs_no_wrap = has_claim(id, claims::exact) || has_claim(id, claims::loose);
  switch (general_op(id)) {
    case op::int32_add:
    case op::int32_sub:
    case op::int32_neg:
    case op::int32_not: return true;
    case op::int32_mul: return needs_no_wrap;
    case op::int32_shl: return needs_no_wrap && ir.is<int32_literal>(ir[operands].back());
    default: return false;
  }
}

}  // namespace tempest::lua
