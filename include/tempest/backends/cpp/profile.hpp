// What the C++ translator accepts.
#pragma once

#include <tempest/backends/cpp/passes/attempts.hpp>
#include <tempest/backends/cpp/passes/copies.hpp>
#include <tempest/backends/cpp/passes/endless_records.hpp>
#include <tempest/backends/cpp/passes/kept_operands.hpp>
#include <tempest/backends/cpp/passes/list_views.hpp>
#include <tempest/backends/cpp/passes/members.hpp>
#include <tempest/backends/cpp/passes/module_namespaces.hpp>
#include <tempest/backends/cpp/passes/module_tags.hpp>
#include <tempest/backends/cpp/passes/old_values.hpp>
#include <tempest/backends/cpp/passes/parameter_copies.hpp>
#include <tempest/backends/cpp/passes/placement.hpp>
#include <tempest/backends/cpp/tables/naming.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/passes/marking/atomic_updates.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/marking/running_totals.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::cpp {

/// An update may be worked out again, and no lock is held over a call.
using lockable_updates = atomic_updates<effects::writes | effects::closes, true>;

struct profile
    : with<without<plain, coalesce>, switch_, case_, do_while, for_, for_range, try_, goto_, landing, decidable_tests,
           identified_functions, connections_resolved, cheap_failures, pruned, counted_loops, captures_in_cells,
           finite_generics, native_switches, statement_form, short_functions, named, direct_generators, top_locals,
           invariants, unchecked, ownership, move_, capturing, thread_bound, succeeds, atomic_update, old_value, copied,
           run_after<prune, host_protocols>, run_before<ownership, kept_operands>,
           run_before<naming, endless_records, parameter_copies, module_tags, tested_attempts<can_test>>,
           run_after<ownership, placement, members, running_totals, lockable_updates, old_values, copies, list_views,
                     module_namespaces>> {
  static constexpr target_rules rules{
      .id = "cpp",
      .switches_on_string = false,
      .unordered_operands = true,
      // Optimisers take more than linear time over a long function, and clang nests 256 brackets.
      .limits = {.nodes = 2000, .depth = 80, .else_ifs = 200, .items = 500},
      .host_extensions = ".hpp .cpp",
      .instances = {.needs_code = true, .nests_nulls = false},
      .naming = names,
      .lookalikes = int32_and_indices,
      .ownership = owning,
      .own = own,
  };
};

}  // namespace tempest::cpp
