// The commands that run and test Go output.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <tempest/emit/toolchain.hpp>

namespace tempest::go {

/// The toolchain's programs, within a library's module.
inline constexpr std::string_view run_folder = "internal/run", test_folder = "internal/test";

/// With this build tag, a module does not run when Go initialises its package, but when the program says.
inline constexpr std::string_view program_tag = "temper_program";

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  bool const tests = request.action == action::test;
  bool const fetches =
      std::ranges::any_of(request.packages, [](package const& each) { return !each.dependencies.empty(); });
  std::string const tags = std::string(program_tag) + (tests ? ',' + request.target().test_entry : "");
  plan made;
  made.tools = {{.id = "go",
                 .setting = "TEMPEST_GO",
                 .programs = {"go"},
                 .paths = {"/usr/local/go/bin/go"},
                 .install = "Go, 1.23 or later"}};
  // Without their paths, the runtime and std are the same in every project, and Go's cache has them.
  made.steps = {{.command = {found("go"), "build", "-trimpath", "-buildvcs=false",
                             fetches ? "-mod=mod" : "-mod=readonly", "-ldflags=-s -w", "-tags=" + tags, "-o",
                             scratch() / "program", "./" + std::string(tests ? test_folder : run_folder)},
                 .environment = {{"GOWORK", "off"}},
                 .folder = output() / request.target().folder,
                 .label = "compiling"}};
  made.main.command = {scratch() / "program"};
  if (tests) {
    made.report = scratch() / "report.xml";
    made.main.command.push_back(made.report);
  }
  return made;
}

}  // namespace tempest::go
