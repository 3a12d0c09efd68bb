// The commands that run and test the crates.
//
// `rustc` is called directly, over a cached runtime and std. Cargo is called only to fetch what third parties wrote.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include <tempest/backends/rust/package/paths.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::rust {

namespace detail {

inline tooling::tool rust_tool(std::string const& program, std::string setting) {
  return {
      .id = program, .setting = std::move(setting), .programs = {program}, .install = "Rust 1.71 or later (rustup)"};
}

/// Has a test program print what the driver reads, whatever the user's environment and Cargo's settings ask for.
inline void fix_report_format(tooling::step& tests) {
  tests.command.insert(tests.command.end(), {"--test-threads=1", "--format=pretty", "--color=never"});
  tests.environment.emplace_back("RUST_TEST_NOCAPTURE", "0");
}

inline tooling::plan cargo_plan(tooling::request const& request) {
  bool const is_test = request.action == tooling::action::test;
  tooling::plan plan{.tools = {rust_tool("cargo", "TEMPEST_CARGO")}, .format = tooling::report_format::cargo_test};
  auto const cargo = [&](std::vector<tooling::argument> const& words) {
    tooling::step step{.command = {tooling::found("cargo")},
                       .environment = {{"CARGO_TARGET_DIR", tooling::kept()}},
                       .folder = tooling::output() / request.target().folder,
                       .label = "compiling"};
    step.command.insert(step.command.end(), words.begin(), words.end());
    return step;
  };
  plan.steps = {is_test ? cargo({"test", "--lib", "--no-run"}) : cargo({"build"})};
  plan.main = is_test ? cargo({"test", "--lib", "--"}) : cargo({"run", "--quiet", "--"});
  if (is_test) fix_report_format(plan.main);
  plan.main.label.clear();
  return plan;
}

}  // namespace detail

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  if (std::ranges::any_of(request.packages, [](package const& each) { return !each.dependencies.empty(); }))
    return detail::cargo_plan(request);
  bool const is_test = request.action == action::test;
  plan made{.tools = {detail::rust_tool("rustc", "TEMPEST_RUSTC")}, .format = report_format::cargo_test};
  std::vector<argument> links;  // To each crate built so far.
  auto const rustc = [&](package const& crate, std::vector<argument> const& words) {
    step compile{.command = {found("rustc"), "--edition=2021"}, .label = "compiling " + crate.name};
    compile.command.insert(compile.command.end(), links.begin(), links.end());
    compile.command.insert(compile.command.end(), words.begin(), words.end());
    return compile;
  };
  auto const library = [&](package const& crate, argument const& into, std::string const& level) {
    return rustc(crate, {"--crate-type=rlib", "--crate-name=" + crate.entry, "-Copt-level=" + level, "--out-dir", into,
                         "./" + crate.folder + "/src/lib.rs"});
  };
  auto const link = [&](package const& crate, argument const& folder, std::string const& built_as) {
    links.insert(links.end(),
                 {"--extern", crate.entry + '=' + folder / ("lib" + built_as + ".rlib"), "-Ldependency=" + folder});
  };

  // What is cached goes first, so that it links to nothing of this project's.
  std::vector<std::reference_wrapper<package const>> crates;
  auto const is_cached = [](package const& crate) { return crate.name == runtime_package || crate.name == "std"; };
  std::ranges::copy_if(request.packages, std::back_inserter(crates), is_cached);
  std::ranges::remove_copy_if(request.packages, std::back_inserter(crates), is_cached);
  auto const holds_only_what_is_used = [](package const& crate) {
    return crate.name == "std" && crate.chosen_name.empty();
  };
  bool const needs_http_client = std::ranges::binary_search(request.files, "std/src/net/mod.rs") &&
                                 std::ranges::any_of(request.packages, holds_only_what_is_used);
  for (package const& crate : crates) {
    bool const is_runtime = crate.name == runtime_package;
    if (&crate == &request.target() && is_test) break;
    if (is_runtime && needs_http_client) {
      made.tools.push_back(detail::rust_tool("cargo", "TEMPEST_CARGO"));
      step const build{
          .command = {found("cargo"), "build", "--features=net", "--manifest-path", crate.folder + "/Cargo.toml"},
          .environment = {{"CARGO_TARGET_DIR", cached(crate.name) / "target"},
                          {"CARGO_PROFILE_DEV_DEBUG", "false"},
                          {"CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback"},
                          {"RUSTC", found("rustc")}},
          .label = "compiling the HTTP client"};
      made.products.push_back({crate.name, {crate.folder}, {build}});
      link(crate, cached(crate.name) / "target/debug",
           crate.chosen_name.empty() ? crate.entry : crate_of_package(crate.chosen_name));
      links.push_back("-Ldependency=" + cached(crate.name) / "target/debug/deps");
    } else if (is_cached(crate)) {
      made.products.push_back(
          {crate.name, {crate.folder}, {library(crate, cached(crate.name), is_runtime ? "2" : "0")}});
      link(crate, cached(crate.name), crate.entry);
    } else {
      made.steps.push_back(library(crate, scratch(), "0"));
      link(crate, scratch(), crate.entry);
    }
  }
  package const& target = request.target();
  argument const program = scratch() / "program";
  std::string const source = "./" + target.folder + (is_test ? "/src/lib.rs" : "/src/main.rs");
  made.steps.push_back(
      rustc(target, {is_test ? "--test" : "--crate-type=bin", "-Cstrip=debuginfo", "-o", program, source}));
  made.main = {.command = {program}, .limit_memory = true};
  if (is_test) detail::fix_report_format(made.main);
  return made;
}

}  // namespace tempest::rust
