// What the command line asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "failure.hpp"

namespace tempest::driver {

enum class command : std::uint8_t { build, compile, run, test, check, watch, init, version, ir, pipelines };

std::string_view name_of(command which);

inline constexpr std::string_view interpreter_id = "interp";

struct options {
  /// The command line as it was given.
  std::vector<std::string> words{};
  driver::command command = command::build;
  /// One source file, or the folder where the search for the work root starts.
  std::string input{};
  std::string work_root{};
  std::string output{};
  std::string ignore_file{};
  /// Replaces the built-in std.
  std::string std_folder{};
  /// Without repeats. Empty means the command's default.
  std::vector<std::string> backends{};
  std::vector<std::string> libraries{};
  /// For the program that `run` starts.
  std::vector<std::string> program_arguments{};

  bool verbose = false;
  bool json = false;
  bool no_connected = false;
  bool bundle_runtime = false;
  /// Whether `build` writes a translation that has errors.
  bool allow_errors = false;
  bool no_optimise = false;
  bool flat_c = false;
  /// Whether `watch` tests, rather than builds.
  bool retest = false;
  /// Only tests whose names hold this text run.
  std::string test_filter{};
  std::string junit_file{};
  std::string after_pass{};
  std::string depfile{};
  std::string stamp{};

  // Nothing means no limit.
  std::optional<std::uint64_t> fuel{};
  std::optional<double> timeout_seconds{};
  std::optional<std::uint64_t> memory_mebibytes{};
  /// The interpreter is bounded by fuel, and by time only if the user asks.
  bool timeout_given = false;
};

/// Gives an exit code instead if it has printed help or a usage error.
std::variant<options, exit_code> parse_command_line(int count, char const* const* arguments,
                                                    std::span<std::string_view const> backend_ids);

}  // namespace tempest::driver
