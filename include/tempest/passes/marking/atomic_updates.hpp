// Marks the stores that a target with threads must make in one step, so that no update of a module's variable is lost.
//
//     count = count + 1;   =>   atomically { count = count + 1; }
//
// A target holds a lock while it works out the value, or works it out again if another thread got in first. So the
// value must have none of the effects `Refused`. The steps of a `for_` are left alone, unless `InSteps`
// says that the target spells an update as an expression.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include <tempest/ir/shapes.hpp>
#include <tempest/passes/marking/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest {

/// Whether it stores in a module's variable a value that reads that variable and has none of the effects `refused`.
inline bool is_atomic_update(store const& ir, assign update, effects refused) {
  return ir[update.variable].role == role::variable && !ir.has(update.value, refused) &&
         reads_variable(ir, update.value, update.variable);
}

namespace detail {

inline ref mark_atomic_updates(store& ir, ref node, effects refused, bool in_steps) {
  if (!ir.has(node, effects::writes | effects::closes) || !ir.has(node, effects::statement | effects::closes)) {
    return node;
  }
  auto const mark = [&](ref part) { return mark_atomic_updates(ir, part, refused, in_steps); };
  std::span<ref const> const steps = ir[ir.is<for_>(node) && !in_steps ? ir.as<for_>(node).steps : list::none];
  node = map_children(ir, node, [&](ref part) {
    bool const is_step = std::ranges::find(steps, part) != steps.end();
    return is_step ? map_children(ir, part, mark) : mark(part);
  });
  if (!ir.is<assign>(node) || !is_atomic_update(ir, ir.as<assign>(node), refused)) return node;
  auto const [variable, value] = ir.as<assign>(node);
  return ir.add(atomic_update{variable, value}, type::void_, ir.position_of(node));
}

}  // namespace detail

/// No shared pass knows its kind, so it follows them all, as in `run_after<ownership,
/// atomic_updates<effects::writes>>`.
template <effects Refused, bool InSteps = false>
struct atomic_updates : pass {
  static constexpr std::string_view tag = "atomic_updates";
  using needs = set<named>;
  using adds = set<atomic_update>;
  using keeps = set<form>;

  static void run(lowering<atomic_updates>& make) {
    rewrite_bodies(make.ir, search::for_effects(effects::writes | effects::closes), [&](symbol /*owner*/, ref body) {
      return detail::mark_atomic_updates(make.ir, body, Refused, InSteps);
    });
  }
};

}  // namespace tempest
