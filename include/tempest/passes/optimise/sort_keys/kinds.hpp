// The node kind that `sort_keys` leaves.
#pragma once

#include <string_view>
#include <utility>

#include <tempest/ir/factory.hpp>

namespace tempest {

/// A `list_sorted` or a `list_builder_sort`, as `id` says, that orders the items by a key.
struct keyed_sort {
  static constexpr std::string_view tag = "keyed_sort";
  static constexpr word extension = 30;
  static constexpr effects does = effects::unknown;
  op id;
  ref items;
  ref key;  ///< A `lambda` that gives an item's Int32, Int64 or String.
  truth descends;
  truth subtracts;  ///< If so, the order is that of the keys' differences, which wrap.

  /// The sort with a function that compares two items' keys.
  static ref meaning(store& ir, ref node) {
    auto const sort = ir.as<keyed_sort>(node);
    factory make(ir);
    make.at = ir.position_of(node);
    type const item = ir.types.argument(ir.type_of(sort.key)), key_type = ir[ir.type_of(sort.key)].result;
    symbol const key_of = make.fresh("key", ir.type_of(sort.key));
    symbol const first = make.fresh("first", item, flags::none, role::parameter);
    symbol const second = make.fresh("second", item, flags::none, role::parameter);
    ref left = make(call_value{make.read(key_of), ir.sequence({make.read(first)})}, key_type);
    ref right = make(call_value{make.read(key_of), ir.sequence({make.read(second)})}, key_type);
    if (sort.descends == truth::yes) std::swap(left, right);
    op const comparison = sort.subtracts == truth::yes ? op::int32_sub : comparison_of(key_type);
    ref const body =
        make.statements({make.bind(key_of, sort.key), make.give(make.apply(comparison, {left, right}, type::int32))});
    type const inputs[] = {item, item};
    ref const compare =
        make(lambda{ir.sequence({first, second}), body}, ir.types.function(ir.types.sequence(inputs), type::int32));
    return make.apply(sort.id, {sort.items, compare}, ir.type_of(node));
  }

  /// The operation that compares keys of this type.
  static constexpr op comparison_of(type key_type) {
    if (key_type == type::string) return op::string_compare;
    return key_type == type::int64 ? op::int64_compare : op::int32_compare;
  }
};

}  // namespace tempest
