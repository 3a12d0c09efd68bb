// A package's CMakeLists.txt. The runtime's temper.cmake has the functions that it calls.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/cpp/tables/naming.hpp>

namespace tempest::cpp {

/// The part of std that needs an HTTP client, as a target of its own.
inline constexpr std::string_view net_target = "std-net";
/// Where a package that stands alone has the runtime and std.
inline constexpr std::string_view bundle_folder = "_bundled";

/// The runtime's file of CMake functions.
inline constexpr std::string_view cmake_functions = "temper.cmake";

/// A library's target and package, which may not be one that CMake reserves.
inline std::string target_of(store const& ir, symbol library) {
  std::string const name = folder_of(ir, library);
  return is_listed("all clean help install package test edit_cache rebuild_cache std-net", name) ? name + '_' : name;
}

struct cmake_project {
  struct sibling {
    std::string target, folder;  ///< The folder is relative to the project's.
  };

  std::string target, folder;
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

inline std::string runtime_cmake_lists() {
  return "cmake_minimum_required(VERSION 3.10)\nproject(temper-core VERSION " +
         std::string(cmake_version(runtime_version)) + " LANGUAGES CXX)\n\ninclude(temper.cmake)\ntemper_runtime()\n";
}

inline std::string cmake_lists(cmake_project const& about) {
  auto const listed = [](std::string_view keyword, std::vector<std::string> const& items) {
    std::string text = items.empty() ? "" : "\n  " + std::string(keyword);
    for (std::string const& item : items) {
      bool const is_plain = std::ranges::all_of(item, [](char letter) {
        return ascii::is_alphanumeric(letter) || std::string_view("_-./").find(letter) != std::string_view::npos;
      });
      text += (items.size() > 4 ? "\n    " : " ") + (is_plain ? item : cmake_text(item));
    }
    return text;
  };
  std::string text = "cmake_minimum_required(VERSION 3.10)\nproject(" + about.target + " VERSION " +
                     std::string(cmake_version(about.metadata.version_or_default())) + " LANGUAGES CXX)\n";
  if (!about.metadata.description.empty()) {
    text += "set(PROJECT_DESCRIPTION " + cmake_text(about.metadata.description) + ")\n";
  }
  if (!about.metadata.homepage.empty())
    text += "set(PROJECT_HOMEPAGE_URL " + cmake_text(about.metadata.homepage) + ")\n";
  text += "\ninclude(" + about.functions_folder + '/' + std::string(cmake_functions) + ")\n";
  for (auto const& [target, folder] : about.imports) text += "temper_import(" + target + ' ' + folder + ")\n";
  if (about.has_tests) text += "enable_testing()\n";
  text += "\ntemper_library(\n  FOLDER " + about.folder + listed("HEADERS", about.headers) +
          listed("SOURCES", about.sources) + listed("NET_SOURCES", about.net_sources) + listed("LINKS", about.links);
  if (!about.has_tests) return text + ")\n";
  return text + "\n  HAS_TESTS" + listed("TEST_LINKS", about.test_links) + ")\n";
}

}  // namespace tempest::cpp
