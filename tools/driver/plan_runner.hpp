// Carries out a back end's plan for running or testing one library.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include <tempest/emit/toolchain.hpp>

#include "log.hpp"
#include "options.hpp"
#include "output.hpp"
#include "process.hpp"
#include "reports.hpp"

namespace tempest::driver {

struct test_report {
  std::vector<test_case> cases;
  /// How the runner ended, if not with success.
  std::string trouble;
  std::string output;
};

/// A missing tool, or a step that fails, throws a `failure`, after the step's output is shown.
class plan_runner {
 public:
  /// `files` are what `folder` was just given. The folder must be locked.
  plan_runner(tooling::plan plan, std::string_view backend, std::string_view package, output_folder& folder,
              std::span<wanted_file const> files, options const& chosen, logger& log);
  plan_runner(plan_runner const&) = delete;
  plan_runner& operator=(plan_runner const&) = delete;
  ~plan_runner();

  /// Lets go of the folder's lock before the program starts. False if the program fails.
  /// With `passes_status`, a status above 1 ends the command with that status.
  bool run(bool passes_status);
  test_report test();

 private:
  void prepare();
  void make_scratch();
  void provide(tooling::product const& product);
  std::string key_of(tooling::product const& product, std::span<wanted_file const> sources) const;
  void require(tooling::step const& step, std::string const& default_folder);
  child_result execute(tooling::step const& step, std::string const& default_folder, bool capture);
  std::string describe(tooling::step const& step, child_result const& result);
  std::string resolve(std::span<tooling::piece const> pieces);
  std::vector<test_case> read_report(std::string const& output);

  tooling::plan plan_;
  std::string backend_, package_;
  output_folder& folder_;
  std::span<wanted_file const> files_;
  options const& chosen_;
  logger& log_;
  std::string output_, scratch_;
  descriptor scratch_lock_;
  std::map<std::string, std::string> tools_, products_;
};

}  // namespace tempest::driver
