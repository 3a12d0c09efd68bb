// What the C++ translator accepts.
#pragma once

#include <tempest/backends/cpp/passes/parameter_copies.hpp>
#include <tempest/backends/cpp/print/representation.hpp>
#include <tempest/backends/cpp/tables/naming.hpp>
#include <tempest/backends/cpp/tables/ownership.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::cpp {

struct profile
    : with<without<plain, coalesce>, switch_, case_, do_while, for_, for_range, try_, goto_, landing, decidable_tests,
           identified_functions, connections_resolved, cheap_failures, pruned, counted_loops, captures_in_cells,
           finite_generics, native_switches, statement_form, short_functions, named, direct_generators, top_locals,
           run_before<naming, parameter_copies, module_tags>, ownership, move_, capturing, thread_bound> {
  static constexpr target_rules rules{
      .id = "cpp",
      .switches_on_string = false,
      .unordered_operands = true,
      // Optimisers take more than linear time over a long function, and clang nests 256 brackets.
      .limits = {.nodes = 2000, .depth = 80, .else_ifs = 200, .items = 500},
      .host_extensions = ".hpp .cpp",
      .instances = {.needs_code = true, .nests_nulls = false},
      .naming = names,
      .lookalikes = int32_and_indices,
      .ownership = owning,
  };
};

}  // namespace tempest::cpp
