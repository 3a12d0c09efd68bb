// The Java back end: a Maven project for each library, and one for the runtime.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/backends/java/package/manifest.hpp>
#include <tempest/backends/java/package/toolchain.hpp>
#include <tempest/backends/java/print/modules.hpp>
#include <tempest/backends/java/runtime_files.hpp>

namespace tempest::java {

namespace detail {

class project_writer {
 public:
  project_writer(store& ir, translate_options const& options)
      : ir_(ir), options_(options), walker_(ir, options), code_(ir) {}

  translation run() {
    if (!options_.bundle_runtime) runtime_project();
    for (symbol const library : walker_.libraries()) write_project(library);
    return finish(std::move(result_), ir_);
  }

 private:
  void add(std::string const& path, std::string text) {
    result_.files.push_back({folder_ + '/' + path, std::move(text)});
  }

  void runtime_sources() {
    add_files(result_, folder_ + '/' + std::string(main_sources), runtime_files);
    add(std::string(main_sources) + "/temper/core/Functions.java", wide_interfaces());
  }

  void runtime_project() {
    folder_ = runtime_package;
    runtime_sources();
    project about{runtime_coordinates()};
    about.metadata.name = runtime_package;
    about.metadata.description = "The runtime of Temper libraries built by Tempest";
    about.metadata.license = "MIT";
    add("pom.xml", pom(about));
    result_.packages.push_back({.name = folder_, .folder = folder_});
  }

  void write_project(symbol library) {
    folder_ = ir_.name_of(library);
    needs_ = walker_.needs_of(library);
    tooling::package described = walker_.describe(library, needs_, "java", folder_);
    about_ = {coordinates_of(ir_, library), metadata_of(ir_, library)};
    if (!options_.bundle_runtime) about_.dependencies.push_back(runtime_coordinates());
    for (symbol const other : needs_.packages) about_.dependencies.push_back(coordinates_of(ir_, other));
    for (std::string const& text : described.dependencies) about_.dependencies.push_back(parse_coordinates(text));
    for (symbol const other : needs_.test_packages) about_.test_dependencies.push_back(coordinates_of(ir_, other));
    std::vector<symbol> const modules = ir_.definition_of(library).members;
    write_main(library, modules);
    auto const tested = std::ranges::count_if(modules, [&](symbol each) { return has_tests_part(ir_, each); });
    word test_classes = 0;
    for (symbol const module : modules) {
      write_module(module);
      if (present(ir_[module].name)) write_main(module, {module});
      if (has_tests_part(ir_, module)) write_tests(module, tested > 1 ? ++test_classes : 0);
    }
    if (tested > 1) add("src/test/resources/junit-platform.properties", std::string(class_order_setting) + '\n');
    if (tested != 0) about_.test_dependencies.push_back({"org.junit.jupiter", "junit-jupiter", "5.9.2"});
    add("pom.xml", pom(about_));
    if (!about_.metadata.readme.empty()) add("README.md", std::string(about_.metadata.readme));
    if (needs_.carrier == library) runtime_sources();
    for (symbol const module : ir_.definition_of(needs_.bundled_std).members) write_module(module);
    described.entry = about_.mains.front();
    result_.packages.push_back(std::move(described));
  }

  std::string path_for(module_part part, std::string_view package, std::string_view file) const {
    std::string folder(package);
    std::replace(folder.begin(), folder.end(), '.', '/');
    return std::string(part == module_part::tests ? test_sources : main_sources) + '/' + folder + '/' +
           std::string(file);
  }

  template <class Write>
  void write_file(module_part part, class_name named, Write const& write) {
    code_.current = named;
    write();
    add(path_for(part, named.package, std::string(named.simple) + ".java"), code_.out.take(code_.file.take_heading()));
  }

  void write_types(module_part part, module_contents const& contents) {
    for (symbol const nominal : contents.types) {
      if (ir_[nominal].is(flags::connected)) continue;
      write_file(part, code_.file.of_type(nominal), [&] { type_writer(code_, nominal).write(); });
    }
  }

  /// For a module, or for a library, which may have no root module.
  void write_main(symbol of, std::vector<symbol> const& loaded) {
    std::string const package = package_of(ir_, of), simple = module_class(package, "Main");
    auto const root =
        std::find_if(loaded.begin(), loaded.end(), [&](symbol id) { return package_of(ir_, id) == package; });
    code_.file.start_module(root == loaded.end() ? of : *root);
    write_file(module_part::product, {simple, package}, [&] { module_writer(code_).main(loaded); });
    about_.mains.push_back(package + '.' + simple);
  }

  void write_module(symbol module) {
    code_.file.start_module(module);
    module_contents const contents = walker_.contents_of(module, module_part::product);
    std::vector<symbol> imported = ir_.definition_of(module).imports;
    std::erase_if(imported, [&](symbol other) {
      return std::count(needs_.only_tests.begin(), needs_.only_tests.end(), ir_[other].owner) != 0;
    });
    class_name const global = code_.file.holder(module, module_part::product);
    write_file(module_part::product, global, [&] { module_writer(code_).global(module, contents, imported); });
    write_types(module_part::product, contents);
    for (embedded_file const& file : host_files_of(ir_, module, ".java")) {
      auto const is_generated = [&](symbol nominal) {
        return !ir_[nominal].is(flags::connected) && file.path == std::string(ir_.spelling(nominal)) + ".java";
      };
      if (std::any_of(contents.types.begin(), contents.types.end(), is_generated)) continue;
      std::string_view const text = file.text.substr(file.text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
      add(path_for(module_part::product, global.package, file.path), std::string(text));
    }
  }

  /// `order` is the place of its class among several, from 1.
  void write_tests(symbol module, word order) {
    module_contents const contents = walker_.contents_of(module, module_part::tests);
    code_.file.start_module(module);
    std::vector<symbol> loaded = ir_.definition_of(module).imports;
    std::erase_if(loaded, [&](symbol other) { return ir_[other].owner == ir_[module].owner; });
    auto const& own = ir_.definition_of(ir_[module].owner).members;
    loaded.insert(loaded.begin(), own.begin(), own.end());
    class_name const holder = code_.file.holder(module, module_part::tests);
    write_file(module_part::tests, holder, [&] { module_writer(code_).tests(module, contents, loaded, order); });
    write_types(module_part::tests, contents);
    std::string const prefix = std::string(holder.package) + '.' + std::string(holder.simple) + '.';
    for (symbol const test : contents.tests) add_test(result_, ir_, test, prefix + std::string(ir_.spelling(test)));
  }

  store& ir_;
  translate_options options_;
  library_walker walker_;
  translator code_;
  translation result_;

  // Of the project being written.
  std::string folder_;
  library_walker::needs needs_;
  project about_;
};

}  // namespace detail

struct backend {
  using profile = java::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::project_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::java
