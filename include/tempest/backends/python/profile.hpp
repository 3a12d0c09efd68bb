// What the Python translator accepts.
#pragma once

#include <tempest/backends/python/passes/named_accesses.hpp>
#include <tempest/backends/python/passes/number_model.hpp>
#include <tempest/backends/python/passes/static_initialisers.hpp>
#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/passes/legalise/deep_generators.hpp>
#include <tempest/passes/optimise/late_wraps.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::python {

inline constexpr core_kinds lookalikes[] = {int32_and_indices[0] | core_kinds_of({type_kind::int64}),
                                            core_kinds_of({type_kind::promise, type_kind::promise_builder})};

using number_passes = run_before<tempest::naming, wide_integers<numbers>, late_wraps<late::every_wrap>, named_accesses>;

struct profile
    : with<without<plain, coalesce>, local_function, for_range, try_, coroutine, yield, await, decidable_tests,
           identified_functions, connections_resolved, pruned, captures_in_cells, plain_bounds, statement_form,
           stores_in_any_order, expression_lambdas, within_limits, named,
           run_after<prune, static_initialisers, deep_generators>, fill_loops, hot_code, named_access, number_passes> {
  static constexpr target_rules rules{
      .id = "py",
      .runs_type_errors = true,
      // CPython allows 200 nested brackets, 20 nested loops and handlers, and 100 indents.
      .max_expression_depth = 48,
      .limits = {.loop_depth = 16, .depth = 60, .else_ifs = 200, .items = 1000},
      .host_extensions = ".py",
      .cells_only_in_loops = true,
      .naming = python::naming,
      .functions_are_objects = true,
      .lookalikes = python::lookalikes,
  };
};

}  // namespace tempest::python
