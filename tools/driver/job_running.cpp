// Running programs and tests, on the interpreter and on targets: `run` and `test`.
#include <algorithm>
#include <map>
#include <set>

#include "job.hpp"
#include "run_folder.hpp"
#include "units.hpp"

namespace tempest::driver {
namespace {

library_outline outline_of(store const& ir, symbol library) {
  library_outline outline{std::string(ir.name_of(library))};
  for (symbol const module : ir.definition_of(library).members) {
    for (symbol const member : ir.definition_of(module).members) {
      if (ir[member].role == role::test) ++outline.tests;
    }
  }
  outline.may_exit = ir.may_have(op_group::process);
  return outline;
}

tooling::request request_for(translation const& result, std::string_view library, tooling::action action) {
  tooling::request request{.action = action};
  // Packages follow their imports, so one pass backward finds all that the library needs.
  std::set<std::string_view> needed = {library};
  for (auto package = result.packages.rbegin(); package != result.packages.rend(); ++package) {
    if (!needed.contains(package->name)) continue;
    needed.insert(package->imports.begin(), package->imports.end());
    request.packages.push_back(*package);
  }
  std::reverse(request.packages.begin(), request.packages.end());
  if (request.packages.empty() || request.target().name != library) {
    throw failure("the back end made no package for `" + std::string(library) + '`');
  }
  for (output_file const& file : result.files) request.files.push_back(file.path);
  std::sort(request.files.begin(), request.files.end());
  return request;
}

interpreter_settings settings_for(options const& chosen, std::function<void(std::string_view)> print) {
  return {chosen.fuel, chosen.timeout_given ? chosen.timeout_seconds : std::nullopt, chosen.memory_mebibytes,
          chosen.program_arguments, std::move(print)};
}

/// A report's cases by id. Each answers for one test only, so a test that is missing cannot pass on another's result.
class case_index {
 public:
  explicit case_index(std::vector<test_case> const& cases) {
    for (test_case const& found : cases) {
      unclaimed_.insert(&found);
      by_id_.emplace(found.name, &found);
      if (!found.group.empty()) by_id_.emplace(found.group + '.' + found.name, &found);
    }
  }

  test_case const* claim(std::string const& id) {
    auto const [first, last] = by_id_.equal_range(id);
    auto const free = std::find_if(first, last, [&](auto const& entry) { return unclaimed_.contains(entry.second); });
    if (free == last) return nullptr;
    unclaimed_.erase(free->second);
    return free->second;
  }

  bool claimed(test_case const& found) const { return !unclaimed_.contains(&found); }

