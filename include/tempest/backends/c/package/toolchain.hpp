// The commands that run and test native output. The runtime and std are compiled once for the machine.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/c/package/paths.hpp>
#include <tempest/emit/package.hpp>

namespace tempest::c {

/// How to call a compiler on generated code.
struct compiler {
  tooling::tool tool;
  std::string_view extension;
  std::vector<std::string> flags;
};

inline compiler system_compiler() {
  return {{.id = "cc", .setting = "CC", .programs = {"cc", "clang", "gcc"}, .install = "a C11 compiler (Debian: gcc)"},
          ".c",
          {"-std=c11"}};
}

namespace detail {

/// The folder of the runtime or std, which may be bundled in a package; empty if nothing needs it.
inline std::string shared_folder(tooling::request const& request, std::string_view name) {
  for (tooling::package const& each : request.packages) {
    if (each.name == name) return each.folder;
    std::string bundled = fmt::format("{}/{}/{}", each.folder, bundle_folder, name);
    if (!request.files_in(bundled, "").empty()) return bundled;
  }
  return {};
}

}  // namespace detail

inline tooling::plan plan_for(tooling::request const& request, compiler const& how) {
  using namespace tooling;
  std::string const runtime = detail::shared_folder(request, runtime_package), extension(how.extension);
  std::string const std_folder = request.target().name == "std" ? "" : detail::shared_folder(request, "std");
  auto const compile = [&](std::vector<argument> const& words) {
    step made{.command = {found(how.tool.id), "-I" + cached("runtime") / runtime}, .label = "compiling"};
    made.command.insert(made.command.end(), how.flags.begin(), how.flags.end());
    made.command.insert(made.command.end(), words.begin(), words.end());
    return made;
  };
  plan made{.tools = {how.tool}};
  made.products = {{"runtime", {runtime}, {compile({"-O2", "-c", each_file("", cached("runtime") / runtime, ".c")})}}};
  step link = compile({"-o", scratch() / "program", each_file("", cached("runtime"), ".o")});
  if (!std_folder.empty()) {
    std::string const headers = "-I./" + std_folder + "/include";
    made.products.push_back(
        {"std", {std_folder}, {compile({"-O1", "-c", headers, std_folder + "/src/std" + extension})}});
    link.command.insert(link.command.end(), {headers, cached("std") / "std.o"});
  }
  bool const tests = request.action == action::test;
  for (package const& each : request.packages) {
    if (each.folder == runtime || each.folder == std_folder) continue;
    link.command.emplace_back("-I./" + each.folder + "/include");
    for (std::string const& path : request.files_in(each.folder + "/src/host", ".c"))
      link.command.emplace_back("./" + path);
    // The tests' file has the library's own code too.
    if (!tests || &each != &request.target())
      link.command.emplace_back("./" + each.folder + "/src/" + each.name + extension);
  }
  link.command.insert(link.command.end(),
                      {"./" + request.target().folder + (tests ? "/tests" : "/main") + extension, "-lm", "-ldl"});
  made.steps = {std::move(link)};
  made.main = {.command = {scratch() / "program"}, .limit_memory = true};
  if (tests) made.main.command.push_back(made.report = scratch() / "report.xml");
  return made;
}

}  // namespace tempest::c
