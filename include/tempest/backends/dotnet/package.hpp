// What a .NET package is made of: projects for the library, its program and its tests, and perhaps a bundle.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tempest/backends/dotnet/package/manifest.hpp>
#include <tempest/backends/dotnet/package/paths.hpp>
#include <tempest/emit/libraries.hpp>

namespace tempest::dotnet {

/// A language adds the code.
class package_writer {
 public:
  /// `extension` is that of its project files.
  package_writer(store& ir, translate_options const& options, std::string_view id, std::string_view extension)
      : ir_(ir), walker_(ir, options), options_(options), id_(id), extension_(extension) {}
  package_writer(package_writer const&) = delete;
  package_writer& operator=(package_writer const&) = delete;
  virtual ~package_writer() = default;

  translation run() {
    if (!options_.bundle_runtime) {
      add_runtime(result_, std::string(runtime_package));
      result_.packages.push_back({.name = std::string(runtime_package), .folder = std::string(runtime_package)});
    }
    for (symbol const library : walker_.libraries()) write_package(library);
    return finish(std::move(result_), ir_);
  }

 protected:
  /// In `src/`.
  virtual void write_sources(symbol library, project_file& project) = 0;
  /// In `tests/`. Returns whether there are any.
  virtual bool write_tests(symbol library, project_file& project) = 0;
  /// In `program/`.
  virtual void write_program(symbol library, project_file& project) = 0;

  void add(std::string const& path, std::string text) {
    result_.files.push_back({folder_ + '/' + path, std::move(text)});
  }

  /// The modules that must have run before this part of one. std's top levels only set its own variables, so they can
  /// wait until those are read.
  std::vector<symbol> imports_of(symbol module, module_part part) const {
    std::vector<symbol> imports = ir_.definition_of(module).imports;
    std::erase_if(imports, [&](symbol other) {
      bool const is_for_tests = std::ranges::count(needs_.only_tests, ir_[other].owner) != 0;
      return is_std(ir_, ir_[other].owner) || is_for_tests != (part == module_part::tests);
    });
    return imports;
  }

  store& ir_;
  library_walker walker_;
  translation result_;
  // Of the package being written.
  std::string folder_;
  tooling::package described_;

 private:
  void write_package(symbol library) {
    std::string const root = root_namespace(ir_, library);
    folder_ = ir_.name_of(library);
    needs_ = walker_.needs_of(library);
    described_ = walker_.describe(library, needs_, id_, folder_);
    project_file project = start_project(root, module_part::product);
    write_sources(library, project);
    if (project_file tests = start_program(root, module_part::tests); write_tests(library, tests)) {
      add("tests/" + root + "Test" + extension_, tests.text());
    }
    project_file program = start_program(root, module_part::product);
    write_program(library, program);
    add("program/" + root + "Program" + extension_, program.text());
    package_metadata const about = metadata_of(ir_, library);
    project.describe(about);
    project.include("InternalsVisibleTo", root + "Test");
    for (std::string const& dependency : described_.dependencies) project.depend_on(dependency);
    if (needs_.carrier == library) project.pack_bundle();
    project.pin_references();
    add("src/" + root + extension_, project.text());
    if (!about.readme.empty()) add("README.md", std::string(about.readme));
    if (needs_.carrier == library) write_bundle(root);
    result_.packages.push_back(std::move(described_));
  }

  void write_bundle(std::string const& root) {
    std::string const bundle = folder_ + '/' + std::string(bundle_folder) + '/';
    add_runtime(result_, bundle + std::string(runtime_package), root);
    symbol const standard = std::exchange(needs_, {}).bundled_std;
    if (!present(standard)) return;
    folder_ = bundle + "std";
    project_file bundled(root_namespace(ir_, standard), is_csharp());
    write_sources(standard, bundled);
    bundled.set("Version", runtime_version);
    bundled.mark_bundled(root + ".BundledStd");
    bundled.include("ProjectReference", "../../" + runtime_project());
    add("src/" + root_namespace(ir_, standard) + extension_, bundled.text());
  }

  bool is_csharp() const { return id_ == "csharp"; }

  std::string project_of(symbol library) const {
    return std::string(ir_.name_of(library)) + "/src/" + root_namespace(ir_, library) + extension_;
  }

  project_file start_project(std::string const& assembly, module_part part) const {
    project_file project(assembly, is_csharp());
    if (options_.bundle_runtime) {
      std::string const carrier(ir_.name_of(needs_.carrier)), kept_private = R"( PrivateAssets="all")";
      std::string const bundle =
          (carrier == folder_ ? "../" : "../../" + carrier + '/') + std::string(bundle_folder) + '/';
      project.include("ProjectReference", bundle + runtime_project(), kept_private);
      if (symbol const standard = walker_.bundles().std_within(needs_.carrier); present(standard))
        project.include("ProjectReference", bundle + project_of(standard), kept_private);
    } else {
      project.include("ProjectReference", "../../" + runtime_project());
    }
    for (symbol const other : part == module_part::tests ? needs_.test_packages : needs_.packages) {
      project.include("ProjectReference", "../../" + project_of(other));
    }
    return project;
  }

  project_file start_program(std::string const& root, module_part part) const {
    project_file project = start_project(root + (part == module_part::tests ? "Test" : "Program"), part);
    project.set("OutputType", "Exe");
    project.set("IsPackable", "false");
    project.include("ProjectReference", "../src/" + root + extension_);
    return project;
  }

  translate_options options_;
  std::string_view id_;
  std::string extension_;
  library_walker::needs needs_;
};

}  // namespace tempest::dotnet
