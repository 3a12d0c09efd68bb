// The TypeScript back end: JavaScript's translator and runtime, with the types in the code.
#pragma once

#include <tempest/backends/js/package.hpp>
#include <tempest/backends/js/package/toolchain.hpp>

namespace tempest::typescript {

struct profile : with<js::profile> {
  static constexpr target_rules rules{
      .id = "ts", .host_extensions = ".ts .js", .naming = js::naming, .lookalikes = js::lookalikes};
};

struct backend {
  using profile = typescript::profile;
  using passes = pipeline_for<profile>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return js::package_writer(ir, options, js::flavour::typescript).run();
  }

  /// What the checker objects to in the source's own logic should not keep it from running, so nothing is checked.
  static tooling::plan toolchain(tooling::request const& request) {
    using namespace tooling;
    plan made = js::plan_for(request, "dist/");
    made.tools.push_back({.id = "tsc",
                          .setting = "TEMPEST_TSC",
                          .programs = {"tsc"},
                          .install = "TypeScript 5.6 or later (npm install --global typescript)"});
    made.steps.push_back(
        {.command = {found("tsc"), "--build", "--noCheck", output() / request.target().folder}, .label = "compiling"});
    return made;
  }
};

}  // namespace tempest::typescript
