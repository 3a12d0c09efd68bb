// Notes on each type what host code may do with it, since erasure later drops the supertypes that this follows from.
//
//     @auto("==") export sealed interface Rule    class Percent extends Rule
//  => both have `c.equality` "eq", and Percent has `c.case_in.Rule`
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/c/tables/companions.hpp>
#include <tempest/emit/self_operands.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::c {

struct host_views : pass {
  static constexpr std::string_view tag = "c_host_views";
  using keeps = set<form>;

  static void run(lowering<host_views>& make) {
    store& ir = make.ir;
    class_planner planner(ir);
    for_declarations(ir, [&](symbol id) {
      if (!is_nominal(ir[id].role) || part_of(ir, id) == module_part::tests) return;
      class_plan const plan = planner.plan_of(id);
      auto const note = [&](std::string_view key, symbol method) {
        if (compares_with_itself(ir, plan, method)) ir.add_attribute(id, key, ir.name_of(method));
      };
      note(equality_key, plan.equality);
      note(ordering_key, plan.ordering);
      if (!plan.cases.empty()) ir[id].traits.insert(has_cases);
      for (symbol const below : plan.cases) {
        if (part_of(ir, below) == module_part::product) ir.add_attribute(below, case_mark_key(ir, id), "yes");
      }
    });
  }
};

}  // namespace tempest::c
