// Keeps the code of the standard passes in one unit, shared_passes.cpp, and out of each back end's.
#pragma once

#include <cstddef>

#include <tempest/passes/standard.hpp>

namespace tempest::driver {

using shared_passes = mp::mp_push_back<standard_passes, hoist_keeping_or_else, hoist_without_coalesce>;

template <std::size_t Slot>
struct spare_slot : pass {
  static void run(lowering<spare_slot>& /*make*/) {}
};

/// An explicit instantiation cannot expand a pack, so there is one for each of a fixed number of slots.
template <std::size_t Slot>
using pass_in_slot = mp::mp_eval_if_c<(Slot >= mp::mp_size<shared_passes>::value), spare_slot<Slot>, mp::mp_at,
                                      shared_passes, mp::mp_size_t<Slot>>;

static_assert(mp::mp_size<shared_passes>::value <= 80, "add slots below");

}  // namespace tempest::driver

#ifndef TEMPEST_PASS_LINKAGE
#define TEMPEST_PASS_LINKAGE extern
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)
#define TEMPEST_PASS(slot) \
  TEMPEST_PASS_LINKAGE template bool run_pass<driver::pass_in_slot<(slot)>>(store&, target_rules const&)
#define TEMPEST_FOUR_PASSES(first) \
  TEMPEST_PASS(first);             \
  TEMPEST_PASS(first + 1);         \
  TEMPEST_PASS(first + 2);         \
  TEMPEST_PASS(first + 3)
#define TEMPEST_SIXTEEN_PASSES(first) \
  TEMPEST_FOUR_PASSES(first);         \
  TEMPEST_FOUR_PASSES(first + 4);     \
  TEMPEST_FOUR_PASSES(first + 8);     \
  TEMPEST_FOUR_PASSES(first + 12)
// NOLINTEND(bugprone-macro-parentheses)

namespace tempest::detail {
TEMPEST_SIXTEEN_PASSES(0);
TEMPEST_SIXTEEN_PASSES(16);
TEMPEST_SIXTEEN_PASSES(32);
TEMPEST_SIXTEEN_PASSES(48);
TEMPEST_SIXTEEN_PASSES(64);
}  // namespace tempest::detail
