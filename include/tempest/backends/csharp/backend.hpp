// The C# back end: projects for each library, its program and its tests, and one for the runtime.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <tempest/backends/csharp/package/toolchain.hpp>
#include <tempest/backends/csharp/print/modules.hpp>
#include <tempest/backends/dotnet/package.hpp>

namespace tempest::csharp {

namespace detail {

class package_writer final : public dotnet::package_writer {
 public:
  package_writer(store& ir, translate_options const& options)
      : dotnet::package_writer(ir, options, "csharp", ".csproj"), code_(ir) {}

 private:
  /// Of the code written since `start_file`.
  void add_code(std::string const& path) { add(path + ".cs", code_.out.take(code_.file.heading())); }

  static std::string_view program_class(module_part part) {
    return part == module_part::tests ? "TestProgram" : "Program";
  }

  std::string main_class(symbol library, module_part part) const {
    return root_namespace(ir_, library) + '.' + std::string(support_namespace) + '.' + std::string(program_class(part));
  }

  void write_sources(symbol library, dotnet::project_file& /*project*/) override {
    code_.file.start_library(library);
    code_.part = module_part::product;
    for (symbol const module : ir_.definition_of(library).members) {
      std::string const folder = "src/" + folder_of(ir_, module);
      module_contents const contents = walker_.contents_of(module, module_part::product);
      write_module(module, contents, folder);
      std::set<std::string> generated;
      for (symbol const nominal : contents.types) {
        if (!ir_[nominal].is(flags::connected)) generated.insert(std::string(ir_.spelling(nominal)) + ".cs");
      }
      for (embedded_file const& file : host_files_of(ir_, module, ".cs")) {
        if (!generated.contains(std::string(file.path))) add(folder + std::string(file.path), std::string(file.text));
      }
    }
    write_logging(library);
  }

  void write_module(symbol module, module_contents const& contents, std::string const& folder) {
    for (symbol const nominal : contents.types) {
      if (ir_[nominal].is(flags::connected)) continue;
      code_.file.start_file(module);
      type_writer(code_, nominal).write();
      add_code(folder + std::string(ir_.spelling(nominal)));
    }
    code_.file.start_file(module);
    module_writer(code_, module, contents).write(imports_of(module, code_.part));
    add_code(folder + std::string(code_.file.class_of(module, code_.part)));
  }

  void write_logging(symbol library) {
    code_.file.start_file(symbol::none);
    code_.line(
        "/// <summary>Where this library's <c>console.log</c> writes: by default, to the trace listeners.</summary>");
    code_.put("public static class Logging");
    code_.open_brace();
    auto const member = [&](std::string_view text, ref operand = ref::none) {
      code_.out.blank_lines();
      code_.fill(text, operand);
      code_.line();
    };
    member("internal static readonly `LibraryLogging` Consoles = new();");
    member("private static readonly `ILoggingConsole` Default = Consoles.Console($0);",
           factory(ir_).string(root_namespace(ir_, library)));
    member("/// <summary>Sends later lines to the factory's consoles. It may be called once.</summary>");
    code_.fill("public static void Init(`ILoggingConsoleFactory` factory) => Consoles.Init(factory);");
    code_.line();
    member("internal static void Log(string message) => Default.Log(message);");
    code_.close_brace();
    add_code("src/Logging");
  }

  bool write_tests(symbol library, dotnet::project_file& project) override {
    code_.part = module_part::tests;
    tested_.clear();
    for (symbol const module : ir_.definition_of(library).members) {
      module_contents contents = walker_.contents_of(module, module_part::tests);
      if (contents.empty()) continue;
      write_module(module, contents, "tests/" + folder_of(ir_, module));
      tested_.push_back({module, std::move(contents.tests)});
    }
    if (!tested_.empty()) write_main(library, module_part::tests, project);
    return !tested_.empty();
  }

  void write_program(symbol library, dotnet::project_file& project) override {
    write_main(library, module_part::product, project);
  }

  void write_main(symbol library, module_part part, dotnet::project_file& project) {
    bool const tests = part == module_part::tests;
    code_.scope = library;
    code_.file.start_file(symbol::none);
    code_.put("internal static class ", program_class(part));
    code_.open_brace();
    code_.fill(tests ? "private static int Main(string[] args) => `Runner`.Test("
                     : "private static int Main(string[] args) => `Runner`.Run(");
    code_.out.open_block();
    open_list();
    for (symbol const module : ir_.definition_of(library).members) list_class(module, module_part::product);
    if (tests) list_tests();
    code_.close_block();
    code_.line(tests ? "]," : "]);");
    if (tests) code_.line("args.Length == 0 ? null : args[0]);");
    code_.close_block();
    code_.close_brace();
    add_code((tests ? "tests/Support/" : "program/") + std::string(program_class(part)));
    project.set("StartupObject", (tests ? described_.test_entry : described_.entry) = main_class(library, part));
  }

  void open_list() {
    code_.put('[');
    code_.out.open_block();
  }

  void list_class(symbol module, module_part part) {
    code_.line("typeof(global::", namespace_of(ir_, module), '.', code_.file.class_of(module, part), "),");
  }

  void list_tests() {
    for (tested_module const& each : tested_) list_class(each.module, module_part::tests);
    code_.close_block();
    code_.line("],");
    open_list();
    for (tested_module const& each : tested_) {
      std::string const owner =
          namespace_of(ir_, each.module) + '.' + std::string(code_.file.class_of(each.module, module_part::tests));
      for (symbol const test : each.tests) {
        std::string const id = owner + '.' + std::string(ir_.spelling(test));
        code_.put("new(", mark::open, mark::inward, in_quotes(id), ',', mark::gap, "global::", id, mark::close, "),");
        code_.line();
        add_test(result_, ir_, test, id);
      }
    }
  }

  struct tested_module {
    symbol module;
    std::vector<symbol> tests;
  };

  translator code_;
  std::vector<tested_module> tested_;
};

}  // namespace detail

struct backend {
  using profile = csharp::profile;
  using passes = pipeline_for<profile>;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    return detail::package_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::csharp
