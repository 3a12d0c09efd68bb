// Finds the locals whose first value is that of the statement after their `let`, so that F# can join the two.
//
//     var n; if (c) { n = 1 } else { n = 2 }      `n` starts with the next:   let n = if c then 1 else 2
#pragma once

#include <algorithm>
#include <span>

#include <tempest/backends/fsharp/passes/kinds.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::fsharp {

struct first_values : pass {
  static constexpr std::string_view tag = "fsharp_first_values";
  using keeps = set<form>;

  static void run(lowering<first_values>& make) {
    store& ir = make.ir;
    // How many more assignments of each local are those of its first value. The walk meets a block before them.
    id_map<symbol, word> first_assignments;
    auto const visit = [&](ref node) {
      if (ir.is<block>(node)) mark_block(ir, ir[ir.as<block>(node).statements], first_assignments);
      symbol const assigned = ir.is<assign>(node) ? ir.as<assign>(node).variable : symbol::none;
      if (!ir[assigned].is(starts_with_next)) return;
      if (first_assignments[assigned] == 0) return ir[assigned].traits.insert(is_reassigned);
      --first_assignments[assigned];
    };
    for_declarations(ir, [&](symbol owner) {
      walk(ir, ir.definition_of(owner).body, search::for_effects(effects::assigns | effects::closes), visit);
    });
  }

 private:
  static void mark_block(store& ir, std::span<ref const> steps, id_map<symbol, word>& first_assignments) {
    for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
      if (!ir.is<let>(steps[index])) continue;
      auto const [local, value] = ir.as<let>(steps[index]);
      if (present(value) || ir[local].role == role::variable) continue;
      word count = 0;
      if (!ends_by_assigning(ir, steps[index + 1], local, count) || count == 0) continue;
      if (count_mentions(ir, steps[index + 1], local) != count) continue;
      ir[local].traits.insert(starts_with_next);
      first_assignments[local] = count;
    }
  }

  static word count_mentions(store const& ir, ref statement, symbol local) {
    word count = 0;
    walk(ir, statement, search::everything(), [&](ref node) { count += local_used_by(ir, node) == local ? 1U : 0U; });
    return count;
  }

  /// Whether each way through the statement that completes ends by assigning the local. It adds those to `count`.
  static bool ends_by_assigning(store const& ir, ref node, symbol local, word& count) {
    if (!present(node)) return false;
    if (ir.type_of(node) == type::never) return true;
    if (ir.is<assign>(node)) {
      ++count;
      return ir.as<assign>(node).variable == local;
    }
    auto const assigns = [&](ref part) { return ends_by_assigning(ir, part, local, count); };
    if (ir.is<block>(node)) {
      auto const steps = ir[ir.as<block>(node).statements];
      return !steps.empty() && assigns(steps.back());
    }
    if (ir.is<try_>(node)) return assigns(ir.as<try_>(node).body) && assigns(ir.as<try_>(node).handler);
    if (ir.is<if_>(node)) return assigns(ir.as<if_>(node).then) && assigns(ir.as<if_>(node).otherwise);
    if (ir.is<case_, match_arm>(node)) return assigns(field<"body", case_, match_arm>(ir, node));
    if (ir.is<match_>(node)) return std::ranges::all_of(ir[ir.as<match_>(node).arms], assigns);
    return ir.is<switch_>(node) && std::ranges::all_of(ir[ir.as<switch_>(node).cases], assigns) &&
           assigns(ir.as<switch_>(node).otherwise);
  }
};

}  // namespace tempest::fsharp
