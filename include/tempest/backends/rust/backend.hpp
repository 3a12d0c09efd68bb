// The Rust back end.
#pragma once

#include <utility>

#include <tempest/backends/rust/package.hpp>
#include <tempest/backends/rust/package/toolchain.hpp>
#include <tempest/backends/rust/profile.hpp>
#include <tempest/emit/backend.hpp>

namespace tempest::rust {

struct backend {
  using profile = rust::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options) {
    store ir = std::move(lowered).release();
    return crate_writer(ir, options).write();
  }

  static tooling::plan toolchain(tooling::request const& request) { return toolchain_plan(request); }
};

}  // namespace tempest::rust
