// The LLVM back end: textual IR from the flat form, with the C back end's runtime, headers and calling conventions.
#pragma once

#include <utility>

#include <tempest/backends/c/package/executable.hpp>
#include <tempest/backends/llvm/package.hpp>
#include <tempest/backends/llvm/package/toolchain.hpp>
#include <tempest/backends/llvm/profile.hpp>

namespace tempest::llvm {

struct backend {
  using profile = llvm::profile;
  using passes = pipeline_for<profile>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    c::header_writer headers(ir, ir.problems);
    module_writer code(ir);
    return write_packages<library_writer>(ir, ir.problems, profile::rules, options, headers, code);
  }

  static executable_sources executable(program<profile> lowered, symbol library) {
    store ir = std::move(lowered).release();
    c::header_writer headers(ir, ir.problems);
    module_writer code(ir);
    return c::write_executable(ir, ir.problems, profile::rules, clang(), library, headers, code);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::llvm
