// What the JavaScript translator accepts.
#pragma once

#include <tempest/backends/js/passes/instance_reads.hpp>
#include <tempest/backends/js/passes/number_model.hpp>
#include <tempest/backends/js/tables/naming.hpp>
#include <tempest/passes/optimise/generator_functions.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::js {

inline constexpr core_kinds lookalikes[] = {
    int32_and_indices[0] | core_kinds_of({type_kind::float64}),
    core_kinds_of(
        {type_kind::list, type_kind::listed, type_kind::list_builder, type_kind::queue, type_kind::string_builder}),
    core_kinds_of({type_kind::map, type_kind::mapped, type_kind::map_builder}),
};

struct profile
    : with<plain, local_function, switch_, case_, do_while, for_, for_range, labelled, try_, coroutine, yield, await,
           decidable_tests, connections_resolved, pruned, cheap_failures, counted_loops, statement_form, named,
           generator_functions, fill_loops, hot_code, run_before<tempest::naming, instance_reads, wide_integers<numbers>>> {
  static constexpr target_rules rules{
      .id = "js",
      .runs_type_errors = true,
      .host_extensions = ".js",
      .naming = js::naming,
      .lookalikes = js::lookalikes,
  };
};

/// One translator writes both: types go in JSDoc comments, or in the code.
enum class flavour : std::uint8_t { javascript, typescript };

constexpr std::string_view target_id(flavour kind) { return kind == flavour::typescript ? "ts" : "js"; }

}  // namespace tempest::js
