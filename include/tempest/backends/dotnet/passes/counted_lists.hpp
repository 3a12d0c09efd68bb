// Finds the builders of sized numbers, enums or value records that a counted loop fills, as a decoder's do.
//
//     let items = new ListBuilder<Int16>(); for (i = 0; i < count; i++) { items.add(...) }; items.toList()
//  => let items = counted_list(count); ...
#pragma once

#include <algorithm>
#include <span>
#include <vector>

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

inline bool is_applied_to(store const& ir, ref node, op id, symbol builder) {
  if (!is_operation(ir, node, id)) return false;
  ref const subject = ir[ir.as<operation>(node).operands].front();
  return is_read_of(ir, ir.is<upcast>(subject) ? ir.as<upcast>(subject).value : subject, builder);
}

/// What a loop counts up to, if it starts at zero. Otherwise none.
inline ref limit_from_zero(store const& ir, ref step) {
  if (ir.is<for_range>(step)) {
    for_range const range = ir.as<for_range>(step);
    return is_int32_literal(ir, range.from, 0) ? range.limit : ref::none;
  }
  if (!ir.is<for_>(step)) return ref::none;
  for_ const loop = ir.as<for_>(step);
  if (!ir.is<let>(loop.start) || !is_operation(ir, loop.condition, op::int32_lt)) return ref::none;
  auto const [counter, from] = ir.as<let>(loop.start);
  ref const limit = ir[ir.as<operation>(loop.condition).operands].back();
  return is_int32_literal(ir, from, 0) && !is_read_of(ir, limit, counter) ? limit : ref::none;
}

/// The read of a local that says how often a loop adds to the builder, or none.
inline ref count_of_additions(store const& ir, ref loop, symbol builder) {
  ref const limit = limit_from_zero(ir, loop);
  if (!ir.is<get>(limit) || !is_local_value(ir[ir.as<get>(limit).variable].role)) return ref::none;
  bool adds = false;
  ir.for_children(body_of_loop(ir, loop),
                  [&](ref part) { adds = adds || is_applied_to(ir, part, op::list_builder_add, builder); });
  return adds ? limit : ref::none;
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
