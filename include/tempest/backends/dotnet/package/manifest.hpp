// MSBuild project files, and the runtime's own project.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <tempest/backends/dotnet/runtime_files.hpp>
#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/emit/package_files.hpp>
#include <tempest/support/format.hpp>

namespace tempest::dotnet {

/// It also names the runtime's project, assembly and package.
inline constexpr std::string_view runtime_namespace = "TemperLang.Core";
/// The folder of a package that holds its own copy of the runtime and std.
inline constexpr std::string_view bundle_folder = "bundled";

/// What XML or MSBuild would take as more than text.
inline constexpr replacement project_hazards[] = {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"},
                                                  {"%", "%25"},   {"$", "%24"},  {"@", "%40"},  {";", "%3B"},
                                                  {"*", "%2A"},   {"?", "%3F"},  {"'", "%27"}};

/// Values are text, whatever they hold.
class project_file {
 public:
  explicit project_file(std::string_view assembly, bool checks_nulls = true) {
    set("TargetFramework", "net8.0");
    set("AssemblyName", assembly);
    if (checks_nulls) set("Nullable", "enable");
    set("TreatWarningsAsErrors", "true");
  }

  /// Does nothing with an empty value.
  void set(std::string_view key, std::string_view value) {
    if (value.empty()) return;
    properties_ += fmt::format("    <{0}>{1}</{0}>\n", key, defused(value, project_hazards));
  }

  void include(std::string_view kind, std::string_view what, std::string const& attributes = {}) {
    items_ += fmt::format("    <{} Include=\"{}\"{} />\n", kind, defused(what, project_hazards), attributes);
  }

  /// `Name:version`.
  void depend_on(std::string_view package) {
    std::size_t const colon = std::min(package.find(':'), package.size());
    std::string_view const version = package.substr(std::min(colon + 1, package.size()));
    include("PackageReference", package.substr(0, colon),
            fmt::format(" Version=\"{}\"", defused(version, project_hazards)));
  }

  void describe(package_metadata const& about) {
    set_version(about.version);
    set("Description", about.description);
    set("Authors", about.authors);
    set_license(about.license);
    set("PackageProjectUrl", about.homepage);
    set("RepositoryUrl", about.repository);
    if (about.readme.empty()) return;
    set("PackageReadmeFile", "README.md");
    include("None", "../README.md", R"( Pack="true" PackagePath="/")");
  }

  /// Makes its package depend on exactly the versions of the projects that it refers to.
  void pin_references() {
    // NuGet warns of a stable package that needs a prerelease, which the runtime may be.
    set("WarningsNotAsErrors", "NU5104");
    targets_ += R"(  <Target Name="PinReferences" AfterTargets="_GetProjectReferenceVersions">
    <ItemGroup>
      <_ProjectReferencesWithVersions ProjectVersion="[%(_ProjectReferencesWithVersions.ProjectVersion)]" />
    </ItemGroup>
  </Target>
)";
  }

  /// NuGet wants each project in a build to have its own id, and one solution may hold several bundles.
  void mark_bundled(std::string_view id) {
    set("PackageId", id);
    set("IsPackable", "false");
  }

  /// Makes its package carry the runtime's and std's assemblies.
  void pack_bundle() {
    properties_ += "    <TargetsForTfmSpecificBuildOutput>PackBundle</TargetsForTfmSpecificBuildOutput>\n";
    targets_ += R"xml(  <Target Name="PackBundle">
    <ItemGroup>
      <BuildOutputInPackage Include="$(TargetDir)TemperLang.*.dll" Exclude="$(TargetPath)" />
    </ItemGroup>
  </Target>
)xml";
  }

  std::string text() const {
    return fmt::format(R"(<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
{}  </PropertyGroup>
{}{}</Project>
)",
                       properties_, format_if_any("  <ItemGroup>\n{}  </ItemGroup>\n", items_), targets_);
  }

 private:
  /// An assembly's own version has 16 bits for each number, and by default is the package's.
  void set_version(std::string_view version) {
    set("Version", version);
    std::string numbers(version.substr(0, version.find_first_of("-+")));
    std::ranges::replace(numbers, '.', ' ');
    constexpr std::string_view largest = "65534";
    bool fits = true;
    for_words(numbers, [&](std::string_view number) {
      fits = fits && std::pair(number.size(), number) <= std::pair(largest.size(), largest);
    });
    if (!fits) set("AssemblyVersion", "0.0.0.0");
  }

  void set_license(std::string_view written) {
    std::optional<license_expression> const expression = read_license(written);
    if (!expression || expression->on_nuget == nuget_verdict::refuses) return set("Copyright", written);
    set("PackageLicenseExpression", expression->text);
    if (expression->on_nuget == nuget_verdict::warns) set("NoWarn", "NU5124");
  }

  std::string properties_, items_, targets_;
};

/// The runtime's project, from the folder that holds the packages or from a bundle.
inline std::string runtime_project() { return fmt::format("{}/{}.csproj", runtime_package, runtime_namespace); }

/// How many parameters `Func` and `Action` may have, and the runtime's `WideFunc` and `WideAction`.
inline constexpr std::size_t longest_func = 16, longest_wide_func = 32;

inline std::string wide_delegates() {
  std::string text = fmt::format("namespace {};\n", runtime_namespace), type_parameters, parameters;
  for (std::size_t count = 1; count <= longest_wide_func; ++count) {
    std::string_view const gap = count == 1 ? "" : count % 8 == 1 ? ",\n    " : ", ";
    type_parameters += fmt::format("{}in T{}", gap, count);
    parameters += fmt::format("{0}T{1} arg{1}", gap, count);
    if (count <= longest_func) continue;
    text += fmt::format(R"(
/// <summary>A function of {0} parameters.</summary>
public delegate void WideAction<{1}>(
    {2});

/// <summary>A function of {0} parameters.</summary>
public delegate TResult WideFunc<{1}, out TResult>(
    {2});
)",
                        count, type_parameters, parameters);
  }
  return text;
}

/// Adds the runtime's sources and project. `bundler` is the id of the package that it is bundled in, if any.
inline void add_runtime(package_files const& folder, std::string const& bundler = {}) {
  folder.add_all(runtime_files);
  folder.add("Delegates.cs", wide_delegates());
  project_file project(runtime_namespace);
  project.describe(runtime_metadata());
  if (!bundler.empty()) project.mark_bundled(bundler + ".BundledCore");
  folder.add(fmt::format("{}.csproj", runtime_namespace), project.text());
}

}  // namespace tempest::dotnet
