// Runs the before-and-after tests, tests/passes/PASS/*.tmpl. A file holds:
//
//     ; The claim that it tests.
//     ; passes: switches hoist      (if absent, the folder's name)
//     ; rules: no_int64_switch nodes=40
//     the program, which may use what tests/passes/prelude.tmpl declares, and which prints something
//     ; expect:
//     the declarations that the passes change or add
//
// With a line such as `; target: rust`, the folder's pass runs where that back end's pipeline has it, with its rules,
// and the expectation is what that one pass changes. It ends with a line `; error: ...` for each that the pass reports.
//
// A program that spells out its libraries has no prelude.
//
// The program must behave the same afterwards, unless a line is `; behaves: differently`.
// TEMPEST_UPDATE_GOLDENS=1 rewrites the expectations.
#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <sstream>

#include <driver/files.hpp>
#include <driver/units.hpp>
#include <tempest/driver.hpp>
#include <tempest/interp/standard_form.hpp>

#include "steps.hpp"

namespace tempest::testing {
namespace {

/// The words after `; key:`.
std::vector<std::string> words_after(std::string const& text, std::string const& key) {
  std::size_t const found = text.find("\n; " + key + ':');
  if (found == std::string::npos) return {};
  std::size_t const start = text.find(':', found) + 1;
  std::istringstream line(text.substr(start, text.find('\n', start) - start));
  return {std::istream_iterator<std::string>(line), {}};
}

target_rules rules_from(std::vector<std::string> const& settings) {
  target_rules rules{.id = "test"};
  std::map<std::string, bool*> const switches{
      {"runs_type_errors", &rules.runs_type_errors},       {"int64_switch", &rules.switches_on_int64},
      {"string_switch", &rules.switches_on_string},        {"unordered_operands", &rules.unordered_operands},
      {"cells_only_in_loops", &rules.cells_only_in_loops}, {"instantiates_code", &rules.instances.needs_code},
  };
  size_limits& limits = rules.limits;
  std::map<std::string, word*> const numbers{
      {"expression_depth", &rules.max_expression_depth},
      {"nodes", &limits.nodes},
      {"locals", &limits.locals},
      {"captures", &limits.captures},
      {"loop_depth", &limits.loop_depth},
      {"depth", &limits.depth},
      {"else_ifs", &limits.else_ifs},
      {"items", &limits.items},
      {"exits", &limits.exits},
      {"parameters", &limits.parameters},
      {"constants", &limits.constants},
  };
  for (std::string const& setting : settings) {
    if (std::size_t const equals = setting.find('='); equals != std::string::npos) {
      *numbers.at(setting.substr(0, equals)) = static_cast<word>(std::stoul(setting.substr(equals + 1)));
    } else if (setting == "repeats_min") {
      rules.repeats_operands = [](op id) { return id == op::int32_min; };
    } else {
      bool const is_off = setting.starts_with("no_");
      *switches.at(setting.substr(is_off ? 3 : 0)) = !is_off;
    }
  }
  return rules;
}

/// Each starts in the first column.
std::vector<std::string> declarations_of(store const& ir) {
  std::vector<std::string> found;
  std::istringstream text(driver::write_text_form(ir));
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with('(')) found.emplace_back();
    if (!line.empty()) found.back() += line + '\n';
  }
  return found;
}

/// A program before and after the passes under test.
struct change {
  store before, after;
};

change by_named_passes(store const& source, std::vector<std::string> const& passes, target_rules const& rules) {
  change made{source, source};
  stepper lowering(made.after, rules);
  for (std::string const& tag : passes) {
    REQUIRE_MESSAGE(lowering.take(step_named(tag)) == "", driver::write_text_form(made.after));
  }
  return made;
}

change within_pipeline(store const& source, driver::target const& target, std::string_view wanted) {
  REQUIRE(std::ranges::find(target.passes, wanted) != target.passes.end());
  change made{source, source};
  bool has_run = false;
  store const lowered = target.lower(program<functional>::adopt(source), [&](std::string_view tag, store const& ir) {
    if (!has_run) (tag == wanted ? made.after : made.before) = ir;
    has_run = has_run || tag == wanted;
  });
  REQUIRE_MESSAGE(lowered.problems.error_count() == made.after.problems.error_count(),
                  render(lowered.problems, lowered.sources));
  REQUIRE_MESSAGE(!lowered.libraries.empty(), render(lowered.problems, lowered.sources));
  return made;
}

/// Nothing if the file is about a back end that this build lacks.
std::optional<change> change_for(std::string const& input, store const& source, std::string const& folder) {
  std::vector<std::string> const ids = words_after(input, "target");
  if (ids.empty()) {
    std::vector<std::string> const passes = words_after(input, "passes");
    return by_named_passes(source, passes.empty() ? std::vector{folder} : passes,
                           rules_from(words_after(input, "rules")));
  }
  for (driver::target const& target : driver::stock_targets()) {
    if (target.id == ids.front()) return within_pipeline(source, target, folder);
  }
  return {};
}

void run_file(std::filesystem::path const& path) {
  std::string const marker = "; expect:\n", text = driver::read_file(path);
  std::size_t const split = std::min(text.find(marker), text.size());
  std::string const input = text.substr(0, split);
  bool const has_libraries = input.find("\n(library ") != std::string::npos;
  std::string const prelude = has_libraries ? "" : driver::read_file("tests/passes/prelude.tmpl");
  store const source = driver::read_text_form(path.string(), input + prelude);
  REQUIRE(render(source.problems, source.sources) == "");
  std::string const behaviour = behaviour_of(source);
  CHECK(behaviour != "");

  std::optional<change> const made = change_for(input, source, path.parent_path().filename());
  if (!made) return;
  if (words_after(input, "behaves").empty() && interp::can_interpret(made->after))
    CHECK(behaviour_of(made->after) == behaviour);

  std::vector<std::string> const before = declarations_of(made->before);
  std::string changed = marker;
  for (std::string const& declaration : declarations_of(made->after)) {
    if (std::find(before.begin(), before.end(), declaration) == before.end()) changed += declaration;
  }
  for (diagnostic const& problem : made->after.problems) {
    if (problem.level == severity::error) changed += "; error: " + problem.message + '\n';
  }
  if (driver::setting("TEMPEST_UPDATE_GOLDENS")) return driver::write_file(path, input + changed);
  CHECK(changed == text.substr(split));
}

}  // namespace

TEST_CASE("each pass makes the change that its files expect") {
  std::vector<std::filesystem::path> paths;
  for (auto const& entry : std::filesystem::recursive_directory_iterator("tests/passes")) {
    if (entry.path().extension() == ".tmpl" && entry.path().filename() != "prelude.tmpl") paths.push_back(entry.path());
  }
  REQUIRE(!paths.empty());
  std::sort(paths.begin(), paths.end());
  for (auto const& path : paths) {
    SUBCASE(path.c_str()) { run_file(path); }
  }
}

TEST_CASE("each pass of each back end has files") {
  for (driver::target const& target : driver::stock_targets()) {
    for (std::string_view const tag : target.passes) {
      CHECK_MESSAGE(std::filesystem::exists("tests/passes/" + std::string(tag)), tag);
    }
  }
}

}  // namespace tempest::testing
