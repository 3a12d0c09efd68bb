// The large parts of the toolkit, each compiled once in a unit of its own. Tests link these too.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/ir/store.hpp>
#include <tempest/temper/sources.hpp>

#include "reports.hpp"

namespace tempest::driver {

// front_end.cpp

struct compile_request {
  std::vector<temper::source_library> libraries{};
  /// In place of the built-in std.
  std::optional<temper::source_library> std_library{};
  /// Empty means all.
  std::vector<std::string> wanted{};
  bool no_connected = false;
  /// Whether a library that uses any of std gets all of it, so that packages built apart can share one.
  bool whole_std = false;
};

/// Compiles Temper. The result is valid even if it has `problems`.
store compile_temper(compile_request request);

std::vector<std::string> library_paths_in(temper::source_file const& config);

/// A store with these modules of std, for a `.tmpl` file that uses them.
store compile_std(std::vector<std::string> const& modules);

// text_form.cpp

/// Reads and validates a `.tmpl` file. If that finds errors, the result has them and no libraries.
store read_text_form(std::string_view path, std::string text);
std::string write_text_form(store const& ir);

// interpreter.cpp

struct interpreter_settings {
  // Limits for a run, or for each test.
  std::optional<std::uint64_t> fuel{};
  std::optional<double> timeout_seconds{};
  std::optional<std::uint64_t> memory_mebibytes{};
  std::vector<std::string> arguments{};
  /// Gets what the program prints.
  std::function<void(std::string_view)> print{};
};

/// Runs the library's top level. Gives what stopped it, if anything did, with its place.
std::optional<std::string> interpret(store const& ir, symbol library, interpreter_settings const& settings);

/// Runs the library's tests, and passes on each result as it comes. Throws a `failure` if the top level fails.
void interpret_tests(store const& ir, symbol library, interpreter_settings const& settings,
                     std::function<void(test_case const&)> const& report);

}  // namespace tempest::driver
