// A pip project for each library, and one for the runtime.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/python/package/line_map.hpp>
#include <tempest/backends/python/package/manifest.hpp>
#include <tempest/backends/python/print/modules.hpp>
#include <tempest/backends/python/runtime_files.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::python {

class library_writer : public basic_library_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : basic_library_writer(job),
        code_(code),
        bundle_parent_(bundle_parent(ir, library)),
        paths_(ir, bundle_parent_),
        package_(paths_.package(library.id)) {
    code_.maps_sources = options.for_toolchain;
    for (module_plan const& module : library.modules) {
      std::string const dotted = paths_.module(module.id);
      for (std::string_view path = dotted; path != package_; path = parent_of(path)) {
        children_[std::string(parent_of(path))].emplace(path.substr(path.rfind('.') + 1));
      }
    }
  }

  static std::string package_folder(store const& program, symbol id) { return folder_of(program, id); }

  static void write_runtime(package_files const& folder) {
    std::string const& chosen = folder.described().chosen_name;
    std::string const pip_name = runtime_project_name(chosen);
    project about{runtime_metadata(), {runtime_import_package(chosen)}};
    std::string const readme = fmt::format("# {}\n\n{}.\n", pip_name, about.metadata.description);
    about.metadata.name = pip_name;
    about.metadata.readme = readme;
    add_runtime_package(folder, chosen, runtime_parts::all());
    folder.add("pyproject.toml", pyproject(about));
    folder.add("README.md", readme);
  }

  void write_module(module_plan const& module) {
    write_product(module);
    if (module.has_tests()) write_tests(module);
  }

  /// The library's `__init__.py`, and an empty one for each folder that is not also a module.
  void write_index() {
    out.add(as_path(package_) + "/__init__.py", package_init(ir, paths_, library));
    std::set<std::string> with_code{package_};
    for (module_plan const& module : library.modules) with_code.insert(paths_.module(module.id));
    for (auto const& [dotted, children] : children_) {
      if (!with_code.contains(dotted)) out.add(as_path(dotted) + "/__init__.py", "");
    }
  }

  void write_programs() {
    out.described().entry = package_;
    if (test_modules_.empty()) return;
    std::vector<std::string> packages{package_};
    for (symbol const other : library.starts.only_tests) packages.push_back(paths_.package(other));
    out.add("tests/__init__.py", tests_init(packages, test_modules_));
  }

  void bundle_runtime() {
    if (has_bundle_beside()) out.add(bundle_parent_ + "/__init__.py", "");
    package_files const bundle = out.within(bundle_parent_).within(bundle_package);
    bundle.add("__init__.py", "");
    add_runtime_package(bundle, chosen_runtime_name(ir, target.id), library.bundle.contents.parts);
  }

  void write_manifest() {
    std::string const pip_name = project_name(ir, library.id);
    project about{library.metadata, {package_}};
    about.metadata.name = pip_name;
    if (has_bundle_beside()) about.packages.push_back(bundle_parent_);
    if (!library.is_bundled()) {
      std::string const runtime = runtime_project_name(chosen_runtime_name(ir, target.id));
      about.dependencies.push_back(runtime + "==" + python_version(runtime_version));
    }
    for (symbol const other : library.packages.product) about.dependencies.push_back(requirement(ir, other));
    for (symbol const other : library.packages.only_tests) about.test_dependencies.push_back(requirement(ir, other));
    for (std::string const& third_party : out.described().dependencies) about.dependencies.push_back(third_party);
    out.add("pyproject.toml", pyproject(about));
    for (std::string const& top_level : about.packages) out.add(top_level + "/py.typed", "");
  }

 private:
  /// The runtime's files import each other by relative names, so their folder may have any name.
  static void add_runtime_package(package_files const& parent, std::string_view chosen, runtime_parts parts) {
    std::vector<embedded_file> files(std::begin(runtime_files), std::end(runtime_files));
    for (embedded_file& file : files) file.path.remove_prefix(file.path.find('/') + 1);
    parent.within(runtime_import_package(chosen)).add_runtime(files, parts);
  }

  /// Whether the project carries a bundle outside the library's own package.
  bool has_bundle_beside() const { return library.is_carrier() && bundle_parent_ != package_; }

  /// A module that has others below it is their package's `__init__.py`.
  void write_product(module_plan const& module) {
    std::string const dotted = paths_.module(module.id);
    auto const below = children_.find(dotted);
    bool const is_package = below != children_.end();
    std::string const holder(is_package ? dotted : parent_of(dotted));
    module_writer writer(code_, paths_, module, module_part::product, holder);
    if (is_package) {
      for (std::string const& child : below->second) writer.add_submodule(child);
    }
    add_code(as_path(dotted) + (is_package ? "/__init__.py" : ".py"), writer);
    for (embedded_file const& file : module.host_files) {
      if (file.path != connected_file) out.within(as_path(holder)).add(file);
    }
  }

  void write_tests(module_plan const& module) {
    std::string const& dotted = test_modules_.emplace_back(paths_.tests(module.id));
    module_writer writer(code_, paths_, module, module_part::tests, "tests");
    add_code(as_path(dotted) + ".py", writer);
    for (symbol const test : module.tests.tests) {
      out.add_test(ir, test, fmt::format("{}.{}.{}", dotted, writer.test_class(), ir.spelling(test)));
    }
  }

  void add_code(std::string const& path, module_writer& writer) {
    std::string text = writer.write();
    if (options.for_toolchain) out.add(path + ".lines", line_map(text, writer.origins(), ir.sources));
    out.add(path, std::move(text));
  }

  translator& code_;
  std::string bundle_parent_;
  module_paths paths_;
  std::string package_;
  std::map<std::string, std::set<std::string>> children_;  ///< What each package holds, by its dotted name.
  std::vector<std::string> test_modules_;
};

}  // namespace tempest::python
