// What the Java translator accepts.
#pragma once

#include <tempest/backends/java/passes/caught_bubbles.hpp>
#include <tempest/backends/java/passes/generator_locals.hpp>
#include <tempest/backends/java/passes/member_signatures.hpp>
#include <tempest/backends/java/passes/module_starts.hpp>
#include <tempest/backends/java/passes/orderings.hpp>
#include <tempest/backends/java/passes/package_roots.hpp>
#include <tempest/backends/java/passes/record_fields.hpp>
#include <tempest/backends/java/passes/representation.hpp>
#include <tempest/backends/java/passes/sealed_types.hpp>
#include <tempest/backends/java/passes/static_fields.hpp>
#include <tempest/backends/java/tables/casts.hpp>
#include <tempest/backends/java/tables/naming.hpp>
#include <tempest/backends/java/tables/optional_forms.hpp>
#include <tempest/passes/boundary/guards.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/marking/atomic_updates.hpp>
#include <tempest/passes/marking/host_protocols.hpp>
#include <tempest/passes/optimise/binding_tests.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::java {

inline constexpr core_kinds lookalikes[] = {int32_and_indices[0],
                                            core_kinds_of({type_kind::promise, type_kind::promise_builder})};

/// A method reference cannot convert the functions that it takes and gives from one interface to another.
inline bool passes_functions(store const& ir, ref reference) {
  type_shape const& signature = ir[ir.type_of(reference)];
  return is_function(ir, signature.result) || holds_function(ir, ir[signature.arguments]);
}

struct profile : with<without<plain, coalesce>, switch_, case_, do_while, for_, labelled, try_, is_as, atomic_update,
                      adapted, held, unboxed, unboxed_store, by_runtime, decidable_tests, identified_functions,
                      connections_resolved, pruned, captures_in_cells, plain_bounds, native_switches, statement_form,
                      within_limits, named, direct_generators, top_locals, wide_signatures, constant_pools,
                      run_after<prune, host_protocols, guards<guard_rules{.marks_assigned = true}>>,
                      run_before<hoist, eta_expansion<passes_functions>>,
                      run_before<tempest::naming, class_narrowing, caught_bubbles>,
                      run_after<tempest::naming, package_roots, generator_locals, binding_tests<has_pattern>,
                                member_signatures, sealed_types, orderings, record_fields, module_starts, static_fields,
                                atomic_updates<effects::writes>, representation>> {
  static constexpr target_rules rules{
      .id = "java",
      .switches_on_int64 = false,
      // A method has at most 64 KB of code and 255 words of parameters, of which a captured `long` takes two.
      // A class has at most 65,535 constants, some of which name the runtime's and Java's own members.
      .limits = {.nodes = 4000,
                 .captures = 100,
                 .depth = 100,
                 .else_ifs = 200,
                 .items = 500,
                 .parameters = 254,
                 .counts_64_bits_twice = true,
                 .constants = 61000},
      .host_extensions = ".java",
      .has_lone_parameter_bounds = true,
      .naming = java::naming,
      .lookalikes = java::lookalikes,
      .own = java::own,
  };
};

}  // namespace tempest::java
