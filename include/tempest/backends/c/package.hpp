// A package for each library of a native target, and one for the runtime. A bundle holds whole packages for the runtime
// and std.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/backends/c/package/host_sources.hpp>
#include <tempest/backends/c/package/manifest.hpp>
#include <tempest/backends/c/package/unit_finder.hpp>
#include <tempest/backends/c/print/modules.hpp>
#include <tempest/emit/package_writer.hpp>

namespace tempest::c {

/// `ModuleWriter` writes the files that are in the target's own language. Headers and host code are always C.
template <class ModuleWriter>
class native_library_writer : public basic_library_writer {
 public:
  native_library_writer(library_job const& job, header_writer& headers, ModuleWriter& code)
      : basic_library_writer(job),
        headers_(headers),
        code_(code),
        folder_(library.is_guest ? out.within(bundle_folder).within(library.metadata.name) : out),
        finder_(ir, library.id),
        project_{prefix_of(ir, library.id),
                 std::string(library.metadata.version_or_default()),
                 {source_path(ir, library.id, extension)}} {}

  static void write_runtime(package_files const& folder) {
    folder.add_all(runtime_files);
    if (has_cmake) folder.add("CMakeLists.txt", runtime_cmake_lists());
  }

  /// A module has no file of its own: `write_index` writes the whole library as one unit.
  static void write_module(module_plan const& /*module*/) {}

  void write_index() {
    for (output_file& file : host_sources(ir, headers_, library.id, target.id)) {
      if (file.path.ends_with(".c")) project_.sources.push_back(file.path);
      folder_.add(file.path, std::move(file.text));
    }
    folder_.within("include").add(header_path(ir, library.id), write_header());
    finder_.add_linked(library.id);
    product_ = finder_.take_unit();
    folder_.add(project_.sources.front(), code_.write_product(library.id, product_, used_));
    project_.product = cmake_dependencies();
    if (!library.is_guest) return;
    write_programs();
    write_manifest();
  }

  void write_programs() {
    folder_.add(fmt::format("main{}", extension), code_.write_main(library.id));
    if (library.tests.empty()) return;
    finder_.add_root(native::initializer_of(ir, library.id, native::test_init_name));
    for (symbol const test : library.tests) {
      finder_.add_root(test);
      out.add_test(ir, test, std::string(ir.spelling(test)));
    }
    folder_.add(fmt::format("tests{}", extension),
                code_.write_tests(library.id, product_, finder_.take_unit(), library.tests, used_));
    project_.has_tests = true;
    project_.tests = cmake_dependencies();
  }

  void bundle_runtime() { write_runtime(out.within(bundle_folder).within(runtime_package)); }

  void write_manifest() {
    if (has_cmake) folder_.add("CMakeLists.txt", cmake_lists(project_));
  }

 private:
  static constexpr std::string_view extension = ModuleWriter::extension;
  static constexpr bool has_cmake = extension == ".c";

  std::string write_header() {
    std::string const declarations = headers_.write_declarations(library.id, true);
    used_ = headers_.mentioned_libraries();
    std::erase(used_, library.id);
    layout comment;
    write_comment(comment,
                  fmt::format(R"({}{}

Arguments are borrowed. Give each reference that a function returns to temper_release.
A function with an `out` parameter returns false if it fails. temper_core.h has the rest.)",
                              library.metadata.name, format_if_any(": {}", library.metadata.description)),
                  doc_style);
    std::string const opening = fmt::format("{0}#ifndef TEMPER_LIBRARY_{1}_H\n#define TEMPER_LIBRARY_{1}_H\n",
                                            comment.take(), to_case(project_.identifier, letter_case::upper_snake));
    return join_sections({opening, "#include \"temper_core.h\"\n" + includes_for(ir, used_), declarations, "#endif\n"});
  }

  std::string way_to_runtime_and_std() const {
    if (!library.is_bundled() || library.is_guest) return "../";
    if (library.is_carrier()) return fmt::format("{}/", bundle_folder);
    return fmt::format("../{}/{}/", ir.name_of(library.bundle.carrier), bundle_folder);
  }

  /// The runtime, and then each library that the files so far use, in the program's order.
  std::vector<cmake_dependency> cmake_dependencies() const {
    std::string const shared = way_to_runtime_and_std();
    std::vector<cmake_dependency> found{{std::string(runtime_identifier), shared + std::string(runtime_package)}};
    for (symbol const other : ir.libraries) {
      if (other == library.id || std::ranges::count(used_, other) == 0) continue;
      found.push_back({prefix_of(ir, other), (is_std(ir, other) ? shared : "../") + std::string(ir.name_of(other))});
    }
    return found;
  }

  header_writer& headers_;
  ModuleWriter& code_;
  package_files folder_;
  unit_finder finder_;
  cmake_project project_;
  unit product_;
  std::vector<symbol> used_;  ///< The other libraries that the files so far use.
};

using library_writer = native_library_writer<module_writer>;

}  // namespace tempest::c
