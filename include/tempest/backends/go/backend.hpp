// The Go back end.
#pragma once

#include <utility>

#include <tempest/backends/go/package.hpp>
#include <tempest/backends/go/package/toolchain.hpp>

namespace tempest::go {

struct backend {
  using profile = go::profile;
  using passes = pipeline_for<profile>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    translator code(ir, ir.problems);
    return write_packages<library_writer>(ir, ir.problems, profile::rules, options, code);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::go
