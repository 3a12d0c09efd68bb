// The classes in a library's support namespace: its logging, and the programs that run it and its tests.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/csharp/print/declarations.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest::csharp {

constexpr std::string_view program_class(module_part part) {
  return part == module_part::tests ? "TestProgram" : "Program";
}

class support_writer {
 public:
  support_writer(translator& to, library_plan const& library) : to_(to), ir_(to.ir), library_(library) {}

  /// A test as the report names it, which is also its method's full name.
  std::string test_id(symbol test) const {
    return fmt::format("{}.{}", class_of(ir_[test].owner, module_part::tests), ir_.spelling(test));
  }

  void write_logging() {
    to_.line(
        "/// <summary>Where this library's <c>console.log</c> writes: by default, to the trace listeners.</summary>");
    to_.put("public static class Logging");
    to_.open_brace();
    write_line("internal static readonly `LibraryLogging` Consoles = new();");
    to_.out.blank_lines();
    to_.fill("private static readonly `ILoggingConsole` Default = Consoles.Console(");
    to_.string(root_namespace(ir_, library_.id));
    to_.line(");");
    to_.out.blank_lines();
    write_line("/// <summary>Sends later lines to the factory's consoles. It may be called once.</summary>");
    write_line("public static void Init(`ILoggingConsoleFactory` factory) => Consoles.Init(factory);");
    to_.out.blank_lines();
    write_line("internal static void Log(string message) => Default.Log(message);");
    to_.close_brace();
  }

  void write_program(module_part part) {
    bool const tests = part == module_part::tests;
    to_.scope = library_.id;
    to_.put("internal static class ", program_class(part));
    to_.open_brace();
    to_.fill(tests ? "private static int Main(string[] args) => `Runner`.Test("
                   : "private static int Main(string[] args) => `Runner`.Run(");
    to_.out.open_block();
    open_list();
    for (module_plan const& module : library_.modules) list_class(module.id, module_part::product);
    if (tests) {
      write_test_arguments();
    } else {
      close_list("]);");
    }
    to_.close_block();
    to_.close_brace();
  }

 private:
  std::string class_of(symbol module, module_part part) const {
    return fmt::format("{}.{}", namespace_of(ir_, module), to_.file.class_of(module, part));
  }

  void write_line(std::string_view pattern) {
    to_.fill(pattern);
    to_.line();
  }

  void open_list() {
    to_.put('[');
    to_.out.open_block();
  }

  void close_list(std::string_view ending) {
    to_.close_block();
    to_.line(ending);
  }

  void list_class(symbol module, module_part part) { to_.line("typeof(global::", class_of(module, part), "),"); }

  /// Ends the open list of classes with those of the tests, and adds the tests themselves and the report's path.
  void write_test_arguments() {
    for (module_plan const& module : library_.modules) {
      if (module.has_tests()) list_class(module.id, module_part::tests);
    }
    close_list("],");
    open_list();
    for (symbol const test : library_.tests) {
      std::string const id = test_id(test);
      to_.line("new(", mark::open, mark::inward, in_quotes(id), ',', mark::gap, "global::", id, mark::close, "),");
    }
    close_list("],");
    to_.line("args.Length == 0 ? null : args[0]);");
  }

  translator& to_;
  store const& ir_;
  library_plan const& library_;
};

}  // namespace tempest::csharp
