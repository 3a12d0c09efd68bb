// For a target with generators of its own: makes a state machine of each one that nests beyond the target's limits.
// `split` cannot move a statement that pauses into another function, and a state machine has no nest round a pause.
//
//     for (...) { for (...) { ... twenty deep ... yield x; } }
//  => return generator(fn { while (true) switch (state) { ... } });
#pragma once

#include <algorithm>

#include <tempest/passes/lower/coroutines/chosen_bodies.hpp>

namespace tempest {

struct deep_generators : pass {
  static constexpr std::string_view tag = "deep_generators";
  using forbids = coroutines::forbids;
  using adds = coroutines::adds;

  static void run(lowering<deep_generators>& make) {
    detail::make_machines_where<coroutine>(
        make, [&](ref generator) { return reaches_limits(make.ir, generator, {}, make.rules.limits); });
  }

 private:
  /// `outer` is the nest round `node`. It counts as `split` will once expressions have become statements.
  static bool reaches_limits(store const& ir, ref node, size_limits outer, size_limits const& limits) {
    if (ir.is<lambda>(node) || !ir.has(node, effects::statement)) return false;
    if (is_loop(ir, node) || ir.is<labelled>(node)) ++outer.loop_depth;
    if (ir.is<or_else>(node)) outer.loop_depth += 2;
    if (is_loop(ir, node) || ir.is<labelled, or_else, if_, switch_, and_, or_, coalesce>(node)) ++outer.depth;
    auto const reaches = [](word size, word limit) { return limit != 0 && size >= limit; };
    bool found = reaches(outer.loop_depth, limits.loop_depth) || reaches(outer.depth, limits.depth) ||
                 reaches(outer.else_ifs, limits.else_ifs);
    ir.for_children(node, [&](ref child) {
      size_limits nest = outer;
      if (is_next_link(ir, node, child)) {
        --nest.depth;
        ++nest.else_ifs;
      }
      found = found || reaches_limits(ir, child, nest, limits);
    });
    return found;
  }

  /// Whether `child` is an `else if`. One whose condition holds a statement must nest instead.
  static bool is_next_link(store const& ir, ref node, ref child) {
    return ir.is<if_>(node) && ir.as<if_>(node).otherwise == child && ir.is<if_>(child) &&
           !ir.has(ir.as<if_>(child).condition, effects::statement);
  }
};

}  // namespace tempest
