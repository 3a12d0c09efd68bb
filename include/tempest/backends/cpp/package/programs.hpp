// `main.cpp` and `test.cpp`.
#pragma once

#include <string>

#include <tempest/backends/cpp/package/paths.hpp>
#include <tempest/emit/library_plan.hpp>
#include <tempest/support/format.hpp>

namespace tempest::cpp {

/// The lines of a library's programs that stand for its modules. std's `net` is left out, as it is a target of its own.
struct module_lines {
  module_lines(store const& ir, library_plan const& library) : space(namespace_of(ir, library.id)) {
    for (module_plan const& module : library.modules) {
      if (is_net_module(ir, module.id)) continue;
      std::string const tag = tag_of(ir, module.id);
      includes += include_line(ir, module.id);
      starts += fmt::format("    {}::{}{}();\n", space, init_function, tag);
      if (!module.has_tests()) continue;
      test_prototypes += fmt::format("void {}{}(temper::core::TestRun& run);\n", test_function, tag);
      test_calls += fmt::format("    {}::{}{}(run);\n", space, test_function, tag);
    }
  }

  std::string space;  ///< The library's namespace.
  std::string includes, starts, test_prototypes, test_calls;
};

inline std::string main_program(module_lines const& lines) {
  return fmt::format(R"({}#include <temper-core/program.hpp>

int main(int count, char** arguments) {{
  temper::core::set_arguments(count, arguments);
  return temper::core::run_program([] {{
{}  }});
}}
)",
                     lines.includes, lines.starts);
}

inline std::string test_program(module_lines const& lines) {
  return fmt::format(R"({includes}#include <temper-core/program.hpp>

namespace {space} {{
{prototypes}}}

int main(int count, char** arguments) {{
  return temper::core::run_tests(count, arguments, [](temper::core::TestRun& run) {{
{starts}    temper::core::run_until_idle();
{calls}  }});
}}
)",
                     fmt::arg("includes", lines.includes), fmt::arg("space", lines.space),
                     fmt::arg("prototypes", lines.test_prototypes), fmt::arg("starts", lines.starts),
                     fmt::arg("calls", lines.test_calls));
}

}  // namespace tempest::cpp
