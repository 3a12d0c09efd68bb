// The standard passes in their one order, and the pipeline that a profile needs of them.
#pragma once

#include <tempest/passes/legalise/constant_pools.hpp>
#include <tempest/passes/legalise/spill.hpp>
#include <tempest/passes/legalise/wide_signatures.hpp>
#include <tempest/passes/lower/attempts.hpp>
#include <tempest/passes/lower/awaits.hpp>
#include <tempest/passes/lower/cells.hpp>
#include <tempest/passes/lower/connections.hpp>
#include <tempest/passes/lower/continues.hpp>
#include <tempest/passes/lower/coroutines.hpp>
#include <tempest/passes/lower/currying.hpp>
#include <tempest/passes/lower/erasure.hpp>
#include <tempest/passes/lower/errors.hpp>
#include <tempest/passes/lower/function_identities.hpp>
#include <tempest/passes/lower/gotos.hpp>
#include <tempest/passes/lower/hoist.hpp>
#include <tempest/passes/lower/jumps.hpp>
#include <tempest/passes/lower/lifting.hpp>
#include <tempest/passes/lower/loops.hpp>
#include <tempest/passes/lower/matches.hpp>
#include <tempest/passes/lower/named_lambdas.hpp>
#include <tempest/passes/lower/parameter_bounds.hpp>
#include <tempest/passes/lower/switches.hpp>
#include <tempest/passes/lower/tail_calls.hpp>
#include <tempest/passes/lower/type_tests.hpp>
#include <tempest/passes/lower/unset_reads.hpp>
#include <tempest/passes/marking/exposing.hpp>
#include <tempest/passes/marking/local_uses.hpp>
#include <tempest/passes/marking/null_twinning.hpp>
#include <tempest/passes/naming/naming.hpp>
#include <tempest/passes/optimise/counting.hpp>
#include <tempest/passes/optimise/defaults.hpp>
#include <tempest/passes/optimise/direct_generators.hpp>
#include <tempest/passes/optimise/drains.hpp>
#include <tempest/passes/optimise/fill_loops.hpp>
#include <tempest/passes/optimise/float_tests.hpp>
#include <tempest/passes/optimise/generator_functions.hpp>
#include <tempest/passes/optimise/hot_code.hpp>
#include <tempest/passes/optimise/inlining.hpp>
#include <tempest/passes/optimise/invariants.hpp>
#include <tempest/passes/optimise/null_failures.hpp>
#include <tempest/passes/optimise/ownership.hpp>
#include <tempest/passes/optimise/prune.hpp>
#include <tempest/passes/optimise/scalars.hpp>
#include <tempest/passes/optimise/top_locals.hpp>
#include <tempest/passes/optimise/unchecked.hpp>
#include <tempest/passes/optional/caught_names.hpp>
#include <tempest/passes/optional/inline_calls.hpp>
#include <tempest/passes/optional/optional_passes.hpp>
#include <tempest/pipeline/pipeline.hpp>

namespace tempest {

// clang-format off
using standard_passes = mp::mp_append<set<errors>, optional_passes, set<
    currying,
    type_tests,
    function_identities,
    tail_calls,
    matches,
    connections,
    inline_calls,
    unset_reads,
    null_failures,
    direct_generators,
    inlining,
    scalars,
    prune,
    top_locals,
    counting,
    invariants,
    awaits,
    coroutines,
    range_loops,
    for_loops,
    do_loops,
    cells,
    lifting,
    erasure,
    parameter_bounds,
    foreign_switches,
    switches,
    wide_signatures,
    long_lists,
    generator_functions,
    hoist,
    split,
    attempts,
    value_first,
    named_lambdas,
    continues,
    jumps,
    gotos,
    spill,
    constant_pools,
    drains,
    defaults,
    uncaptured_defaults,
    null_twinning,
    exposing,
    fill_loops,
    hot_code,
    float_tests,
    unchecked,
    caught_names,
    naming,
    local_uses,
    ownership
    >>;
// clang-format on

namespace detail {

/// A target that can count, and has no other `for`, should not get a `while` for it.
template <class Profile>
using goal_for =
    mp::mp_if_c<has_member<Profile, for_range> && !has_member<Profile, for_>, with<Profile, counted_loops>, Profile>;

template <class Profile>
struct needs_of {
  static constexpr own_forms own = rules_of<Profile>().own;

  template <class Pass>
  using is_needed = mp::mp_bool<may_need<Pass>(own)>;

  using passes =
      mp::mp_append<mp::mp_copy_if<optional_passes, is_needed>, mp::mp_if_c<own.errors, set<caught_names>, set<>>,
                    mp::mp_if_c<own.host_code_in_line, set<inline_calls>, set<>>>;

  /// No target panics by itself at a read of a variable that is not set, so a profile need not ask for that.
  using goal = mp::mp_apply<with, mp::mp_push_front<passes, goal_for<Profile>, unset_reads_panic>>;
};

template <class Profile, class Custom = custom_hoist<has_member<Profile, or_else>, has_member<Profile, coalesce>,
                                                     !has_member<Profile, no_conditionals>>>
using hoist_for = mp::mp_if<std::is_same<Custom, custom_hoist<false, true, true>>, hoist, Custom>;

/// Where two passes do one job, the kinds that the target has decide between them.
template <class Profile>
using candidates_for = mp::mp_set_difference<mp::mp_replace<standard_passes, hoist, hoist_for<Profile>>,
                                             set<mp::mp_if_c<has_member<Profile, goto_>, jumps, gotos>,
                                                 mp::mp_if_c<has_member<Profile, coroutine>, coroutines, awaits>>>;

}  // namespace detail

template <class Profile>
using pipeline_for = select_passes<typename detail::needs_of<Profile>::goal, detail::candidates_for<Profile>>;

}  // namespace tempest
