// The CMake projects of C packages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/support/format.hpp>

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
inline std::string target_name(std::string_view identifier) { return fmt::format("temper-lib-{}", identifier); }

inline std::string cmake_library(std::string_view identifier, std::span<std::string const> sources,
                                 std::string_view headers) {
  return fmt::format(R"(cmake_minimum_required(VERSION 3.21)
project({id} LANGUAGES C)

add_library({target}
  {sources})
add_library({id}::{id} ALIAS {target})
target_include_directories({target} PUBLIC {headers})
)",
                     fmt::arg("id", identifier), fmt::arg("target", target_name(identifier)),
                     fmt::arg("sources", join_spelled(sources, "\n  ", cmake_argument)), fmt::arg("headers", headers));
}

inline std::string cmake_links(std::string_view target, std::span<cmake_dependency const> needed) {
  return join_spelled(needed, "", [&](cmake_dependency const& other) {
    return fmt::format(R"(if(NOT TARGET {id}::{id})
  add_subdirectory({path} {id})
endif()
target_link_libraries({target} PUBLIC {id}::{id})
)",
                       fmt::arg("id", other.identifier), fmt::arg("path", cmake_argument(other.path)),
                       fmt::arg("target", target));
  });
}

/// The tests include the library's source, to reach what is static there, so they link only what it needs.
inline std::string cmake_tests(cmake_project const& about) {
  std::string const target = about.identifier + "-tests";
  std::string const host_sources = join_spelled(std::span(about.sources).subspan(1), " ", cmake_argument);
  return fmt::format(R"(
enable_testing()
add_executable({target} tests.c{host_sources})
target_include_directories({target} PRIVATE include)
{links}add_test(NAME {target} COMMAND {target})
)",
                     fmt::arg("target", target), fmt::arg("host_sources", format_if_any(" {}", host_sources)),
                     fmt::arg("links", cmake_links(target, about.tests)));
}

}  // namespace detail

inline std::string runtime_cmake_lists() {
  std::vector<std::string> sources;
  for (embedded_file const& file : runtime_files) {
    if (file.path.ends_with(".c")) sources.emplace_back(file.path);
  }
  return fmt::format(R"({0}target_compile_features({1} PUBLIC c_std_11)
target_compile_options({1} PUBLIC $<$<C_COMPILER_ID:GNU>:-ffp-contract=off>)
target_link_libraries({1} PUBLIC m ${{CMAKE_DL_LIBS}})
)",
                     detail::cmake_library(runtime_identifier, sources, "."), detail::target_name(runtime_identifier));
}

inline std::string cmake_lists(cmake_project const& about) {
  std::string const target = detail::target_name(about.identifier);
  return fmt::format(R"({library}{links}
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_executable({id}-main main.c)
target_link_libraries({id}-main PRIVATE {target})
{tests})",
                     fmt::arg("library", detail::cmake_library(about.identifier, about.sources, "include")),
                     fmt::arg("links", detail::cmake_links(target, about.product)), fmt::arg("id", about.identifier),
                     fmt::arg("target", target), fmt::arg("tests", about.has_tests ? detail::cmake_tests(about) : ""));
}

}  // namespace tempest::c
