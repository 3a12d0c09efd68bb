// each-pass LIBRARY BACKEND: interprets a library after each of a back end's passes, and prints what it prints.
// For `interp`, which has no passes, it takes the sample profiles of the passes' own tests.
#include <iostream>
#include <stdexcept>

#include <driver/units.hpp>
#include <driver/workspace.hpp>
#include <tempest/driver.hpp>
#include <tempest/interp/standard_form.hpp>

#include "../unit/passes/steps.hpp"

namespace tempest::testing {
namespace {

/// The validator and runs of the output check the passes whose kinds the interpreter cannot run.
void show(std::string_view profile, std::string_view pass, store const& ir) {
  if (!interp::can_interpret(ir)) return;
  std::cout << "@@ after " << pass << " for " << profile << '\n' << behaviour_of(ir);
}

void require_no_errors(store const& ir) {
  if (ir.problems.has_errors()) throw std::runtime_error(render(ir.problems, ir.sources));
}

void lower_for_samples(store const& source) {
  for (plan const& profile : sample_plans()) {
    store ir = source;
    stepper lowering(ir, profile.rules);
    for (step const& next : profile.steps) {
      std::string const fault = lowering.take(next);
      if (!fault.empty()) throw std::runtime_error("after " + std::string(next.tag) + ": " + fault);
      show(profile.title, next.tag, ir);
    }
  }
}

void lower_for(std::string_view id, store source) {
  auto const checked = program<core>::adopt(std::move(source));
  for (driver::target const& target : driver::stock_targets()) {
    if (target.id != id) continue;
    require_no_errors(target.lower(checked, [&](std::string_view pass, store const& ir) { show(id, pass, ir); }));
  }
}

}  // namespace
}  // namespace tempest::testing

int main(int count, char** arguments) try {
  using namespace tempest;
  if (count != 3) throw std::invalid_argument("usage: each-pass LIBRARY BACKEND");
  store source =
      driver::compile_temper({.libraries = driver::load_workspace({.work_root = arguments[1]}, {}).libraries});
  testing::require_no_errors(source);
  std::string_view const id = arguments[2];
  id == "interp" ? testing::lower_for_samples(source) : testing::lower_for(id, std::move(source));
} catch (std::exception const& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
