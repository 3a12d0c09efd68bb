// What the Rust translator accepts, and the passes that lead there.
#pragma once

#include <tempest/backends/rust/passes/access.hpp>
#include <tempest/backends/rust/passes/capacities.hpp>
#include <tempest/backends/rust/passes/declarations.hpp>
#include <tempest/backends/rust/passes/entries.hpp>
#include <tempest/backends/rust/passes/idioms.hpp>
#include <tempest/backends/rust/passes/late_strings.hpp>
#include <tempest/backends/rust/passes/layouts.hpp>
#include <tempest/backends/rust/passes/object_bounds.hpp>
#include <tempest/backends/rust/passes/patterns.hpp>
#include <tempest/backends/rust/passes/slices.hpp>
#include <tempest/backends/rust/passes/temporaries.hpp>
#include <tempest/backends/rust/passes/twins.hpp>
#include <tempest/backends/rust/tables/names.hpp>
#include <tempest/backends/rust/tables/optional_forms.hpp>
#include <tempest/backends/rust/tables/ownership.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/marking/atomic_updates.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/marking/running_totals.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::rust {

/// A function's parameters may be borrowed or converted, so as a value it always needs a closure.
inline bool needs_closure(store const& /*ir*/, ref /*reference*/) { return true; }

/// Rust has blocks, branches and labelled exits as expressions, so nothing is hoisted.
struct profile
    : with<plain, for_range, labelled, switch_, case_, or_else, identified_functions, connections_resolved, pruned,
           captures_in_cells, finite_generics, plain_bounds, short_lists, named, direct_generators, invariants,
           exposing, ownership, move_, capturing, thread_bound, atomic_update, rehold, guarded, from_old_value,
           in_range, arm_test, run_after<prune, host_protocols>, run_after<parameter_bounds, twins>,
           run_before<naming, eta_expansion<needs_closure, lambda_parameters::as_declared>, access, idioms, narrowing,
                      temporaries>,
           run_after<naming, declarations, entries, object_bounds, running_totals>,
           run_after<ownership, layouts, patterns, capacities, slices, late_strings, atomic_updates<unrepeatable>>> {
  static constexpr target_rules rules{.id = "rust",
                                      .limits = {.items = 500},
                                      .host_extensions = ".rs",
                                      .instances = {.needs_code = true, .needs_fields = true},
                                      .naming = names,
                                      .ownership = owning,
                                      .own = rust::own};
};

}  // namespace tempest::rust
