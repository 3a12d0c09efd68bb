// `Logging.fs`, and the `Program.fs` of a library's program and of its tests.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/fsharp/package/paths.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

namespace tempest::fsharp {

/// A test as the report names it, which is also its function's full name.
inline std::string test_id(store const& ir, symbol test) {
  return fmt::format("{}.{}", module_name(ir, ir[test].owner, module_part::tests), ir.spelling(test));
}

inline std::string logging_module(std::string_view root) {
  return fmt::format(R"(/// Where this library's `console.log` writes: by default, to the trace listeners.
module {}.Logging

open TemperLang.Core

let internal consoles = LibraryLogging()

let private console = consoles.Console({})

/// Sends later lines to the factory's consoles. It may be called once.
let init (factory: ILoggingConsoleFactory) : unit = consoles.Init(factory)

let internal log (message: string) : unit = console.Log(message)
)",
                     root, in_quotes(root));
}

/// What both programs start with: a function that runs the top levels that come before this part.
inline std::string program_start(store const& ir, library_plan const& library, module_part part) {
  std::string loads;
  auto const load = [&](symbol each) {
    for (symbol const module : ir.definition_of(each).members)
      loads += fmt::format("    {}.load ()\n", module_name(ir, module));
  };
  load(library.id);
  if (part == module_part::tests) {
    for (symbol const other : library.starts.only_tests) load(other);
  }
  return fmt::format(R"(module internal {}.Program

open TemperLang.Core

let load () =
{})",
                     dotnet::root_namespace(ir, library.id), loads.empty() ? "    ()\n" : loads);
}

inline std::string main_program(store const& ir, library_plan const& library) {
  return program_start(ir, library, module_part::product) + R"(
[<EntryPoint>]
let main _ = Runner.Run(System.Action(load))
)";
}

inline std::string test_program(store const& ir, library_plan const& library) {
  auto const test_case = [&](symbol test) {
    std::string const id = test_id(ir, test);
    return fmt::format("        TestCase({}, fun () -> Option.toObj ({} ()))\n", in_quotes(id), id);
  };
  return fmt::format(R"({}
let tests: TestCase array =
    [|
{}    |]

[<EntryPoint>]
let main arguments =
    Runner.Test(System.Action(load), tests, Option.toObj (Array.tryHead arguments))
)",
                     program_start(ir, library, module_part::tests), join_spelled(library.tests, "", test_case));
}

}  // namespace tempest::fsharp
