// The C# sources of a .NET package.
#pragma once

#include <string>

#include <tempest/backends/csharp/print/modules.hpp>
#include <tempest/backends/csharp/print/programs.hpp>
#include <tempest/backends/dotnet/package.hpp>
#include <tempest/emit/host_code.hpp>

namespace tempest::csharp {

class library_writer : public dotnet::project_writer {
 public:
  library_writer(library_job const& job, translator& code)
      : project_writer(job, {.extension = ".csproj", .is_csharp = true}), code_(code), support_(code, library) {
    code_.file.start_library(library.id);
  }

  void write_module(module_plan const& module) {
    package_files const sources = folder.within("src").within(folder_of(ir, module.id));
    write_part(module.product, sources);
    for (embedded_file const& file : module.host_files) {
      if (!is_file_of_a_type(ir, module.product, file.path)) sources.add(file);
    }
    if (module.has_tests()) write_part(module.tests, folder.within("tests").within(folder_of(ir, module.id)));
  }

  void write_index() {
    start_file(symbol::none, module_part::product);
    support_.write_logging();
    add_file(folder.within("src"), "Logging");
    project_writer::write_index();
  }

  void write_programs() {
    out.described().entry = write_program(module_part::product, "program", main_project);
    if (library.has_tests())
      out.described().test_entry = write_program(module_part::tests, "tests/Support", test_project);
    for (symbol const test : library.tests) out.add_test(ir, test, support_.test_id(test));
  }

 private:
  void start_file(symbol module, module_part part) {
    code_.part = part;
    code_.file.start_file(module);
  }

  /// Adds the code that has been written since `start_file`.
  void add_file(package_files const& place, std::string_view class_name) {
    place.add(fmt::format("{}.cs", class_name), code_.out.take(code_.file.heading()));
  }

  void write_part(module_contents const& contents, package_files const& place) {
    for (symbol const nominal : contents.types) {
      if (ir[nominal].is(flags::connected)) continue;
      start_file(contents.module, contents.part);
      type_writer(code_, nominal).write();
      add_file(place, ir.spelling(nominal));
    }
    start_file(contents.module, contents.part);
    module_writer(code_, contents).write();
    add_file(place, code_.file.class_of(contents.module, contents.part));
  }

  /// Returns the full name of its class.
  std::string write_program(module_part part, std::string_view place, dotnet::project_file& project) {
    start_file(symbol::none, part);
    support_.write_program(part);
    add_file(folder.within(place), program_class(part));
    std::string main_class = fmt::format("{}.{}.{}", root, support_namespace, program_class(part));
    project.set("StartupObject", main_class);
    return main_class;
  }

  translator& code_;
  support_writer support_;
};

}  // namespace tempest::csharp
