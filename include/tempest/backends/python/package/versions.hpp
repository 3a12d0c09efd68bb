// SemVer's versions as PEP 440 spells them.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/support/spelling.hpp>
#include <tempest/support/version.hpp>

namespace tempest::python {

namespace detail {

/// The numbers in a pre-release such as `rc1.2`, without leading zeros.
inline std::vector<std::string> numbers_in(std::string stage) {
  std::ranges::replace_if(stage, [](char letter) { return !ascii::is_digit(letter); }, ' ');
  std::vector<std::string> numbers;
  for_words(stage, [&](std::string_view digits) {
    numbers.emplace_back(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1)));
  });
  return numbers;
}

}  // namespace detail

/// A pre-release stays one: `1.0.0-RC1` is `1.0.0rc1`, and one whose word PEP 440 lacks is a development release.
inline std::string python_version(std::string_view version) {
  bool const is_runtime = version == runtime_version;
  version = version.substr(0, version.find('+'));
  std::size_t const dash = version.find('-');
  std::string const release(version.substr(0, dash));
  if (dash == std::string_view::npos) return std::string(version);
  std::string const stage = fold_case(version.substr(dash + 1));
  // PyPI holds no local version, so nothing from there can take the runtime's place.
  if (is_runtime) return release + '+' + stage;

  std::vector<std::string> numbers = detail::numbers_in(stage);
  if (numbers.empty()) numbers.emplace_back("0");
  std::string const word(stage.begin(), std::ranges::find_if_not(stage, ascii::is_lower));
  std::string const mark = is_listed("a alpha", word)            ? "a"
                           : is_listed("b beta", word)           ? "b"
                           : is_listed("c rc pre preview", word) ? "rc"
                                                                 : "";
  if (mark.empty() || stage.starts_with("alpha.0.")) return release + ".dev" + numbers.back();
  return release + mark + numbers.front() + (numbers.size() > 1 ? ".post" + numbers.back() : "");
}

}  // namespace tempest::python
