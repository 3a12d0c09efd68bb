// The commands that every .NET target needs. They call the compilers themselves, which is seconds quicker than MSBuild.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/dotnet/package/runtime.hpp>
#include <tempest/emit/toolchain.hpp>

namespace tempest::dotnet {

namespace detail {

/// Makes the runtime a program that loads assemblies from anywhere, and starts the last: `A.dll B.dll -- ARGUMENTS`.
/// It hosts the entry point, because an F# program runs its top levels before the first line of that.
inline constexpr std::string_view launcher = R"(int count = System.Array.IndexOf(args, "--");
var context = System.Runtime.Loader.AssemblyLoadContext.Default;
var loaded = System.Array.ConvertAll(args[..count], context.LoadFromAssemblyPath);
var main = loaded[^1].EntryPoint.CreateDelegate<System.Func<string[], int>>();
string[] arguments = args[(count + 1)..];
TemperLang.Core.Processes.Arguments = TemperLang.Core.Lists.Of(arguments);
return TemperLang.Core.Runner.Host(() => main(arguments));
)";

inline constexpr std::string_view launcher_config = R"({"runtimeOptions": {
  "rollForward": "Major",
  "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}
}})";

}  // namespace detail

/// A file or folder of the SDK, by its path from the `dotnet` program.
inline tooling::tool sdk_part(std::string id, std::string path) {
  return {.id = std::move(id),
          .paths = {std::move(path)},
          .beside = "dotnet",
          .install = "the .NET SDK, 8 or later (conda-forge: dotnet-sdk)"};
}

/// Runs the tool `compiler` against the framework. Its options and files are left to add.
inline tooling::step compile_with(std::string compiler) {
  using namespace tooling;
  return {.command = {found("dotnet"), found(std::move(compiler)), each_file("-r:", found("framework"), ".dll")},
          .environment = {{"DOTNET_TieredPGO", "0"}, {"DOTNET_gcServer", "0"}, {"DOTNET_gcConcurrent", "0"}},
          .label = "compiling"};
}

inline tooling::step compile_csharp(tooling::argument const& assembly, std::vector<std::string> const& sources,
                                    std::vector<tooling::argument> const& references) {
  tooling::step made = compile_with("csc");
  made.command.insert(made.command.end(), {"-nologo", "-noconfig", "-optimize", "-warn:0", "-codepage:65001",
                                           "-nullable:annotations", "-out:\"" + assembly + "\""});
  for (tooling::argument const& other : references) made.command.push_back("-r:\"" + other + "\"");
  for (std::string const& source : sources) made.command.emplace_back("./" + source);
  return made;
}

/// Where the sources of the runtime, or of std, are: in a package of that name, or else in the last bundle that has
/// them.
inline std::string shared_folder(tooling::request const& request, std::string_view name) {
  std::string folder;
  for (tooling::package const& each : request.packages) {
    if (each.name == name) return each.folder;
    std::string bundled = each.folder + '/' + std::string(bundle_folder) + '/' + std::string(name);
    if (!request.files_in(bundled, "").empty()) folder = std::move(bundled);
  }
  return folder;
}

/// What `start_plan` compiles the runtime to.
inline tooling::argument runtime_assembly() {
  return tooling::cached("runtime") / (std::string(runtime_namespace) + ".dll");
}

/// A plan that finds `dotnet`, `csc` and `framework`, and builds the runtime.
inline tooling::plan start_plan(tooling::request const& request) {
  using namespace tooling;
  tool const compiler = sdk_part("csc", "sdk/*/Roslyn/bincore/csc.dll");
  plan made;
  made.tools = {{.id = "dotnet", .setting = "TEMPEST_DOTNET", .programs = {"dotnet"}, .install = compiler.install},
                compiler,
                sdk_part("framework", "packs/Microsoft.NETCore.App.Ref/*/ref/net*")};
  std::string const folder = shared_folder(request, runtime_package);
  step core = compile_csharp(runtime_assembly(), request.files_in(folder, ".cs"), {});
  core.command.emplace_back("Launcher.cs");
  core.inputs = {{cached("runtime") / "Launcher.cs", std::string(detail::launcher)},
                 {cached("runtime") / (std::string(runtime_namespace) + ".runtimeconfig.json"),
                  std::string(detail::launcher_config)}};
  made.products.push_back({"runtime", {folder}, {std::move(core)}});
  return made;
}

/// Ends a plan by running the last of `assemblies`, of which the first is the runtime's. Its entry point takes the
/// path of the report to write, if it runs tests, and gives the exit code.
inline void launch(tooling::plan& made, tooling::request const& request,
                   std::vector<tooling::argument> const& assemblies) {
  using namespace tooling;
  made.main.command = {found("dotnet")};
  made.main.command.insert(made.main.command.end(), assemblies.begin(), assemblies.end());
  made.main.command.emplace_back("--");
  if (request.action == action::test) made.main.command.push_back(made.report = scratch() / "result.xml");
}

}  // namespace tempest::dotnet
