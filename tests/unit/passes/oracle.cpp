// Every test program and library behaves the same on the interpreter after each pass, under several profiles.
// `prepare` changes nothing that the passes give.
#include <doctest/doctest.h>

#include <tempest/passes/prepare.hpp>

#include <driver/files.hpp>
#include <driver/units.hpp>
#include <driver/workspace.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

/// The first fault, or nothing.
std::string lowering_fault(store ir, plan const& profile, std::string const& behaviour) {
  stepper lowering(ir, profile.rules);
  for (step const& next : profile.steps) {
    std::string fault = lowering.take(next);
    if (fault.empty()) {
      if (std::string const now = behaviour_of(ir); now != behaviour) fault = "it now gives:\n" + now;
    }
    if (!fault.empty()) return "after `" + std::string(next.tag) + "` for " + std::string(profile.title) + ": " + fault;
  }
  return "";
}

std::string lowered_text(store ir, plan const& profile) {
  for (step const& next : profile.steps) next.run(ir, profile.rules);
  return driver::write_text_form(ir);
}

void check_preparing(store const& source) {
  store const prepared = prepare(program<core>::adopt(source)).release();
  CHECK(driver::write_text_form(prepared) == driver::write_text_form(source));
  for (plan const& profile : sample_plans()) CHECK(lowered_text(prepared, profile) == lowered_text(source, profile));
}

void check_folders(std::string const& parent) {
  std::vector<driver::folder_entry> const entries = driver::list_folder(parent);
  REQUIRE(!entries.empty());
  for (driver::folder_entry const& entry : entries) {
    if (entry.kind != driver::entry_kind::folder) continue;
    std::string const folder = driver::join(parent, entry.name);
    CAPTURE(folder);
    driver::workspace sources = driver::load_workspace({.work_root = folder}, {});
    store const source = driver::compile_temper({.libraries = std::move(sources.libraries), .no_connected = true});
    REQUIRE(!source.libraries.empty());
    std::string const behaviour = behaviour_of(source);
    CHECK(behaviour != "");
    if (auto const expected = driver::read_file_if_present(folder + "/expected.txt")) CHECK(behaviour == *expected);
    for (plan const& profile : sample_plans()) CHECK(lowering_fault(source, profile, behaviour) == "");
    check_preparing(source);
  }
}

}  // namespace

TEST_CASE("no pass changes what a program prints") { check_folders("tests/programs"); }

TEST_CASE("no pass changes what a functional program prints") {
  store const source = driver::read_text_form("tour.tmpl", driver::read_file("tests/functional/tour.tmpl"));
  std::string const expected = driver::read_file("tests/functional/tour.txt");
  REQUIRE(!source.libraries.empty());
  std::vector<plan> plans = sample_plans();
  plans.push_back(plan_keeping_matches());
  for (plan const& profile : plans) CHECK(lowering_fault(source, profile, expected) == "");
}

TEST_CASE("no pass changes the results of a library's tests") { check_folders("tests/libraries"); }

}  // namespace tempest::testing
