// The F# sources of a .NET package.
#pragma once

#include <string>
#include <utility>

#include <tempest/backends/dotnet/package.hpp>
#include <tempest/backends/fsharp/package/order.hpp>
#include <tempest/backends/fsharp/package/programs.hpp>
#include <tempest/backends/fsharp/print/modules.hpp>

namespace tempest::fsharp {

class library_writer : public dotnet::project_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : project_writer(job, {.extension = ".fsproj", .is_csharp = false}), code_(code) {
    report_keywords_in_namespace();
    add_product("Logging.fs", logging_module(root));
  }

  void write_module(module_plan const& module) {
    std::string const path = path_in_library(ir, module.id, '/') + ".fs";
    add_product(path, text_of(module.product));
    if (module.has_tests()) add_tests(path, text_of(module.tests));
  }

  void write_programs() {
    out.described().entry += add_source(main_project, "program", "Program.fs", main_program(ir, library));
    if (library.has_tests()) add_tests("Program.fs", test_program(ir, library));
    for (symbol const test : library.tests) out.add_test(ir, test, test_id(ir, test));
  }

 private:
  std::string text_of(module_contents const& contents) {
    return module_writer(code_, contents).write(declaration_order(ir, contents, code_.storages).groups());
  }

  /// The order of F# files matters, so its project lists each. Returns the line that lists it for `plan_for`.
  std::string add_source(dotnet::project_file& project, std::string_view place, std::string const& path,
                         std::string text) const {
    project.include("Compile", path);
    folder.within(place).add(path, std::move(text));
    return folder.within(place).full_path(path) + '\n';
  }

  void add_product(std::string const& path, std::string text) {
    out.described().entry += add_source(product_project, "src", path, std::move(text));
  }

  void add_tests(std::string const& path, std::string text) {
    out.described().test_entry += add_source(test_project, "tests", path, std::move(text));
  }

  /// The config's `csharp.rootNamespace` need only suit C#.
  void report_keywords_in_namespace() const {
    for_words(replace_all(root, ".", " "), [&](std::string_view part) {
      if (!is_listed(profile::rules.naming.keywords, part)) return;
      problems.error("BadConfig", {ir[library.id].at},
                     fmt::format("`{}` is a keyword in F#, and cannot be part of a namespace", part),
                     "start each part of `csharp.rootNamespace` with a capital");
    });
  }

  translator& code_;
};

}  // namespace tempest::fsharp
