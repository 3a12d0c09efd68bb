// For `naming`: notes what stands between each loop and the jumps to it, which decides whether its label is written.
#pragma once

#include <tempest/ir/fallible.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::detail {

/// The innermost loop round a point, and what else is round the point within that loop.
struct way_to_loop {
  symbol label = symbol::none;
  bool has_switch = false, has_block = false;
};

inline void mark_distant_label(store& ir, ref jump, way_to_loop way) {
  symbol const label = field<"label", break_, continue_>(ir, jump);
  trait_set& traits = ir[label].traits;
  if (label != way.label) return traits.insert(trait::beyond_loop);
  if (way.has_switch && ir.is<break_>(jump)) traits.insert(trait::beyond_switch);
  if (way.has_block) traits.insert(trait::beyond_block);
}

inline void mark_distant_labels(store& ir, ref node, way_to_loop way, id_marks<symbol>& loops) {
  if (!ir.has(node, effects::jumps | effects::closes)) return;
  if (ir.is<break_, continue_>(node)) {
    if (loops.contains(field<"label", break_, continue_>(ir, node))) mark_distant_label(ir, node, way);
    return;
  }
  if (is_loop(ir, node)) {
    way = {field<"label", loop_kinds>(ir, node)};
    loops.insert(way.label);
  }
  way.has_switch = way.has_switch || ir.is<switch_>(node);
  way.has_block = way.has_block || is_jump_barrier(ir, node);
  ir.for_children(node, [&](ref child) { mark_distant_labels(ir, child, way, loops); });
}

inline void mark_distant_labels(store& ir) {
  id_marks<symbol> loops;
  for_declarations(ir, [&](symbol owner) { mark_distant_labels(ir, ir.definition_of(owner).body, {}, loops); });
}

}  // namespace tempest::detail
