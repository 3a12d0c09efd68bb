// The commands that run and test F# output.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/dotnet/package/toolchain.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::fsharp {

namespace detail {

inline tooling::step compile(tooling::argument const& assembly, std::vector<std::string> const& sources,
                             std::vector<tooling::argument> const& references) {
  tooling::step made = dotnet::compile_with("fsc");
  made.command.insert(made.command.end(),
                      {"--nologo", "--noframework", "--targetprofile:netcore", "--optimize+", "--tailcalls+",
                       "--warn:0", "--nocopyfsharpcore", "--nowin32manifest", "--codepage:65001", "-o:" + assembly});
  for (tooling::argument const& other : references) made.command.push_back("-r:" + other);
  for (std::string const& source : sources) made.command.emplace_back("./" + source);
  return made;
}

}  // namespace detail

/// The order of F# files matters, so a package's `entry` and `test_entry` list its sources, a line each.
inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made = dotnet::start_plan(request);
  made.tools.push_back(dotnet::sdk_part("fsc", "sdk/*/FSharp/fsc.dll"));
  made.tools.push_back(dotnet::sdk_part("fsharp-core", "sdk/*/FSharp/FSharp.Core.dll"));
  package const& target = request.target();
  std::string const standard = target.name == "std" ? "" : dotnet::shared_folder(request, "std");
  std::vector<std::string> std_sources, sources;
  auto const add = [&](std::string_view lines, std::string const& folder, std::vector<std::string>& into) {
    for (std::size_t end = 0; !lines.empty(); lines.remove_prefix(end + 1)) {
      end = lines.find('\n');
      if (lines.starts_with(folder + '/')) into.emplace_back(lines.substr(0, end));
    }
  };
  // Starting the compiler costs more than most libraries do, so they all go into the program's assembly.
  for (package const& each : request.packages) {
    if (!standard.empty()) add(each.entry, standard + "/src", std_sources);
    if (each.folder != standard) add(each.entry, each.folder + "/src", sources);
  }
  bool const tests = request.action == action::test && !target.test_entry.empty();
  add(tests ? target.test_entry : target.entry, target.folder + (tests ? "/tests" : "/program"), sources);

  std::vector<argument> assemblies{dotnet::runtime_assembly(), found("fsharp-core")};
  if (!standard.empty()) {
    argument const assembly = cached("std") / "TemperLang.Std.dll";
    step compiling = detail::compile(assembly, std_sources, assemblies);
    compiling.command.emplace_back("--target:library");
    made.products.push_back({"std", {standard + "/src"}, {std::move(compiling)}});
    assemblies.push_back(assembly);
  }
  argument const program = scratch() / "Tempest.Program.dll";
  made.steps.push_back(detail::compile(program, sources, assemblies));
  made.steps.back().command.emplace_back("--target:exe");
  assemblies.push_back(program);
  dotnet::launch(made, request, assemblies);
  return made;
}

}  // namespace tempest::fsharp
