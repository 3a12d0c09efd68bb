// Decides which sealed interfaces are `sealed` in Java: those that have cases, all of which are written beside them.
//
//     sealed interface Rule {}   class Everyone extends Rule {}
//  => sealed interface Rule permits Everyone {}
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/backends/java/passes/kinds.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::java {

/// The cases that name it among their bases. One that also extends a subtype of it names only that.
inline std::vector<symbol> permitted_subtypes(store const& ir, class_planner& planner, symbol sealed) {
  std::vector<symbol> found;
  for (symbol const each : planner.cases.of(sealed)) {
    bool const has_one_base = ir[ir.definition_of(each).supertypes].size() == 1;
    auto const is_it = [&](type base) { return ir[base].declared == sealed; };
    if (has_one_base || std::ranges::any_of(planner.plan_of(each).bases, is_it)) found.push_back(each);
  }
  return found;
}

struct sealed_types : pass {
  static constexpr std::string_view tag = "java_sealed_types";
  using keeps = set<form>;

  static void run(lowering<sealed_types>& make) {
    store& ir = make.ir;
    sum_cases cases(ir);
    for_declarations(ir, [&](symbol id) {
      if (!ir[id].is(flags::sealed)) return;
      // The product cannot name a class of the tests, and a class of host code need not be final.
      auto const is_beside = [&](symbol each) {
        return part_of(ir, each) == part_of(ir, id) && !ir[each].is(flags::connected);
      };
      if (!cases.of(id).empty() && std::ranges::all_of(cases.of(id), is_beside)) ir[id].traits.insert(is_sealed);
    });
  }
};

}  // namespace tempest::java
