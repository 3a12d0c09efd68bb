// Gives a new list builder its first items at once.
//
//     let all = new ListBuilder(); all.add(a); all.add(b);
//  => let all = [a, b].toListBuilder();
#pragma once

#include <span>
#include <vector>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::detail {

/// The item, if all that `step` does is add one to `builder` without reading that.
inline ref item_added_by(store const& ir, ref step, symbol builder) {
  if (!is_operation(ir, step, op::list_builder_add)) return ref::none;
  auto const operands = ir[ir.as<operation>(step).operands];
  return is_read_of(ir, operands[0], builder) && !reads_variable(ir, operands[1], builder) ? operands[1] : ref::none;
}

/// The items that `steps` begin by adding to `builder`. Unless `limit` is zero, there are no more than that.
inline std::vector<ref> first_items_of(store const& ir, symbol builder, std::span<ref const> steps, word limit) {
  std::vector<ref> items;
  for (ref const step : steps) {
    ref const item = item_added_by(ir, step, builder);
    if (!present(item) || (limit != 0 && items.size() == limit)) break;
    items.push_back(item);
  }
  return items;
}

/// Takes the `let` of an empty builder.
inline ref with_first_items(node_factory& make, ref binding, std::span<ref const> items) {
  store& ir = make.ir;
  symbol const builder = ir.as<let>(binding).variable;
  type const list_type = ir.types.core(type_kind::list, ir[ir[builder].type].arguments);
  make.at = ir.position_of(binding);
  ref const literal = make(list_literal{ir.sequence(items)}, list_type);
  return make.bind(builder, make.apply(op::list_to_builder, {literal}, ir[builder].type));
}

}  // namespace tempest::detail
