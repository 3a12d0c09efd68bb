// The TypeScript back end: JavaScript's translator and runtime, with the types in the code.
#pragma once

#include <utility>

#include <tempest/backends/js/package.hpp>
#include <tempest/backends/js/package/toolchain.hpp>
#include <tempest/backends/typescript/profile.hpp>

namespace tempest::typescript {

struct backend {
  using profile = typescript::profile;
  using passes = pipeline_for<profile>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return js::write_npm_packages<js::flavour::typescript>(ir, ir.problems, profile::rules, options);
  }

  static tooling::plan toolchain(tooling::request const& request) { return js::compiling_plan_for(request); }
};

}  // namespace tempest::typescript
