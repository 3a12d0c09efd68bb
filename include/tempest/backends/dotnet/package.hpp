// What a .NET package is made of: projects for the library, its program and its tests, and perhaps a bundle.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/dotnet/package/paths.hpp>
#include <tempest/backends/dotnet/package/runtime.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::dotnet {

struct project_language {
  std::string_view extension;  ///< Of its project files.
  bool is_csharp;
};

/// Writes the project files. A language adds the code: in `src/`, `tests/` and `program/` of `folder`.
class project_writer : public basic_library_writer {
 public:
  project_writer(library_job const& job, project_language written_in)
      : basic_library_writer(job),
        language_(written_in),
        root(root_namespace(ir, library.id)),
        folder(library.is_guest ? out.within(bundle_folder).within("std") : out),
        product_project(start_project(product_assembly(), library.packages.product)),
        test_project(start_program(root + "Test", library.packages.only_tests)),
        main_project(start_program(root + "Program", library.packages.product)) {}

  static void write_runtime(package_files const& runtime) {
    add_runtime(runtime, runtime_assembly_name(runtime.described().chosen_name));
  }

  /// A bundled std is a project too, which its carrier packs.
  void write_index() {
    if (!library.is_guest) return;
    product_project.set("Version", runtime_version);
    product_project.mark_bundled(bundled_std_assembly());
    product_project.refer_to_bundled_runtime("../../");
    add_project("src/" + root, product_project);
  }

  void bundle_runtime() { runtime_in_bundle().add_to(out.within(bundle_folder).within(runtime_package), root); }

  void write_manifest() {
    product_project.describe(library.metadata);
    product_project.keep_documentation();
    product_project.include("InternalsVisibleTo", root + "Test");
    for (std::string const& dependency : out.described().dependencies) product_project.depend_on(dependency);
    if (library.is_carrier()) product_project.pack_bundle(bundled_assemblies());
    product_project.pin_references();
    add_project("src/" + root, product_project);
    add_project(fmt::format("program/{}Program", root), main_project);
    if (library.has_tests()) add_project(fmt::format("tests/{}Test", root), test_project);
  }

 private:
  /// It is also the id of the library's package.
  std::string product_assembly() const {
    if (library.is_guest) return bundled_std_assembly();
    std::string_view const chosen = is_std(ir, library.id) ? chosen_std_name(ir, "csharp") : "";
    return chosen.empty() ? root : std::string(chosen);
  }

  /// Each bundle has its own choice of std's modules, so no two may share an assembly's name.
  std::string bundled_std_assembly() const { return root_namespace(ir, library.bundle.carrier) + ".BundledStd"; }

  bundled_runtime runtime_in_bundle() const {
    return {runtime_assembly_name(chosen_runtime_name(ir, "csharp")), library.bundle.contents.parts};
  }

  std::vector<std::string> bundled_assemblies() const {
    std::vector<std::string> names = runtime_in_bundle().assemblies();
    if (present(library.bundle.std_library)) names.push_back(bundled_std_assembly());
    return names;
  }

  void add_project(std::string const& stem, project_file const& project) const {
    folder.add(stem + std::string(language_.extension), project.text());
  }

  std::string project_of(symbol other) const {
    return fmt::format("{}/src/{}{}", ir.name_of(other), root_namespace(ir, other), language_.extension);
  }

  /// A project that refers to the runtime and to these libraries. A guest's refers to nothing yet.
  project_file start_project(std::string const& assembly, std::vector<symbol> const& needed) const {
    project_file project(assembly, language_.is_csharp);
    if (library.is_guest) return project;
    if (library.is_bundled()) {
      refer_to_bundle(project);
    } else {
      project.include("ProjectReference", "../../" + runtime_project());
    }
    for (symbol const other : needed) project.include("ProjectReference", "../../" + project_of(other));
    return project;
  }

  void refer_to_bundle(project_file& project) const {
    std::string const bundle = library.is_carrier()
                                   ? fmt::format("../{}/", bundle_folder)
                                   : fmt::format("../../{}/{}/", ir.name_of(library.bundle.carrier), bundle_folder);
    project.refer_to_bundled_runtime(bundle);
    if (symbol const standard = library.bundle.std_library; present(standard)) {
      project.include("ProjectReference", bundle + project_of(standard), R"( PrivateAssets="all")");
    }
  }

  project_file start_program(std::string const& assembly, std::vector<symbol> const& needed) const {
    project_file project = start_project(assembly, needed);
    project.set("OutputType", "Exe");
    project.set("IsPackable", "false");
    project.include("ProjectReference", fmt::format("../src/{}{}", root, language_.extension));
    return project;
  }

  project_language language_;

 protected:
  std::string root;  ///< The library's namespace.
  package_files folder;
  project_file product_project, test_project, main_project;
};

}  // namespace tempest::dotnet
