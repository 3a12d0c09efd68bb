// What the Python translator accepts.
#pragma once

#include <tempest/backends/python/passes/annotations.hpp>
#include <tempest/backends/python/passes/branches.hpp>
#include <tempest/backends/python/passes/fast_paths.hpp>
#include <tempest/backends/python/passes/idioms.hpp>
#include <tempest/backends/python/passes/index_tests.hpp>
#include <tempest/backends/python/passes/keyword_arguments.hpp>
#include <tempest/backends/python/passes/number_model.hpp>
#include <tempest/backends/python/passes/packing.hpp>
#include <tempest/backends/python/passes/scopes.hpp>
#include <tempest/backends/python/passes/static_initialisers.hpp>
#include <tempest/backends/python/passes/unions.hpp>
#include <tempest/backends/python/tables/naming.hpp>
#include <tempest/backends/python/tables/optional_forms.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/legalise/deep_generators.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/evident_conversions.hpp>
#include <tempest/passes/optimise/late_wraps.hpp>
#include <tempest/passes/optimise/sort_keys.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::python {

inline constexpr core_kinds lookalikes[] = {int32_and_indices[0] | core_kinds_of({type_kind::int64}),
                                            core_kinds_of({type_kind::promise, type_kind::promise_builder})};

/// What both mypy and pyright work out for themselves.
inline constexpr checker_rules checkers{
    .has_unions = true, .learns_from_else_ifs = true, .narrows_nullable_types = true, .follows_null_tests = true};

inline constexpr guard_rules guarding{.checks_values = true, .twins = twinning::always};

/// The standard kinds that Python has, and the facts that it needs.
struct standard_forms
    : with<without<plain, coalesce>, local_function, for_range, try_, coroutine, yield, await, decidable_tests,
           identified_functions, connections_resolved, pruned, captures_in_cells, plain_bounds, statement_form,
           stores_in_any_order, expression_lambdas, within_limits, named> {};

/// With the kinds in which passes leave their decisions.
struct all_forms
    : with<standard_forms, evident, keyed_sort, alike, f_string, comprehension, is_instance, bound_cast, typed_new,
           open_coded, tested_item, item_store, index_test, packed, outer_variables, checked_item> {};

struct profile
    : with<all_forms, run_after<prune, host_protocols, guards<guarding>, static_initialisers, deep_generators>, drains,
           uncaptured_defaults, inlining, scalars, invariants, fill_loops, hot_code,
           run_before<tempest::naming, sort_keys, wide_integers<numbers>, late_wraps<late::every_wrap>,
                      evident_conversions<checkers>, idioms, fast_paths, packing, index_tests>,
           run_after<tempest::naming, branches, local_assignments, annotations, scopes, unions, keyword_arguments>> {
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
      .own = python::own,
  };
};

}  // namespace tempest::python
