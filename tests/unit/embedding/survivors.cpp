#include "survivors.hpp"

#include <doctest/doctest.h>
#include <formulas/targets.hpp>
#include <ir/programs.hpp>

#include <tempest/interp/interpreter.hpp>
#include <tempest/passes/to_core.hpp>

namespace tempest::testing {

void check_survivor(store const& ir, word seed) {
  program<functional> const source = checked<functional>(ir);
  // Damage may have brought in a kind that only lowerings make.
  if (source.problems().has_errors()) return;
  std::vector<target> const targets = all_targets();
  target const& chosen = targets[seed % targets.size()];
  translation const result = chosen.translate(to_core::run(source), {});
  INFO(write(ir), chosen.id, ": ", render(result.problems, ir.sources));
  for (diagnostic const& problem : result.problems) CHECK(problem.code != std::string_view("InvalidPass"));
  CHECK((!result.files.empty() || result.problems.has_errors()));

  interp::recording_host host;
  interp::interpreter machine(ir, host, {.fuel = 10'000, .call_depth = 200, .with_tests = true, .check_types = true});
  for (symbol const library : ir.libraries) {
    interp::outcome const ended = machine.load(library);
    CHECK(ended.ok() == ended.message.empty());
  }
}

}  // namespace tempest::testing
