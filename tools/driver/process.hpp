// Child processes that leave nothing behind.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tempest::driver {

struct child {
  /// The program's path, then its arguments. No shell sees them.
  std::vector<std::string> command{};
  /// Added to our own.
  std::vector<std::pair<std::string, std::string>> environment{};
  std::string folder{};
  std::optional<double> timeout_seconds{};
  std::optional<std::uint64_t> memory_mebibytes{};
  /// Whether to collect its standard output and error and give it no input, rather than share all three of ours.
  bool capture = true;
  /// Called about once a second with the time so far.
  std::function<void(int seconds)> tick{};
};

struct child_result {
  /// The exit status, if `signal` is 0.
  int status = 0;
  int signal = 0;
  bool timed_out = false;
  /// Both streams, in the order written. The middle of a huge output is left out.
  std::string output;

  bool ok() const { return status == 0 && signal == 0 && !timed_out; }
};

/// "timed out after S s"
std::string timed_out_after(double seconds);

/// Runs it in a process group of its own, which is killed when it exits, when it times out, and when we die.
child_result run_child(child const& wanted);

}  // namespace tempest::driver
