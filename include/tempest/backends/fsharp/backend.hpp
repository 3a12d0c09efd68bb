// The F# back end: projects for each library, its program and its tests, on the runtime that C# has.
#pragma once

#include <string>
#include <vector>

#include <tempest/analysis/load_order.hpp>
#include <tempest/backends/dotnet/package.hpp>
#include <tempest/backends/fsharp/package/toolchain.hpp>
#include <tempest/backends/fsharp/passes/first_values.hpp>
#include <tempest/backends/fsharp/passes/patterns.hpp>
#include <tempest/backends/fsharp/passes/recursion.hpp>
#include <tempest/backends/fsharp/print/modules.hpp>
#include <tempest/passes/lower/eta_expansion.hpp>
#include <tempest/passes/lower/exits.hpp>
#include <tempest/passes/optimise/tested_attempts.hpp>

namespace tempest::fsharp {

namespace detail {

class package_writer final : public dotnet::package_writer {
 public:
  package_writer(store& ir, translate_options const& options)
      : dotnet::package_writer(ir, options, "fsharp", ".fsproj"), code_(ir) {}

 private:
  /// `folder` is the project's.
  void add_code(dotnet::project_file& project, std::string const& folder, std::string const& path, std::string text) {
    project.include("Compile", path);
    (folder == "tests/" ? described_.test_entry : described_.entry) += folder_ + '/' + folder + path + '\n';
    add(folder + path, std::move(text));
  }

  void write_module(symbol module, module_part part, module_contents const& contents, dotnet::project_file& project) {
    add_code(project, part == module_part::tests ? "tests/" : "src/", path_in_library(ir_, module, '/') + ".fs",
             module_writer(code_, module, part).write(contents, imports_of(module, part)));
  }

  /// The config's `csharp.rootNamespace` need only suit C#.
  void check_namespace(symbol library, std::string parts) {
    std::ranges::replace(parts, '.', ' ');
    for_words(parts, [&](std::string_view part) {
      if (!is_listed(profile::rules.naming.keywords, part)) return;
      ir_.problems.error("BadConfig", {ir_[library].at},
                         '`' + std::string(part) + "` is a keyword in F#, and cannot be part of a namespace",
                         "start each part of `csharp.rootNamespace` with a capital");
    });
  }

  void write_sources(symbol library, dotnet::project_file& project) override {
    std::string const root = dotnet::root_namespace(ir_, library);
    check_namespace(library, root);
    project.set("GenerateDocumentationFile", "true");
    add_code(project, "src/", "Logging.fs",
             R"(/// Where this library's `console.log` writes: by default, to the trace listeners.
module )" + root +
                 R"(.Logging

open TemperLang.Core

let internal consoles = LibraryLogging()

let private console = consoles.Console()" +
                 in_quotes(root) + R"()

/// Sends later lines to the factory's consoles. It may be called once.
let init (factory: ILoggingConsoleFactory) : unit = consoles.Init(factory)

let internal log (message: string) : unit = console.Log(message)
)");
    for (symbol const module : ir_.definition_of(library).members) {
      write_module(module, module_part::product, walker_.contents_of(module, module_part::product), project);
    }
  }

  bool write_tests(symbol library, dotnet::project_file& project) override {
    std::string cases;
    for (symbol const module : ir_.definition_of(library).members) {
      module_contents const contents = walker_.contents_of(module, module_part::tests);
      if (contents.empty()) continue;
      write_module(module, module_part::tests, contents, project);
      for (symbol const test : contents.tests) {
        std::string const id = module_name(ir_, module, module_part::tests) + '.' + std::string(ir_.spelling(test));
        cases += "        TestCase(" + in_quotes(id) + ", fun () -> Option.toObj (" + id + " ()))\n";
        add_test(result_, ir_, test, id);
      }
    }
    if (described_.test_entry.empty()) return false;
    add_code(project, "tests/", "Program.fs",
             start_program(library, module_part::tests) + "let tests: TestCase array =\n    [|\n" + cases +
                 "    |]\n\n" +
                 "[<EntryPoint>]\nlet main arguments =\n"
                 "    Runner.Test(System.Action(load), tests, Option.toObj (Array.tryHead arguments))\n");
    return true;
  }

  void write_program(symbol library, dotnet::project_file& project) override {
    add_code(project, "program/", "Program.fs",
             start_program(library, module_part::product) +
                 "[<EntryPoint>]\nlet main _ = Runner.Run(System.Action(load))\n");
  }

  std::string start_program(symbol library, module_part part) const {
    std::string text = "module internal " + dotnet::root_namespace(ir_, library) +
                       ".Program\n\nopen TemperLang.Core\n\nlet load () =\n";
    std::vector<symbol> modules = ir_.definition_of(library).members;
    if (part == module_part::tests) {
      for (symbol const other : imported_libraries(ir_, library).only_tests)
        std::ranges::copy(ir_.definition_of(other).members, std::back_inserter(modules));
    }
    for (symbol const module : modules) text += "    " + module_name(ir_, module) + ".load ()\n";
    return text + (modules.empty() ? "    ()\n\n" : "\n");
  }

  translator code_;
};

}  // namespace detail

struct backend {
  using profile = fsharp::profile;
  using before_naming = insert_before<replace_pass<pipeline_for<with_jumps>, tail_calls, recursion>, tempest::naming,
                                      exits, top_levels, null_twinning, eta_expansion<differs_from_its_type>,
                                      named_lambdas, patterns, tested_attempts<dotnet::has_nullable_attempt>>;
  using passes = insert_after<before_naming, tempest::naming, exposing, local_uses, first_values>;
  static constexpr bool by_default = false;

  static translation translate(program<profile> lowered, translate_options const& options = {}) {
    store ir = std::move(lowered).release();
    mark_namespaces(ir);
    return detail::package_writer(ir, options).run();
  }

  static tooling::plan toolchain(tooling::request const& request) { return plan_for(request); }
};

}  // namespace tempest::fsharp
