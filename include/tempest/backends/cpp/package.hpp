// A CMake project for each library, and one for the runtime. A bundle holds whole projects for the runtime and std.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/cpp/package/manifest.hpp>
#include <tempest/backends/cpp/package/programs.hpp>
#include <tempest/backends/cpp/package/toolchain.hpp>
#include <tempest/backends/cpp/print/modules.hpp>
#include <tempest/backends/cpp/runtime_files.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::cpp {

class library_writer : public basic_library_writer {
 public:
  /// `with_work` has the modules so far whose top level, or that of a module that they import, does anything.
  library_writer(library_job const& job, translator& code, class_planner& planner, id_marks<symbol>& with_work)
      : basic_library_writer(job),
        code_(code),
        planner_(planner),
        with_work_(with_work),
        folder_(library.is_guest ? out.within(bundle_folder).within(folder_of(ir, library.id)) : out) {}

  static std::string package_folder(store const& program, symbol id) { return folder_of(program, id); }

  static void write_runtime(package_files const& folder) {
    folder.add_runtime(runtime_files);
    folder.add("CMakeLists.txt", runtime_cmake_lists(runtime_package));
  }

  void write_module(module_plan const& module) {
    if (has_work(module.product)) with_work_.insert(module.id);
    module_writer writer(code_, planner_, module.id, with_work_.contains(module.id));
    auto [header, source] = writer.write(module);
    std::string const stem = stem_of(ir, module.id);
    add_listed(project_.headers, stem + ".hpp", std::move(header));
    add_listed(is_net_module(ir, module.id) ? project_.net_sources : project_.sources, stem + ".cpp",
               std::move(source));
    for (symbol const test : module.tests.tests) out.add_test(ir, test, std::string(ir.spelling(test)));
    for (embedded_file const& file : module.host_files) {
      std::string const path = host_folder_of(ir, module.id) + std::string(file.path);
      bool const is_source = path.ends_with(".cpp");
      add_listed(is_source ? project_.sources : project_.headers, path, std::string(file.text));
      // C++ has no third-party packages to list, so that place has what the toolchain compiles apart.
      if (is_source) out.described().dependencies.push_back(folder_.full_path(path));
    }
  }

  /// A library without a root module gets a header for all the others.
  void write_index() {
    if (root_module_of(ir, library) == nullptr) {
      add_listed(project_.headers, "init.hpp", "#pragma once\n\n" + module_lines(ir, library).includes);
    }
    if (!library.is_guest) return;
    if (!library.metadata.readme.empty()) folder_.add("README.md", std::string(library.metadata.readme));
    add_programs();
    write_manifest();
  }

  void write_programs() {
    add_programs();
    std::vector<symbol> linked = library.load_order.product;
    out.described().entry = list_sources(linked);
    linked.insert(linked.end(), library.load_order.only_tests.begin(), library.load_order.only_tests.end());
    out.described().test_entry = list_sources(linked);
  }

  void bundle_runtime() {
    package_files const folder = out.within(bundle_folder).within(runtime_package);
    folder.add_runtime(runtime_files, library.bundle.contents.parts);
    folder.add("CMakeLists.txt", runtime_cmake_lists(shared_target(runtime_package)));
  }

  void write_manifest() {
    project_.target = target_for(library.id);
    project_.alias = alias_of(ir, library.id);
    project_.folder = folder_of(ir, library.id);
    project_.metadata = library.metadata;
    project_.has_tests = library.has_tests();
    project_.functions_folder = way_to_runtime_and_std() + std::string(runtime_package);
    project_.imports.push_back({shared_target(runtime_package), project_.functions_folder});
    project_.links.push_back(shared_target(runtime_package));
    for (symbol const other : library.imports.product) link(other, project_.links);
    for (symbol const other : library.imports.only_tests) link(other, project_.test_links);
    if (uses_others_bundle()) copy_cmake_functions();
    folder_.add("CMakeLists.txt", cmake_lists(project_));
  }

 private:
  bool has_work(module_contents const& product) const {
    return std::ranges::any_of(product.top_level, [&](ref step) { return !defines_constant(ir, step); }) ||
           std::ranges::any_of(product.imports, [&](symbol other) { return with_work_.contains(other); });
  }

  /// Adds a file, and names it in one of the project's lists.
  void add_listed(std::vector<std::string>& listed, std::string const& path, std::string text) const {
    listed.push_back(path);
    folder_.add(path, std::move(text));
  }

  void add_programs() const {
    module_lines const lines(ir, library);
    folder_.add("main.cpp", main_program(lines));
    if (library.has_tests()) folder_.add("test.cpp", test_program(lines));
  }

  /// The sources of these modules, as `plan_for` reads them.
  std::string list_sources(std::vector<symbol> const& modules) const {
    std::string others, own;
    for (symbol const module : modules)
      (ir[module].owner == library.id ? own : others) += full_stem_of(ir, module) + ".cpp ";
    return fmt::format("{}{} {}", others, own_sources_mark, own);
  }

  /// The target of the runtime or std. Two bundles hold different parts of those, so each has targets of its own.
  std::string shared_target(std::string_view usual) const {
    if (!present(library.bundle.carrier)) return std::string(usual);
    return fmt::format("{}-{}", folder_of(ir, library.bundle.carrier), usual);
  }

  std::string target_for(symbol other) const {
    return is_std(ir, other) ? shared_target(std_target) : target_of(ir, other);
  }

  bool uses_others_bundle() const { return library.is_bundled() && !library.is_carrier() && !library.is_guest; }

  std::string way_to_runtime_and_std() const {
    if (library.is_carrier()) return fmt::format("{}/", bundle_folder);
    if (uses_others_bundle()) return fmt::format("../{}/{}/", folder_of(ir, library.bundle.carrier), bundle_folder);
    return "../";
  }

  void link(symbol other, std::vector<std::string>& links) {
    auto const imports_net = [&](module_plan const& module) {
      return std::ranges::any_of(ir.definition_of(module.id).imports, [&](symbol id) { return is_net_module(ir, id); });
    };
    bool const is_standard = is_std(ir, other);
    links.push_back(target_for(other));
    project_.imports.push_back({links.back(), (is_standard ? way_to_runtime_and_std() : "../") + folder_of(ir, other)});
    if (is_standard && std::ranges::any_of(library.modules, imports_net)) links.push_back(links.back() + "-net");
  }

  /// With a copy of these, the project also builds where its carrier is installed and not beside it.
  void copy_cmake_functions() {
    project_.functions_folder = bundle_folder;
    out.within(bundle_folder).add(*std::ranges::find(runtime_files, cmake_functions, &embedded_file::path));
  }

  translator& code_;
  class_planner& planner_;
  id_marks<symbol>& with_work_;
  package_files folder_;
  cmake_project project_;
};

}  // namespace tempest::cpp
