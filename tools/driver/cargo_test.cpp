// Reads the text that Rust's test harness prints: stable Rust has no other format.
#include <algorithm>
#include <optional>
#include <unordered_map>

#include "files.hpp"
#include "reports.hpp"

namespace tempest::driver {
namespace {

std::optional<std::string_view> between(std::string_view line, std::string_view prefix, std::string_view suffix) {
  if (line.size() < prefix.size() + suffix.size() || !line.starts_with(prefix) || !line.ends_with(suffix)) return {};
  return line.substr(prefix.size(), line.size() - prefix.size() - suffix.size());
}

/// The message within what a failed test printed.
std::string message_in(std::string_view text) {
  constexpr std::string_view panicked = " panicked at ", returned = "\nError: ";
  text = text.substr(0, std::min(text.rfind("\nnote: run with `RUST_BACKTRACE"), text.rfind("\nstack backtrace:")));
  while (text.ends_with('\n')) text.remove_suffix(1);
  if (std::size_t const panic = text.find(panicked); panic != std::string_view::npos) {
    text.remove_prefix(panic + panicked.size());
    // Before Rust 1.73 the message is quoted and precedes its place; since then it follows, on the next line.
    return std::string(text.starts_with('\'') ? text.substr(1, text.rfind("', ") - 1)
                                              : text.substr(text.find('\n') + 1));
  }
  if (std::size_t const error = text.rfind(returned); error != std::string_view::npos) {
    text.remove_prefix(error + returned.size());
  }
  while (text.starts_with('\n')) text.remove_prefix(1);
  return std::string(text);
}

}  // namespace

std::vector<test_case> parse_cargo_test(std::string_view output) {
  constexpr std::string_view test_prefix = "test ", separator = " ... ";
  std::vector<test_case> cases;
  std::unordered_map<std::string_view, std::size_t> failures;
  // After `failures:` come the failed tests' own outputs, which may look like results.
  bool in_details = false;
  test_case* detailed = nullptr;
  for (std::string_view const line : split(output, '\n')) {
    auto const heading = failures.find(between(line, "---- ", " stdout ----").value_or(""));
    std::size_t const dots = line.find(separator);
    if (line == "failures:" || line.starts_with("test result: ")) {
      in_details = line == "failures:";
      detailed = nullptr;
    } else if (in_details && heading != failures.end()) {
      detailed = &cases[heading->second];
    } else if (detailed != nullptr) {
      detailed->message.append("\n").append(line);
    } else if (!in_details && line.starts_with(test_prefix) && dots != line.npos && dots > test_prefix.size()) {
      std::string_view const name = line.substr(test_prefix.size(), dots - test_prefix.size());
      std::string_view const word = line.substr(dots + separator.size());
      verdict const result = word == "ok" ? verdict::passed : word == "FAILED" ? verdict::failed : verdict::not_run;
      if (result == verdict::failed) failures[name] = cases.size();
      cases.push_back({{}, std::string(name), result, {}});
    }
  }
  for (test_case& found : cases) found.message = message_in(found.message);
  return cases;
}

}  // namespace tempest::driver
