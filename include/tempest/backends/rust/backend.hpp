// The Rust back end.
#pragma once

#include <utility>

#include <tempest/backends/rust/package.hpp>
#include <tempest/backends/rust/package/toolchain.hpp>
#include <tempest/backends/rust/passes/access.hpp>
#include <tempest/backends/rust/passes/idioms.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/emit/backend.hpp>
#include <tempest/passes/optimise/direct_generators.hpp>
#include <tempest/passes/optimise/narrowing.hpp>
#include <tempest/passes/standard.hpp>

namespace tempest::rust {

struct backend {
  using profile = rust::profile;
  using standard = insert_before<pipeline_for<profile>, prune, direct_generators>;
  using passes = insert_before<insert_after<standard, parameter_bounds, twins>, naming, access, idioms, narrowing>;

  static translation translate(program<profile> lowered, translate_options const& options) {
    store ir = std::move(lowered).release();
    return crate_writer(ir, options).write();
  }

  static tooling::plan toolchain(tooling::request const& request) { return toolchain_plan(request); }
};

}  // namespace tempest::rust
