// One run of a command that compiles sources.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include <tempest/driver.hpp>

#include "log.hpp"
#include "memo.hpp"
#include "options.hpp"
#include "plan_runner.hpp"
#include "workspace.hpp"

namespace tempest::driver {

/// The targets that `-b` names, in that order, or else those that are built by default.
std::vector<target const*> chosen_targets(options const& chosen, std::span<target const> known);

/// Each command gives false if it has reported an error, and throws a `failure` if it cannot go on.
class job {
 public:
  /// Reads the sources, and lists in `inputs`, if given, what it read.
  job(options const& chosen, std::span<target const> known, logger& log, std::vector<input>* inputs);

  bool build();
  bool check();
  bool make_program();
  bool print_ir();
  bool run();
  bool test();

 private:
  /// What one target made of the program.
  struct translated {
    target const* by = nullptr;
    translation result;
    /// False if lowering left nothing to translate.
    bool usable = false;
    /// Why its files could not be written.
    std::string trouble;
    std::vector<std::string> written;
    /// Whether errors kept its files from being written.
    bool withheld = false;
  };

  /// False if there is no program to go on with.
  bool compile(bool for_targets);
  /// The libraries that the command is about.
  std::vector<symbol> subjects() const;
  /// The same, for a command that takes one.
  symbol only_subject() const;
  void show(diagnostics const& problems);

  /// Adds to `wanted_` the libraries that share a bundled runtime with those, as each one's package depends on all.
  void want_whole_bundles();

  enum class purpose : std::uint8_t { checking, publishing, running };
  /// Runs the chosen targets side by side, and shows their problems. Only `publishing` writes the files.
  std::vector<translated> translate(purpose why);
  void publish(translated& built) const;
  std::string output_root() const;
  std::vector<std::string> update(output_folder& folder, std::vector<wanted_file> files) const;
  void write_dependencies(std::span<translated const> built) const;

  /// The chosen targets' translations from their memos, with `outline_`; none unless they all have one.
  std::vector<translated> recall();
  /// Compiles, and fills `outline_`.
  bool compile_to_run(bool for_targets);
  /// Writes the files apart from the packages, and calls `use` with a runner for the library while it holds the folder.
  void with_runner(translated const& built, std::string_view library, tooling::action action,
                   std::function<void(plan_runner&)> const& use);
  void test_on_interpreter(symbol library, tally& counts);
  void test_on_target(translated const& built, std::string_view library, tally& counts);
  /// Drops the tests that `--filter` leaves out.
  void filter_tests();
  void record(std::string_view backend, test_case const& outcome, tally& counts);

  options const& chosen_;
  std::span<target const> known_;
  logger& log_;
  std::vector<input>* inputs_;
  workspace workspace_;
  /// The libraries to compile, with what they import. Empty means all.
  std::vector<std::string> wanted_;
  std::optional<program<functional>> program_;
  /// Of the `subjects`, in their order.
  std::vector<library_outline> outline_;
  /// Empty unless there are memos to write.
  std::string memo_key_;
  std::set<target const*> memos_written_;
  /// Of the tests so far. Those of the library in hand have no `group` yet.
  std::vector<test_case> outcomes_;
  bool ok_ = true;
};

/// Views of the files' text.
std::vector<wanted_file> files_of(translation const& result);

}  // namespace tempest::driver
