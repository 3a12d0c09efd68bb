// The JavaScript back end.
#pragma once

#include <utility>

#include <tempest/backends/js/package.hpp>
#include <tempest/backends/js/package/toolchain.hpp>

namespace tempest::js {

struct backend {
  using profile = js::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return write_npm_packages<flavour::javascript>(ir, ir.problems, profile::rules, options);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::js
