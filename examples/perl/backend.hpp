// A back end for Perl 5.36, which makes a script of each library. It has functions, closures, classes, interfaces,
// loops, failures, Int32, strings and lists, and reports anything else.
#pragma once

#include <tempest/emit/package_writer.hpp>

#include "translator.hpp"

namespace perl {

class library_writer : public basic_library_writer {
 public:
  explicit library_writer(library_job const& job) : basic_library_writer(job), code_(ir, problems, library.id) {}

  void write_module(module_plan const& module) {
    if (!is_std(ir, library.id)) code_.write_module(module.product);
  }

  void write_index() {
    if (!is_std(ir, library.id)) out.add("main.pl", code_.out.take(runtime));
  }

 private:
  translator code_;
};

struct backend {
  using profile = perl::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> const& lowered, translate_options const& /*options*/) {
    diagnostics problems = lowered.problems();
    translation result = write_packages<library_writer>(lowered.ir(), problems, profile::rules, {});
    if (result.problems.has_errors()) result.files.clear();
    return result;
  }

  static tooling::plan toolchain(tooling::request const& request) {
    using namespace tooling;
    return {.tools = {{.id = "perl", .setting = "TEMPEST_PERL", .programs = {"perl"}, .install = "Perl 5.36 or later"}},
            .main = {.command = {found("perl"), output() / request.target().folder / "main.pl"}}};
  }
};

}  // namespace perl
