// The Java back end.
#pragma once

#include <utility>

#include <tempest/backends/java/package.hpp>
#include <tempest/backends/java/package/toolchain.hpp>

namespace tempest::java {

struct backend {
  using profile = java::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    translator code(ir, ir.problems);
    translation result = write_packages<library_writer>(ir, ir.problems, profile::rules, options, code);
    if (!options.bundle_runtime) result.files.push_back(library_writer::runtime_manifest(ir));
    return result;
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::java
