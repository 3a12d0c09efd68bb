// What the JavaScript translator accepts.
#pragma once

#include <tempest/backends/js/passes/admissions.hpp>
#include <tempest/backends/js/passes/freezing.hpp>
#include <tempest/backends/js/passes/hashed_members.hpp>
#include <tempest/backends/js/passes/instance_reads.hpp>
#include <tempest/backends/js/passes/null_attempts.hpp>
#include <tempest/backends/js/passes/number_model.hpp>
#include <tempest/backends/js/passes/quick_accesses.hpp>
#include <tempest/backends/js/passes/setters.hpp>
#include <tempest/backends/js/passes/temporaries.hpp>
#include <tempest/backends/js/passes/type_hints.hpp>
#include <tempest/backends/js/tables/naming.hpp>
#include <tempest/backends/js/tables/optional_forms.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/evident_conversions.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::js {

inline constexpr core_kinds lookalikes[] = {
    int32_and_indices[0] | core_kinds_of({type_kind::float64}),
    core_kinds_of(
        {type_kind::list, type_kind::listed, type_kind::list_builder, type_kind::queue, type_kind::string_builder}),
    core_kinds_of({type_kind::map, type_kind::mapped, type_kind::map_builder}),
};

/// The kinds and facts of both languages.
struct dialect : with<plain, local_function, switch_, case_, do_while, for_, for_range, labelled, try_, coroutine,
                      yield, await, evident, attempt, step_past, quick_read, quick_store, frozen, cast,
                      annotated_lambda, bracketed, checked_item, decidable_tests, connections_resolved, pruned,
                      cheap_failures, counted_loops, statement_form, named> {};

/// The dialect, with the passes that both languages run.
template <flavour Flavour>
using common_profile =
    with<dialect, run_after<prune, host_protocols, guards<guarding>, admissions>, generator_functions, defaults,
         exposing, invariants, fill_loops, hot_code,
         run_before<tempest::naming, wide_integers<numbers>, tested_attempts<can_attempt>, null_attempts, temporaries>,
         run_after<tempest::naming, hashed_members, setters, freezing, quick_accesses,
                   evident_conversions<flow_analysis>, type_hints<Flavour>>>;

struct profile : with<common_profile<flavour::javascript>, run_before<temporaries, instance_reads>> {
  static constexpr target_rules rules{
      .id = "js",
      .runs_type_errors = true,
      .host_extensions = ".js",
      .naming = js::naming,
      .lookalikes = js::lookalikes,
      .own = js::own,
  };
};

}  // namespace tempest::js
