// MSBuild project files.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/emit/licenses.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/support/format.hpp>

namespace tempest::dotnet {

/// It also names the runtime's project, and its assembly and package unless the config does.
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
  explicit project_file(std::string_view assembly, bool is_csharp = true) : is_csharp_(is_csharp) {
    set("TargetFramework", "net8.0");
    set("AssemblyName", assembly);
    if (is_csharp) set("Nullable", "enable");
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

  /// Refers to the runtime in a bundle's folder, with whichever parts it has. They are no dependencies of its package.
  void refer_to_bundled_runtime(std::string_view bundle) {
    items_ += fmt::format("    <ProjectReference Include=\"{}{}/**/*.csproj\" PrivateAssets=\"all\" />\n",
                          defused(bundle, project_hazards), runtime_package);
  }

  /// Keeps the files that match `pattern` from the compiler.
  void leave_out(std::string_view pattern) { items_ += fmt::format("    <Compile Remove=\"{}\" />\n", pattern); }

  /// Puts the doc comments in its package. Neither a lack of them nor a flaw in host code's stops the build.
  void keep_documentation() {
    set("GenerateDocumentationFile", "true");
    if (is_csharp_) silence("CS1570,CS1571,CS1572,CS1573,CS1574,CS1587,CS1591,CS1712,CS1734");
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

  /// Makes its package carry these assemblies too.
  void pack_bundle(std::vector<std::string> const& assemblies) {
    properties_ += "    <TargetsForTfmSpecificBuildOutput>PackBundle</TargetsForTfmSpecificBuildOutput>\n";
    targets_ += "  <Target Name=\"PackBundle\">\n    <ItemGroup>\n";
    for (std::string const& each : assemblies) {
      targets_ += fmt::format("      <BuildOutputInPackage Include=\"$(TargetDir){}.dll\" />\n", each);
    }
    targets_ += "    </ItemGroup>\n  </Target>\n";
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
    if (expression->on_nuget == nuget_verdict::warns) silence("NU5124");
  }

  void silence(std::string_view warnings) {
    properties_ += fmt::format("    <NoWarn>$(NoWarn),{}</NoWarn>\n", warnings);
  }

  bool is_csharp_;
  std::string properties_, items_, targets_;
};

}  // namespace tempest::dotnet
