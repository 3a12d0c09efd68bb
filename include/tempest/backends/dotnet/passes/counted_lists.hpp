// Finds the builders of sized numbers, enums or value records that a counted loop fills, as a decoder's do.
//
//     let items = new ListBuilder<Int16>(); for (i = 0; i < count; i++) { items.add(...) }; items.toList()
//  => let items = counted_list(count); ...
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <tempest/analysis/counted_additions.hpp>
#include <tempest/backends/dotnet/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::dotnet {

namespace detail {

inline bool starts_builder_of_structs(store const& ir, ref step) {
  if (!ir.is<let>(step) || !is_operation(ir, ir.as<let>(step).value, op::list_builder_new)) return false;
  declaration const& local = ir[ir.as<let>(step).variable];
  type_shape const& item = ir[ir.types.argument(local.type)];
  bool const is_struct = contains(sized_number_kinds, item.kind) || ir[item.declared].is(flags::value | flags::enum_);
  return is_struct && local.role == role::local && !local.is(flags::mutable_);
}

inline bool is_only_filled_and_frozen(store const& ir, std::span<ref const> steps, symbol builder) {
  word reads = 0, fitting = 0;
  for (ref const step : steps) {
    if (ir.has(step, effects::closes) && reads_variable(ir, step, builder)) return false;
    walk(ir, step, search::everything(), [&](ref node) {
      if (is_read_of(ir, node, builder)) ++reads;
      if (is_applied_to(ir, node, op::list_builder_add, builder)) ++fitting;
      if (is_applied_to(ir, node, op::list_to_list, builder)) ++fitting;
    });
  }
  return reads == fitting;
}

inline ref with_counted_lists(node_factory& make, ref node) {
  store& ir = make.ir;
  auto const [statements, value] = ir.as<block>(node);
  auto const starts_builder = [&](ref step) { return starts_builder_of_structs(ir, step); };
  if (present(value) || std::ranges::none_of(ir[statements], starts_builder)) return node;
  std::vector<ref> steps(ir[statements].begin(), ir[statements].end());
  for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
    if (!starts_builder(steps[index])) continue;
    symbol const builder = ir.as<let>(steps[index]).variable;
    ref const count = count_of_additions(ir, steps[index + 1], builder);
    if (!present(count) || !is_only_filled_and_frozen(ir, std::span(steps).subspan(index), builder)) continue;
    ref const list = ir.add(counted_list{count}, ir[builder].type, ir.position_of(steps[index]));
    steps[index] = make.rebuild(steps[index], let{builder, list});
  }
  return make.rebuild(node, block{ir.sequence(steps)});
}

}  // namespace detail

/// It goes last, since no other pass knows its kind.
struct counted_lists : pass {
  static constexpr std::string_view tag = "dotnet_counted_lists";
  using adds = set<counted_list>;
  using keeps = set<form>;
  static constexpr bool only_optimises = true;

  static void run(lowering<counted_lists>& make) {
    search const loops = search::for_kinds<for_range, for_>();
    rewrite_bodies(make.ir, loops, [&](symbol /*owner*/, ref body) {
      return rewrite(make.ir, body, loops,
                     [&](ref node) { return make.ir.is<block>(node) ? detail::with_counted_lists(make, node) : node; });
    });
  }
};

}  // namespace tempest::dotnet
