// What the F# translator accepts.
#pragma once

#include <tempest/backends/dotnet/passes/added_accessors.hpp>
#include <tempest/backends/dotnet/passes/counted_lists.hpp>
#include <tempest/backends/dotnet/passes/plain_operators.hpp>
#include <tempest/backends/dotnet/passes/visible_top_levels.hpp>
#include <tempest/backends/dotnet/tables/operations.hpp>
#include <tempest/backends/dotnet/tables/optional_forms.hpp>
#include <tempest/backends/fsharp/passes/derivations.hpp>
#include <tempest/backends/fsharp/passes/first_values.hpp>
#include <tempest/backends/fsharp/passes/found_values.hpp>
#include <tempest/backends/fsharp/passes/late_lambdas.hpp>
#include <tempest/backends/fsharp/passes/namespaces.hpp>
#include <tempest/backends/fsharp/passes/patterns.hpp>
#include <tempest/backends/fsharp/passes/recursion.hpp>
#include <tempest/backends/fsharp/passes/top_levels.hpp>
#include <tempest/backends/fsharp/tables/naming.hpp>
#include <tempest/backends/fsharp/tables/optionals.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/lower/exits.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::fsharp {

/// `recursion` leaves nothing for `tail_calls` to do, and `exits` nothing for the standard passes that remove jumps.
struct profile : with<without<plain, break_, continue_>, local_function, switch_, case_, for_range, try_, match_,
                      match_arm, any_pattern, bind_pattern, record_pattern, some_pattern, succeeds,
                      dotnet::counted_list, decidable_tests, identified_functions, connections_resolved, cheap_failures,
                      pruned, invariants, captures_in_cells, finite_generics, plain_bounds, short_functions,
                      expression_lambdas, named, null_twinning, exposing, local_uses, run_after<tail_calls, recursion>,
                      run_before<null_twinning, dotnet::added_accessors, exits, top_levels>,
                      run_after<prune, host_protocols, guards<guard_rules{}>>,
                      run_after<null_twinning, eta_expansion<differs_from_its_type>, late_lambdas, patterns,
                                tested_attempts<dotnet::has_nullable_attempt>, dotnet::plain_operators>,
                      run_after<local_uses, first_values, found_values, namespaces, derivations, dotnet::counted_lists,
                                dotnet::visible_top_levels>> {
  static constexpr target_rules rules{
      .id = "fsharp",
      // Indentation has meaning, and the printer's is bounded. Each jump may add to it.
      .limits = {.depth = 40, .else_ifs = 200, .items = 500, .exits = 64},
      .host_extensions = ".fs",
      .instances = {.needs_supertype_arguments = true},
      .naming = fsharp::naming,
      .lookalikes = int32_and_indices,
      .own = dotnet::own_forms_with(is_key),
  };
};

}  // namespace tempest::fsharp
