// For `lifting`: gathers into objects the variables that would otherwise be passed on one by one.
#pragma once

#include <algorithm>

#include <tempest/passes/legalise/split/frames.hpp>
#include <tempest/passes/lower/lifting/plan.hpp>

namespace tempest::detail {

/// Whether a value of this type can lead to no closure.
inline bool is_plain_data(store const& ir, type of) {
  using enum type_kind;
  type_kind const kind = ir[of].kind;
  bool const may_run_code = kind == generator || kind == safe_generator || kind == promise || kind == promise_builder;
  if (of == type::any || may_run_code || kind == nominal || kind == parameter || kind == function) return false;
  return std::ranges::all_of(ir.types.arguments(of), [&](type each) { return is_plain_data(ir, each); });
}

/// Whether running the body makes a function value.
inline bool makes_closures(store const& ir, ref body, lifting_plan const& plan) {
  std::size_t lambdas = 0;
  walk(ir, body, search::for_kinds<lambda>(), [&](ref node) { lambdas += ir.is<lambda>(node) ? 1U : 0U; });
  return lambdas > plan.functions().size() || std::ranges::any_of(plan.functions(), &lifting_plan::function::is_value);
}

/// `body` with what its local functions capture in frames. A closure may capture a frame, so where there are any, a
/// variable that could lead to one stays out: it would make a cycle. A frame is not generic, so open types stay out
/// too.
inline ref with_shared_variables(frame_spiller& frames, store const& ir, symbol owner, ref body,
                                 lifting_plan const& plan) {
  bool const risks_cycles = makes_closures(ir, body, plan);
  for (lifting_plan::function const& local : plan.functions()) {
    for (symbol const id : plan.captured_by(local)) {
      if (ir[id].role != role::local && ir[id].role != role::parameter) continue;
      if (ir[ir[id].type].is_open == 0 && (!risks_cycles || is_plain_data(ir, ir[id].type))) frames.choose(id);
    }
  }
  return frames.spill(owner, body);
}

}  // namespace tempest::detail
