// The C++ back end.
#pragma once

#include <utility>

#include <tempest/backends/cpp/package.hpp>
#include <tempest/backends/cpp/package/toolchain.hpp>

namespace tempest::cpp {

struct backend {
  using profile = cpp::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    translator code(ir, ir.problems);
    class_planner planner(ir);
    id_marks<symbol> with_work;
    return write_packages<library_writer>(ir, ir.problems, profile::rules, options, code, planner, with_work);
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::cpp
