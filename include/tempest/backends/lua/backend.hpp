// The Lua back end.
#pragma once

#include <utility>

#include <tempest/backends/lua/package.hpp>
#include <tempest/backends/lua/package/toolchain.hpp>

namespace tempest::lua {

struct backend {
  using profile = lua::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    translator code(ir, ir.problems);
    translation written = write_packages<library_writer>(ir, ir.problems, profile::rules, options, code);
    if (!options.bundle_runtime) add_runtime_rockspec(written, ir);
    return written;
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::lua
