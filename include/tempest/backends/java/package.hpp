// A Maven project for each library, and one for the runtime.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/java/package/manifest.hpp>
#include <tempest/backends/java/package/paths.hpp>
#include <tempest/backends/java/package/wide_interfaces.hpp>
#include <tempest/backends/java/print/modules.hpp>
#include <tempest/backends/java/runtime_files.hpp>
#include <tempest/emit/host_code.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::java {

class library_writer : public basic_library_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : basic_library_writer(job),
        code_(code),
        orders_test_classes_(std::ranges::count_if(library.modules, &module_plan::has_tests) > 1) {}

  /// All but its `runtime_manifest`.
  static void write_runtime(package_files const& folder) { add_runtime_sources(folder, runtime_parts::all()); }

  static output_file runtime_manifest(store const& program) {
    package_metadata const about = as_published(program, runtime_metadata(), chosen_runtime_name(program, "java"));
    return {fmt::format("{}/pom.xml", runtime_package), pom({runtime_coordinates(program), about})};
  }

  void write_module(module_plan const& module) {
    code_.file.start_module(module.id);
    class_name const global = code_.file.holder(module.id, module_part::product);
    write_class(module_part::product, global, [&] { module_writer(code_).write_global(module.product); });
    write_types(module.product);
    package_files const folder = out.within(source_folder(module_part::product, global.package));
    for (embedded_file const& file : module.host_files) {
      if (!is_file_of_a_type(ir, module.product, file.path)) folder.add({file.path, without_order_mark(file.text)});
    }
    if (module.has_tests()) write_tests(module.tests);
  }

  /// The library has a main class, and so has each module but the root.
  void write_programs() {
    write_main(library.id, ir.definition_of(library.id).members);
    for (module_plan const& module : library.modules) {
      if (present(ir[module.id].name)) write_main(module.id, {module.id});
    }
    out.described().entry = mains_.front();
  }

  void bundle_runtime() {
    runtime_parts parts = library.bundle.contents.parts;
    // Every main class then passes its arguments on.
    if (ir.may_have(op_group::process)) parts.add(runtime_part::process);
    add_runtime_sources(out, parts);
  }

  void write_manifest() {
    project about{.id = coordinates_of(ir, library.id), .metadata = library.metadata, .mains = mains_};
    if (is_std(ir, library.id)) about.metadata = as_published(ir, library.metadata, chosen_std_name(ir, "java"));
    if (!library.is_bundled()) about.dependencies.push_back(runtime_coordinates(ir));
    for (symbol const other : library.packages.product) about.dependencies.push_back(coordinates_of(ir, other));
    for (std::string const& text : out.described().dependencies) about.dependencies.push_back(parse_coordinates(text));
    for (symbol const other : library.packages.only_tests) about.test_dependencies.push_back(coordinates_of(ir, other));
    if (library.has_tests()) about.test_dependencies.push_back({"org.junit.jupiter", "junit-jupiter", "5.9.2"});
    out.add("pom.xml", pom(about));
    if (orders_test_classes_)
      out.add("src/test/resources/junit-platform.properties", fmt::format("{}\n", class_order_setting));
  }

 private:
  /// Parts are whole files, so that two bundles on one class path agree on each class that both have.
  static void add_runtime_sources(package_files const& folder, runtime_parts parts) {
    folder.within(main_sources).add_runtime(runtime_files, parts);
    folder.within(main_sources).add("temper/core/Functions.java", wide_interfaces());
  }

  template <class Write>
  void write_class(module_part part, class_name named, Write const& write) {
    code_.current = named;
    write();
    out.within(source_folder(part, named.package))
        .add(fmt::format("{}.java", named.simple), code_.out.take(code_.file.take_heading()));
  }

  void write_types(module_contents const& contents) {
    for (symbol const nominal : contents.types) {
      if (ir[nominal].is(flags::connected)) continue;
      write_class(contents.part, code_.file.of_type(nominal), [&] { type_writer(code_, nominal).write(); });
    }
  }

  /// The tests run after all of their library, and after what their module imports from others.
  void write_tests(module_contents const& contents) {
    std::vector<symbol> loaded = ir.definition_of(library.id).members;
    for (symbol const other : ir.definition_of(contents.module).imports) {
      if (ir[other].owner != library.id) loaded.push_back(other);
    }
    word const order = orders_test_classes_ ? ++test_classes_ : 0;
    code_.file.start_module(contents.module);
    class_name const holder = code_.file.holder(contents.module, module_part::tests);
    write_class(module_part::tests, holder, [&] { module_writer(code_).write_tests(contents, loaded, order); });
    write_types(contents);
    for (symbol const test : contents.tests) {
      out.add_test(ir, test, fmt::format("{}.{}.{}", holder.package, holder.simple, ir.spelling(test)));
    }
  }

  /// For a module, or for a library, which may have no root module.
  void write_main(symbol of, std::vector<symbol> const& loaded) {
    std::string const package = package_of(ir, of), simple = module_class(package, "Main");
    auto const root = std::ranges::find_if(loaded, [&](symbol id) { return package_of(ir, id) == package; });
    code_.file.start_module(root == loaded.end() ? of : *root);
    write_class(module_part::product, {simple, package}, [&] { module_writer(code_).write_main(loaded); });
    mains_.push_back(fmt::format("{}.{}", package, simple));
  }

  translator& code_;
  bool orders_test_classes_;  ///< Whether there are several, which JUnit must be told the order of.
  word test_classes_ = 0;
  std::vector<std::string> mains_;
};

}  // namespace tempest::java
