// The standard passes in their one order, and the pipeline that a profile needs of them.
#pragma once

#include <tempest/passes/attempts.hpp>
#include <tempest/passes/awaits.hpp>
#include <tempest/passes/cells.hpp>
#include <tempest/passes/connections.hpp>
#include <tempest/passes/coroutines.hpp>
#include <tempest/passes/counting.hpp>
#include <tempest/passes/currying.hpp>
#include <tempest/passes/erasure.hpp>
#include <tempest/passes/errors.hpp>
#include <tempest/passes/function_identities.hpp>
#include <tempest/passes/gotos.hpp>
#include <tempest/passes/hoist.hpp>
#include <tempest/passes/jumps.hpp>
#include <tempest/passes/lifting.hpp>
#include <tempest/passes/loops.hpp>
#include <tempest/passes/matches.hpp>
#include <tempest/passes/named_lambdas.hpp>
#include <tempest/passes/naming.hpp>
#include <tempest/passes/null_failures.hpp>
#include <tempest/passes/parameter_bounds.hpp>
#include <tempest/passes/prune.hpp>
#include <tempest/passes/spill.hpp>
#include <tempest/passes/switches.hpp>
#include <tempest/passes/tail_calls.hpp>
#include <tempest/passes/type_tests.hpp>
#include <tempest/passes/unset_reads.hpp>
#include <tempest/pipeline/pipeline.hpp>

namespace tempest {

// clang-format off
using standard_passes = set<
    errors,
    currying,
    type_tests,
    function_identities,
    tail_calls,
    matches,
    connections,
    unset_reads,
    null_failures,
    prune,
    counting,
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
    long_lists,
    hoist,
    hoist_keeping_or_else,
    split,
    attempts,
    value_first,
    named_lambdas,
    jumps,
    gotos,
    spill,
    naming
    >;
// clang-format on

namespace detail {

/// A target that can count, and has no other `for`, should not get a `while` for it.
template <class Profile>
using goal_for =
    mp::mp_if_c<has_member<Profile, for_range> && !has_member<Profile, for_>, with<Profile, counted_loops>, Profile>;

/// Where two passes do one job, the kinds that the target has decide between them.
template <class Profile>
using candidates_for =
    mp::mp_set_difference<standard_passes,
                          set<mp::mp_if_c<has_member<Profile, goto_>, jumps, gotos>,
                              mp::mp_if_c<has_member<Profile, coroutine>, coroutines, awaits>,
                              mp::mp_if_c<has_member<Profile, or_else>, hoist, hoist_keeping_or_else>>>;

}  // namespace detail

/// No target panics by itself at a read of a variable that is not set, so a profile need not ask for that.
template <class Profile>
using pipeline_for = select_passes<with<detail::goal_for<Profile>, unset_reads_panic>, detail::candidates_for<Profile>>;

}  // namespace tempest