 private:
  std::multimap<std::string, test_case const*> by_id_;
  std::set<test_case const*> unclaimed_;
};

}  // namespace

bool job::run() {
  bool const interpreted = chosen_.backends.empty() || chosen_.backends.front() == interpreter_id;
  std::vector<translated> built = recall();
  if (built.empty()) {
    if (!compile_to_run(!interpreted)) return false;
    symbol const library = only_subject();
    if (interpreted) {
      if (auto const problem = interpret(program_->ir(), library, settings_for(chosen_, print)))
        throw failure(*problem);
      return ok_;
    }
    built = translate(purpose::running);
  }
  if (!built.front().usable) return ok_;
  with_runner(built.front(), outline_.front().name, tooling::action::run,
              [&](plan_runner& runner) { ok_ = runner.run(outline_.front().may_exit) && ok_; });
  return ok_;
}

bool job::test() {
  std::vector<std::string> backends = chosen_.backends;
  if (backends.empty()) backends.emplace_back(interpreter_id);
  // An earlier run's report must not pass for this one's, if this one stops before it tests.
  if (!chosen_.junit_file.empty()) write_file(chosen_.junit_file, junit_text({}));
  std::vector<translated> all_built = recall();
  if (all_built.empty()) {
    bool const on_targets = backends.size() > 1 || backends.front() != interpreter_id;
    if (!compile_to_run(on_targets)) return false;
    if (on_targets) all_built = translate(purpose::running);
  }

  std::vector<tally> tallies;
  auto built = all_built.begin();
  for (std::string const& backend : backends) {
    tally& counts = tallies.emplace_back();
    for (std::size_t index = 0; index < outline_.size(); ++index) {
      std::size_t const total = outline_[index].tests;
      if (total == 0) continue;
      counts.total += total;
      counts.not_run += total;
      std::size_t const first = outcomes_.size();
      try {
        if (backend == interpreter_id) {
          test_on_interpreter(subjects()[index], counts);
        } else if (built->usable) {
          test_on_target(*built, outline_[index].name, counts);
        }
      } catch (failure const& problem) {
        log_.error(backend + ": " + problem.what());
        ok_ = false;
      }
      if (outcomes_.size() < first + total) outcomes_.push_back({.name = "the tests that were left"});
      for (test_case& outcome : std::span(outcomes_).subspan(first))
        outcome.group = backend + '.' + outline_[index].name;
    }
    if (backend != interpreter_id) ++built;
  }
  if (!chosen_.junit_file.empty()) write_file(chosen_.junit_file, junit_text(outcomes_));

  tally sum;
  for (std::size_t index = 0; index < backends.size(); ++index) {
    tally const& counts = tallies[index];
    if (backends.size() > 1) log_.summary(backends[index], counts);
    sum = {sum.passed + counts.passed, sum.not_run + counts.not_run, sum.total + counts.total};
  }
  log_.summary("", sum);
  return ok_ && sum.passed == sum.total;
}

std::vector<job::translated> job::recall() {
  std::vector<target const*> const targets = chosen_targets(chosen_, known_);
  // The interpreter, which is not among the targets, needs the program itself.
  if (chosen_.backends.empty() || targets.size() != chosen_.backends.size()) return {};
  if (!std::all_of(targets.begin(), targets.end(), [](target const* by) { return by->is_pure; })) return {};
  memo_key_ = memo_key(chosen_, workspace_);
  std::vector<translated> all;
  for (target const* const by : targets) {
    std::optional<memo> found = read_memo(join(run_root(output_root()), run_folder_name(by->id)), memo_key_);
    if (!found) return {};
    outline_ = std::move(found->libraries);
    translated& built = all.emplace_back();
    built.by = by;
    built.result = std::move(found->result);
    built.usable = true;
  }
  memo_key_.clear();
  return all;
}

bool job::compile_to_run(bool for_targets) {
  if (!compile(for_targets)) return false;
  // A back end need not pass on the front end's diagnostics.
  if (!program_->ir().problems.empty()) memo_key_.clear();
  if (!chosen_.test_filter.empty()) filter_tests();
  outline_.clear();
  for (symbol const library : subjects()) outline_.push_back(outline_of(program_->ir(), library));
  return true;
}

void job::filter_tests() {
  std::vector<symbol> const libraries = subjects();
  store ir = std::move(*program_).release();
  auto const is_left_out = [&](symbol member) {
    return ir[member].role == role::test && ir.name_of(member).find(chosen_.test_filter) == std::string_view::npos;
  };
  std::size_t kept = 0;
  for (symbol const library : libraries) {
    for (symbol const module : ir.definition_of(library).members) {
      std::erase_if(ir.definition_of(module).members, is_left_out);
    }
    kept += outline_of(ir, library).tests;
  }
  program_ = program<functional>::adopt(std::move(ir));
  if (kept == 0) throw failure("no test has `" + chosen_.test_filter + "` in its name");
}

void job::with_runner(translated const& built, std::string_view library, tooling::action action,
                      std::function<void(plan_runner&)> const& use) {
  target const& by = *built.by;
  if (by.toolchain == nullptr) throw failure("the back end `" + std::string(by.id) + "` can only build", unavailable);
  std::vector<wanted_file> const files = files_of(built.result);
  output_folder folder(run_root(output_root()), run_folder_name(by.id), !chosen_.output.empty());
  for (std::string const& path : update(folder, files)) log_.detail("wrote " + path);
  if (memos_written_.insert(&by).second) write_memo(folder, memo_key_, outline_, built.result);
  plan_runner runner(by.toolchain(request_for(built.result, library, action)), by.id, library, folder, files, chosen_,
                     log_);
  use(runner);
}

void job::test_on_interpreter(symbol library, tally& counts) {
  auto const show_output = [&](std::string_view text) {
    if (log_.verbose()) log_.tool_output(text);
  };
  interpret_tests(program_->ir(), library, settings_for(chosen_, show_output),
                  [&](test_case const& outcome) { record(interpreter_id, outcome, counts); });
}

void job::test_on_target(translated const& built, std::string_view library, tally& counts) {
  test_report report;
  with_runner(built, library, tooling::action::test, [&](plan_runner& runner) { report = runner.test(); });

  case_index index(report.cases);
  std::vector<test_case> outcomes;
  for (generated_test const& test : built.result.tests) {
    if (test.library != library) continue;
    test_case const* const found = index.claim(test.id);
    outcomes.push_back(found != nullptr ? *found : test_case());
    outcomes.back().name = test.name;
  }
  auto const any_was = [&](verdict result) {
    return std::any_of(outcomes.begin(), outcomes.end(), [&](test_case const& each) { return each.result == result; });
  };
  // A runner fails whenever a test does. Any other failure needs its output to be understood.
  bool const broken = any_was(verdict::not_run) || (!report.trouble.empty() && !any_was(verdict::failed));
  if (broken || log_.verbose()) log_.tool_output(report.output);
  for (test_case const& outcome : outcomes) record(built.by->id, outcome, counts);
  for (test_case const& stray : report.cases) {
    if (index.claimed(stray) || stray.result != verdict::failed) continue;
    log_.test_result(built.by->id, stray.name, stray.result, stray.message);
    outcomes_.push_back(stray);
    ok_ = false;
  }
  if (broken && !report.trouble.empty()) throw failure(report.trouble);
}

void job::record(std::string_view backend, test_case const& outcome, tally& counts) {
  if (outcome.result != verdict::not_run) --counts.not_run;
  if (outcome.result == verdict::passed) ++counts.passed;
  outcomes_.push_back(outcome);
  log_.test_result(backend, outcome.name, outcome.result, outcome.message, outcome.place);
}

}  // namespace tempest::driver
