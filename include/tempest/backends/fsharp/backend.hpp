// The F# back end, on the runtime that C# has.
#pragma once

#include <utility>

#include <tempest/backends/fsharp/package.hpp>
#include <tempest/backends/fsharp/package/toolchain.hpp>
#include <tempest/backends/fsharp/passes/first_values.hpp>
#include <tempest/backends/fsharp/passes/patterns.hpp>
#include <tempest/backends/fsharp/passes/recursion.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/lower/exits.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>

namespace tempest::fsharp {

struct backend {
  using profile = fsharp::profile;
  using before_naming = insert_before<replace_pass<pipeline_for<with_jumps>, tail_calls, recursion>, tempest::naming,
                                      exits, top_levels, null_twinning, eta_expansion<differs_from_its_type>,
                                      named_lambdas, patterns, tested_attempts<dotnet::has_nullable_attempt>>;
  using passes = insert_after<before_naming, tempest::naming, exposing, local_uses, first_values>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    mark_namespaces(ir);
    translator code(ir);
    return write_packages<library_writer>(ir, ir.problems, profile::rules, options, code);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::fsharp
