// The runtime's sources and projects, as a package of its own or within a bundle.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/dotnet/package/manifest.hpp>
#include <tempest/backends/dotnet/runtime_files.hpp>
#include <tempest/emit/package_files.hpp>

namespace tempest::dotnet {

/// The runtime's project, from the folder that holds the packages or from a bundle.
inline std::string runtime_project() { return fmt::format("{}/{}.csproj", runtime_package, runtime_namespace); }

/// `chosen` is the config's `runtimeName`, if any.
inline std::string runtime_assembly_name(std::string_view chosen) {
  return std::string(chosen.empty() ? runtime_namespace : chosen);
}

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

/// Adds the whole runtime.
inline void add_runtime(package_files const& folder, std::string const& assembly) {
  folder.add_runtime(runtime_files);
  folder.add("Delegates.cs", wide_delegates());
  project_file project(assembly);
  project.describe(runtime_metadata());
  project.keep_documentation();
  folder.add(fmt::format("{}.csproj", runtime_namespace), project.text());
}

/// A part that a bundle has only if it is used. An application loads one assembly of each name, whichever bundle that
/// is from, so all of one name must be alike. Each part is therefore an assembly of its own.
struct optional_assembly {
  runtime_part part;
  std::string_view name;   ///< Of its folder and its project, and the end of its assembly's.
  std::string_view files;  ///< With blanks between them.
};

inline constexpr optional_assembly optional_assemblies[] = {
    {runtime_part::bytes, "Bytes", "ByteArrays.cs BytesBuilder.cs"}, {runtime_part::net, "Net", "Http.cs"}};

/// The runtime within a bundle.
struct bundled_runtime {
  std::string assembly;
  runtime_parts parts;

  std::vector<std::string> assemblies() const {
    std::vector<std::string> names{assembly};
    for (optional_assembly const& each : optional_assemblies) {
      if (parts.has(each.part)) names.push_back(assembly_of(each));
    }
    return names;
  }

  /// `bundler` is the id of the package that carries it.
  void add_to(package_files const& folder, std::string const& bundler) const {
    project_file project(assembly);
    project.set("Version", runtime_version);
    // Of two assemblies with one version, an application takes the higher file version: that of a whole runtime.
    project.set("FileVersion", "0.0.0.0");
    project.mark_bundled(bundler + ".BundledCore");
    for (optional_assembly const& each : optional_assemblies) {
      project.include("InternalsVisibleTo", assembly_of(each));
      project.leave_out(fmt::format("{}/**", each.name));
      if (parts.has(each.part)) add_part(each, folder.within(each.name), bundler);
    }
    for (embedded_file const& file : runtime_files) {
      auto const holds_file = [&](optional_assembly const& each) { return is_listed(each.files, file.path); };
      if (std::ranges::none_of(optional_assemblies, holds_file)) folder.add(file);
    }
    folder.add("Delegates.cs", wide_delegates());
    folder.add(fmt::format("{}.csproj", runtime_namespace), project.text());
  }

 private:
  std::string assembly_of(optional_assembly const& part) const { return fmt::format("{}.{}", assembly, part.name); }

  void add_part(optional_assembly const& part, package_files const& folder, std::string const& bundler) const {
    for (embedded_file const& file : runtime_files) {
      if (is_listed(part.files, file.path)) folder.add(file);
    }
    project_file project(assembly_of(part));
    project.set("Version", runtime_version);
    project.mark_bundled(fmt::format("{}.Bundled{}", bundler, part.name));
    project.include("ProjectReference", fmt::format("../{}.csproj", runtime_namespace));
    folder.add(fmt::format("{}.csproj", part.name), project.text());
  }
};

}  // namespace tempest::dotnet
