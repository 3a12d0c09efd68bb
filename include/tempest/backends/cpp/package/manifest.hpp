// A package's CMakeLists.txt. The runtime's temper.cmake has the functions that it calls.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/cpp/package/paths.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

namespace tempest::cpp {

struct cmake_project {
  struct sibling {
    std::string target, folder;  ///< The folder is relative to the project's.
  };

  std::string target, alias, folder;
  std::string functions_folder;  ///< Where `cmake_functions` is, relative to the project's folder.
  package_metadata metadata;
  std::vector<sibling> imports;  ///< The runtime is first.
  std::vector<std::string> sources, net_sources, headers;
  std::vector<std::string> links, test_links;
  bool has_tests = false;
};

inline std::string cmake_text(std::string_view text) {
  constexpr replacement hazards[] = {{"\\", "\\\\"}, {"\"", "\\\""}, {"$", "\\$"}};
  return '"' + defused(text, hazards) + '"';
}

/// The numbers at the start of a SemVer version, which are all that CMake takes.
inline std::string_view cmake_version(std::string_view version) {
  return version.substr(0, version.find_first_not_of("0123456789."));
}

inline std::string runtime_cmake_lists(std::string_view target) {
  return fmt::format(R"(cmake_minimum_required(VERSION 3.10)
project({} VERSION {} LANGUAGES CXX)

include(temper.cmake)
temper_runtime()
)",
                     target, cmake_version(runtime_version));
}

/// A keyword of `temper_library` with its items, or nothing if there are none.
inline std::string cmake_keyword(std::string_view keyword, std::vector<std::string> const& items) {
  if (items.empty()) return "";
  auto const is_plain = [](char letter) {
    return ascii::is_alphanumeric(letter) || std::string_view("_-./").find(letter) != std::string_view::npos;
  };
  auto const spell = [&](std::string const& item) {
    return std::ranges::all_of(item, is_plain) ? item : cmake_text(item);
  };
  std::string_view const gap = items.size() > 4 ? "\n    " : " ";
  return fmt::format("\n  {}{}{}", keyword, gap, join_spelled(items, gap, spell));
}

inline std::string cmake_lists(cmake_project const& about) {
  auto const setting = [](std::string_view variable, std::string_view text) {
    return text.empty() ? "" : fmt::format("set({} {})\n", variable, cmake_text(text));
  };
  std::string imports;
  for (auto const& [target, folder] : about.imports) imports += fmt::format("temper_import({} {})\n", target, folder);
  std::string keywords = cmake_keyword("HEADERS", about.headers) + cmake_keyword("SOURCES", about.sources) +
                         cmake_keyword("NET_SOURCES", about.net_sources) + cmake_keyword("LINKS", about.links);
  if (about.has_tests) keywords += "\n  HAS_TESTS" + cmake_keyword("TEST_LINKS", about.test_links);
  return fmt::format(R"(cmake_minimum_required(VERSION 3.10)
project({target} VERSION {version} LANGUAGES CXX)
{description}{homepage}
include({functions_folder}/{functions})
{imports}{testing}
temper_library(
  ALIAS {alias}
  FOLDER {folder}{keywords})
)",
                     fmt::arg("target", about.target), fmt::arg("alias", about.alias),
                     fmt::arg("version", cmake_version(about.metadata.version_or_default())),
                     fmt::arg("description", setting("PROJECT_DESCRIPTION", about.metadata.description)),
                     fmt::arg("homepage", setting("PROJECT_HOMEPAGE_URL", about.metadata.homepage)),
                     fmt::arg("functions_folder", about.functions_folder), fmt::arg("functions", cmake_functions),
                     fmt::arg("imports", imports), fmt::arg("testing", about.has_tests ? "enable_testing()\n" : ""),
                     fmt::arg("folder", about.folder), fmt::arg("keywords", keywords));
}

}  // namespace tempest::cpp
