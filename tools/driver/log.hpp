// Everything that the driver itself says, as text or as JSON.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "options.hpp"
#include "reports.hpp"

namespace tempest {
class diagnostics;
class source_set;
}  // namespace tempest

namespace tempest::driver {

struct tally {
  std::size_t passed = 0, not_run = 0, total = 0;
};

/// Writes to standard output, or throws a `failure`.
void print(std::string_view text);

/// For one thread at a time. Results go to standard output and all else to standard error, as does all JSON.
class logger {
 public:
  explicit logger(options const& chosen);

  /// Leaves out what it has already shown. `source_root` is the way to the folder that paths are relative to.
  void report(diagnostics const& problems, source_set const& sources, std::string const& source_root);
  void error(std::string_view message);
  void note(std::string_view message);
  /// Only with `--verbose`.
  void detail(std::string_view message);
  /// What a child process printed, cut to a length that can be read.
  void tool_output(std::string_view text);

  void test_result(std::string_view backend, std::string_view test, verdict result, std::string_view message,
                   std::string_view place = {});
  /// `backend` is empty for the total.
  void summary(std::string_view backend, tally const& counts);
  /// Ends a command, or one round of `watch`.
  void finish(command which, bool ok);

  /// Replaces the progress line, which only a terminal gets. Empty text clears it.
  void progress(std::string_view text);

  bool verbose() const { return verbose_; }

 private:
  void write_error_stream(std::string_view text);
  void write_result(std::string const& text, std::string_view colour);

  bool verbose_, json_;
  bool showing_progress_ = false;
  std::unordered_set<std::string> shown_;
};

}  // namespace tempest::driver
