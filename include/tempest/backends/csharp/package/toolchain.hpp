// The commands that run and test C# output.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/dotnet/package/toolchain.hpp>

namespace tempest::csharp {

inline tooling::plan plan_for(tooling::request const& request) {
  using namespace tooling;
  plan made = dotnet::start_plan(request);
  package const& target = request.target();
  std::vector<argument> assemblies{dotnet::runtime_assembly()};
  if (std::string const folder = dotnet::shared_folder(request, "std"); !folder.empty() && target.name != "std") {
    argument const assembly = cached("std") / "TemperLang.Std.dll";
    step compiling = dotnet::compile_csharp(assembly, request.files_in(folder + "/src", ".cs"), assemblies);
    compiling.command.emplace_back("-target:library");
    made.products.push_back({"std", {folder + "/src"}, {std::move(compiling)}});
    assemblies.push_back(assembly);
  }

  // Starting the compiler costs more than most libraries do, so they all go into the program's assembly.
  std::vector<std::string> sources;
  auto const add = [&](std::string const& folder) {
    for (std::string& path : request.files_in(folder, ".cs")) sources.push_back(std::move(path));
  };
  for (package const& each : request.packages) {
    if (&each == &target || (each.name != "std" && each.name != runtime_package)) add(each.folder + "/src");
  }
  bool const tests = request.action == action::test && !target.test_entry.empty();
  add(target.folder + (tests ? "/tests" : "/program"));
  argument const program = scratch() / "Tempest.Program.dll";
  made.steps.push_back(dotnet::compile_csharp(program, sources, assemblies));
  made.steps.back().command.emplace_back("-main:" + (tests ? target.test_entry : target.entry));
  assemblies.push_back(program);
  dotnet::launch(made, request, assemblies);
  return made;
}

}  // namespace tempest::csharp
