// Rewrites a program in the kinds that the interpreter's compiler knows.
#pragma once

#include <utility>

#include <tempest/interp/drained_generators.hpp>
#include <tempest/interp/flow_kinds.hpp>
#include <tempest/interp/ownership_claims.hpp>
#include <tempest/interp/reused_parameters.hpp>
#include <tempest/ir/traversal.hpp>
#include <tempest/passes/optional/optional_passes.hpp>
#include <tempest/passes/to_core.hpp>

namespace tempest::interp {

/// Whether each kind of an embedder's or a back end's own, of those that the store has met, states its `meaning`.
inline bool can_interpret(store const& ir) {
  for (word id = first_extension_id; id < kind_id_count; ++id) {
    kind_info const* const kind = ir.kind_with_id(id);
    if (kind != nullptr && kind->meaning == nullptr) return false;
  }
  return true;
}

namespace detail {

inline void replace_by_meanings(store& ir) {
  // Every extension has the marker of the rare kinds, of which `error` is one.
  search const rare = search::for_kinds<error>();
  rewrite_bodies(ir, rare, [&](symbol /*owner*/, ref body) {
    return rewrite(ir, body, rare, [&](ref node) {
      auto const meaning = ir.kind_of(node).meaning;
      return meaning == nullptr ? node : meaning(ir, node);
    });
  });
}

inline constexpr target_rules rules{.id = "interp",
                                    .own = {.types = bytes_kinds, .failure_notes = true, .float_bits = true}};

/// The bytecode has no use for the functional kinds, or for most optional forms: it would run just what these make.
using passes =
    mp::mp_append<mp::mp_set_difference<optional_passes, set<absent_bytes, absent_float_bits>>, to_core::passes>;

inline store in_standard_form(store&& source) {
  store ir = std::move(source);
  check_ownership_claims(ir);
  replace_by_meanings(ir);
  step_drained_generators(ir);
  guard_reused_parameters(ir);
  replace_flow_kinds(ir);
  ir.notes_places = true;
  mp::mp_for_each<passes>([&ir]<class Pass>(Pass /*pass*/) { tempest::detail::run_pass<Pass>(ir, rules); });
  return ir;
}

}  // namespace detail

}  // namespace tempest::interp
