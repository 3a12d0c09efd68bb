// The Python back end: a pip project for each library, and one for the runtime.
#pragma once

#include <map>
#include <set>
#include <string>

#include <tempest/analysis/load_order.hpp>
#include <tempest/backends/python/package/line_map.hpp>
#include <tempest/backends/python/package/manifest.hpp>
#include <tempest/backends/python/package/toolchain.hpp>
#include <tempest/backends/python/print/modules.hpp>
#include <tempest/backends/python/runtime_files.hpp>

namespace tempest::python {

namespace detail {

class project_writer {
 public:
  project_writer(store& ir, translate_options const& options)
      : ir_(ir), options_(options), walker_(ir, options), code_(ir) {}

  translation run() {
    code_.maps_sources = options_.for_toolchain;
    if (!options_.bundle_runtime) runtime();
    for (symbol const library : walker_.libraries()) write_project(library);
    return finish(std::move(result_), ir_);
  }

 private:
  void add(std::string const& path, std::string text) {
    result_.files.push_back({folder_ + '/' + path, std::move(text)});
  }

  void add_module(std::string const& path, module_writer& writer, module_contents const& contents) {
    std::string text = writer.write(contents);
    if (options_.for_toolchain) add(path + ".lines", line_map(text, writer.origins(), ir_.sources));
    add(path, std::move(text));
  }

  void runtime() {
    folder_ = runtime_package;
    add_files(result_, folder_, runtime_files);
    package_metadata about;
    about.name = runtime_package;
    about.version = runtime_version;
    about.description = "The runtime of Temper libraries built by Tempest";
    about.license = "MIT";
    add("pyproject.toml", pyproject({about, {"temper_core"}}));
    result_.packages.push_back({.name = folder_, .folder = folder_});
  }

  void write_project(symbol library) {
    folder_ = folder_of(ir_, library);
    std::string const parent = bundle_parent(ir_, walker_.bundles(), library);
    module_paths const paths(ir_, parent);
    library_walker::needs const needs = walker_.needs_of(library);
    tooling::package& described = result_.packages.emplace_back(walker_.describe(library, needs, "py", folder_));
    described.entry = paths.package(library);

    std::string const name = project_name(ir_, library);
    project about{metadata_of(ir_, library), {described.entry}};
    if (needs.carrier == library && parent != described.entry) about.packages.push_back(parent);
    about.metadata.name = name;
    if (!options_.bundle_runtime) about.dependencies.push_back("temper-core==" + python_version(runtime_version));
    for (symbol const other : needs.packages) about.dependencies.push_back(requirement(ir_, other));
    for (symbol const other : needs.test_packages) about.test_dependencies.push_back(requirement(ir_, other));
    about.dependencies.insert(about.dependencies.end(), described.dependencies.begin(), described.dependencies.end());
    add("pyproject.toml", pyproject(about));
    if (!about.metadata.readme.empty()) add("README.md", std::string(about.metadata.readme));
    for (std::string const& package : about.packages) add(package + "/py.typed", "");

    write_package(paths, library, needs.product);
    write_tests(paths, library);
    if (needs.carrier != library) return;
    if (parent != described.entry) add(parent + "/__init__.py", "");
    std::string const bundle = parent + '/' + std::string(bundle_package);
    add(bundle + "/__init__.py", "");
    add_files(result_, folder_ + '/' + bundle, runtime_files);
    if (present(needs.bundled_std)) write_package(paths, needs.bundled_std, {});
  }

  void write_package(module_paths const& paths, symbol library, std::vector<symbol> const& used) {
    std::string const package = paths.package(library);
    add(as_path(package) + "/__init__.py", package_init(ir_, paths, library, used));
    auto const& modules = ir_.definition_of(library).members;
    std::set<std::string> parents;
    std::map<std::string, std::set<std::string>> children;
    for (symbol const module : modules) {
      std::string const dotted = paths.module(module);
      for (auto above = parent_of(dotted); above != package; above = parent_of(above)) parents.emplace(above);
      for (std::string_view path = dotted; path != package; path = parent_of(path)) {
        children[std::string(parent_of(path))].emplace(path.substr(path.rfind('.') + 1));
      }
    }
    std::set<std::string> empty = parents;
    for (symbol const module : modules) {
      std::string const dotted = paths.module(module);
      bool const is_package = parents.contains(dotted);
      std::string const holder(is_package ? dotted : parent_of(dotted));
      empty.erase(dotted);
      module_writer writer(code_, paths, module, module_part::product, holder);
      for (std::string const& child : children[dotted]) writer.add_submodule(child);
      add_module(as_path(dotted) + (is_package ? "/__init__.py" : ".py"), writer,
                 walker_.contents_of(module, module_part::product));
      for (embedded_file const& file : host_files_of(ir_, module, ".py")) {
        if (file.path != connected_file) add(as_path(holder) + '/' + std::string(file.path), std::string(file.text));
      }
    }
    for (std::string const& dotted : empty) add(as_path(dotted) + "/__init__.py", "");
  }

  void write_tests(module_paths const& paths, symbol library) {
    std::vector<std::string> test_modules;
    for (symbol const module : ir_.definition_of(library).members) {
      module_contents const contents = walker_.contents_of(module, module_part::tests);
      if (contents.empty()) continue;
      std::string const name = paths.tests(module);
      test_modules.push_back(name);
      module_writer writer(code_, paths, module, module_part::tests, "tests");
      add_module(as_path(name) + ".py", writer, contents);
      for (symbol const test : contents.tests) {
        add_test(result_, ir_, test, name + '.' + writer.test_class() + '.' + std::string(ir_.spelling(test)));
      }
    }
    if (test_modules.empty()) return;
    std::vector<std::string> packages{paths.package(library)};
    for (symbol const other : imported_libraries(ir_, library).only_tests) packages.push_back(paths.package(other));
    add("tests/__init__.py", tests_init(packages, test_modules));
  }

  store& ir_;
  translate_options options_;
  library_walker walker_;
  translator code_;
  translation result_;
  std::string folder_;  ///< Of the project being written.
};

}  // namespace detail

struct backend {
  using profile = python::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::project_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::python
