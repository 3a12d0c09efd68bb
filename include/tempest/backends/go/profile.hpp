// What the Go translator accepts.
#pragma once

#include <tempest/backends/go/passes/preparations.hpp>
#include <tempest/backends/go/tables/naming.hpp>
#include <tempest/ir/plain_values.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/lower/error_results.hpp>
#include <tempest/passes/marking/atomic_updates.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::go {

inline constexpr core_kinds index_kinds =
    core_kinds_of({type_kind::string_index, type_kind::no_string_index, type_kind::string_index_option});
inline constexpr core_kinds result_kinds =
    core_kinds_of({type_kind::generator_result, type_kind::value_result, type_kind::done_result});
inline constexpr core_kinds lookalikes[] = {index_kinds, result_kinds};

/// A record is a pointer, which a map would compare by its address.
inline bool is_key(store const& ir, type key) {
  return has_exact_parts(ir, key, [](symbol /*record*/) { return false; });
}

/// Whoever has a slice can change it.
inline constexpr guard_rules boundary{.twins = twinning::for_collections, .copies_results = true};

struct profile
    : with<without<plain, coalesce>, switch_, case_, for_, try_, goto_, landing, atomic_update, decidable_tests,
           identified_functions, connections_resolved, pruned, finite_generics, plain_bounds, statement_form,
           no_conditionals, within_limits, failures_apart, named, direct_generators, top_locals, invariants,
           null_twinning, exposing, float_tests, local_uses, run_after<prune, host_protocols, guards<boundary>>,
           run_before<hoist, late_contents, shared_variables>, run_after<split, error_results>,
           run_after<exposing, exported_types>, run_after<local_uses, atomic_updates<effects::writes, true>>> {
  static constexpr target_rules rules{
      .id = "go",
      .unordered_operands = true,
      .calls_keep_order = true,
      // The time that Go's compiler takes grows steeply with a function's arithmetic.
      .limits = {.nodes = 2000, .items = 500},
      .host_extensions = ".go",
      .instances = {.needs_code = true, .needs_every_mention = true},
      .twins_every_optional = true,
      .naming = go::names,
      .lookalikes = go::lookalikes,
      .own = {.types = sized_number_kinds | bytes_kinds | core_kinds_of({type_kind::set}),
              .errors = true,
              .causes = true,
              .float_bits = true,
              .enums = true,
              .host_code_in_line = true,
              .is_key = is_key},
  };
};

}  // namespace tempest::go
