// What test runners report.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tempest::driver {

enum class verdict : std::uint8_t { passed, failed, not_run };

struct test_case {
  /// JUnit's `classname`.
  std::string group{};
  std::string name{};
  verdict result = verdict::not_run;
  std::string message{};
  /// Where it failed in the Temper source, as lines to show, if that is known.
  std::string place{};

  bool operator==(test_case const&) const = default;
};

/// Throws a `failure` if the text is not XML.
std::vector<test_case> parse_junit(std::string_view xml);

/// A suite for each run of cases that have one `group`.
std::string junit_text(std::span<test_case const> cases);

/// Reads the output of `cargo test`.
std::vector<test_case> parse_cargo_test(std::string_view output);

}  // namespace tempest::driver
