// The CMake projects of C packages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/emit/literals.hpp>

namespace tempest::c {

/// A package that another needs: its target's identifier, and the way to its folder.
struct cmake_dependency {
  std::string identifier, path;
};

struct cmake_project {
  std::string identifier;
  std::vector<std::string> sources{};
  std::vector<cmake_dependency> product{}, tests{};
  bool has_tests = false;
};

inline constexpr std::string_view runtime_identifier = "temper_core";

namespace detail {

inline std::string cmake_argument(std::string_view text) {
  static constexpr replacement hazards[] = {{"\\", "\\\\"}, {"\"", "\\\""}, {"$", "\\$"}, {";", "\\;"}};
  return '"' + defused(text, hazards) + '"';
}

/// Plain target names are global, and some are reserved, so only the alias has the library's own.
inline std::string target_name(std::string const& identifier) { return "temper-lib-" + identifier; }
inline std::string alias_name(std::string const& identifier) { return identifier + "::" + identifier; }

inline std::string cmake_library(std::string const& identifier, std::span<std::string const> sources,
                                 std::string_view headers) {
  std::string const target = target_name(identifier);
  std::string text =
      "cmake_minimum_required(VERSION 3.21)\nproject(" + identifier + " LANGUAGES C)\n\nadd_library(" + target;
  for (std::string const& source : sources) text += "\n  " + cmake_argument(source);
  return text + ")\nadd_library(" + alias_name(identifier) + " ALIAS " + target + ")\ntarget_include_directories(" +
         target + " PUBLIC " + std::string(headers) + ")\n";
}

inline std::string cmake_links(std::string const& target, std::span<cmake_dependency const> needed) {
  std::string text;
  for (auto const& [identifier, path] : needed) {
    text += "if(NOT TARGET " + alias_name(identifier) + ")\n  add_subdirectory(" + cmake_argument(path) + ' ' +
            identifier + ")\nendif()\ntarget_link_libraries(" + target + " PUBLIC " + alias_name(identifier) + ")\n";
  }
  return text;
}

}  // namespace detail

inline std::string runtime_cmake_lists() {
  std::vector<std::string> sources;
  for (embedded_file const& file : runtime_files) {
    if (file.path.ends_with(".c")) sources.emplace_back(file.path);
  }
  std::string const identifier(runtime_identifier), target = detail::target_name(identifier);
  return detail::cmake_library(identifier, sources, ".") + "target_compile_features(" + target +
         " PUBLIC c_std_11)\ntarget_compile_options(" + target +
         " PUBLIC $<$<C_COMPILER_ID:GNU>:-ffp-contract=off>)\ntarget_link_libraries(" + target +
         " PUBLIC m ${CMAKE_DL_LIBS})\n";
}

/// The tests include the library's source, to reach what is static there, so they link only what it needs.
inline std::string cmake_lists(cmake_project const& about) {
  std::string const target = detail::target_name(about.identifier), main = about.identifier + "-main";
  std::string text = detail::cmake_library(about.identifier, about.sources, "include") +
                     detail::cmake_links(target, about.product) +
                     "\nif(NOT PROJECT_IS_TOP_LEVEL)\n  return()\nendif()\n" + "add_executable(" + main +
                     " main.c)\ntarget_link_libraries(" + main + " PRIVATE " + target + ")\n";
  if (!about.has_tests) return text;
  std::string const tests = about.identifier + "-tests";
  text += "\nenable_testing()\nadd_executable(" + tests + " tests.c";
  for (std::string const& source : std::span(about.sources).subspan(1)) text += ' ' + detail::cmake_argument(source);
  return text + ")\ntarget_include_directories(" + tests + " PRIVATE include)\n" +
         detail::cmake_links(tests, about.tests) + "add_test(NAME " + tests + " COMMAND " + tests + ")\n";
}

}  // namespace tempest::c
