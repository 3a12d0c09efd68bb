// What the C# translator accepts.
#pragma once

#include <tempest/backends/csharp/passes/body_forms.hpp>
#include <tempest/backends/csharp/passes/concrete_fields.hpp>
#include <tempest/backends/csharp/passes/default_bodies.hpp>
#include <tempest/backends/csharp/passes/iterators.hpp>
#include <tempest/backends/csharp/passes/long_top_levels.hpp>
#include <tempest/backends/csharp/passes/patterns.hpp>
#include <tempest/backends/csharp/passes/setter_values.hpp>
#include <tempest/backends/csharp/passes/temporaries.hpp>
#include <tempest/backends/csharp/passes/type_parameter_names.hpp>
#include <tempest/backends/csharp/tables/naming.hpp>
#include <tempest/backends/csharp/tables/optionals.hpp>
#include <tempest/backends/csharp/tables/records.hpp>
#include <tempest/backends/dotnet/passes/added_accessors.hpp>
#include <tempest/backends/dotnet/passes/counted_lists.hpp>
#include <tempest/backends/dotnet/passes/visible_top_levels.hpp>
#include <tempest/backends/dotnet/tables/operations.hpp>
#include <tempest/backends/dotnet/tables/optional_forms.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/legalise/deep_generators.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/evident_conversions.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::csharp {

struct profile
    : with<plain, local_function, switch_, case_, do_while, for_, try_, goto_, landing, coroutine, yield,
           decidable_tests, identified_functions, connections_resolved, cheap_failures, pruned, finite_generics,
           plain_bounds, statement_form, within_limits, named, direct_generators, top_locals, invariants,
           run_after<awaits, iterators, deep_generators>, is_as, succeeds, evident, start_iterator, opaque, overflowing,
           atomic_sum, or_bubble, dotnet::counted_list, null_twinning, exposing, local_uses,
           run_after<prune, host_protocols, guards<guard_rules{}>>,
           run_after<null_twinning, eta_expansion<converts_optionals>, tested_attempts<dotnet::has_nullable_attempt>,
                     patterns, evident_conversions<null_analysis>, temporaries>,
           run_before<tempest::naming, dotnet::added_accessors, concrete_fields, setter_values>,
           run_after<tempest::naming, default_bodies, type_parameter_names>,
           run_after<local_uses, long_top_levels, body_forms, dotnet::counted_lists, dotnet::visible_top_levels>> {
  static constexpr target_rules rules{
      .id = "csharp",
      // A method may have 65,534 locals, and the compiler recurses over nested statements.
      .limits = {.locals = 20000, .depth = 200, .else_ifs = 200, .items = 500},
      .host_extensions = ".cs",
      .instances = {.needs_supertype_arguments = true},
      .naming = csharp::naming,
      .lookalikes = int32_and_indices,
      .own = dotnet::own_forms_with(is_key),
  };
};

}  // namespace tempest::csharp
