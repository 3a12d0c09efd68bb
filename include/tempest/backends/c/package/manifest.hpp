// The CMake projects of C packages.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/emit/literals.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/support/format.hpp>

namespace tempest::c {

/// A package that another needs: its target's identifier, and the way to its folder.
struct cmake_dependency {
  std::string identifier, path;
};

struct cmake_project {
  std::string identifier, version;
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
set_target_properties({target} PROPERTIES EXPORT_NAME {id})
target_include_directories({target} PUBLIC
  "$<BUILD_INTERFACE:${{PROJECT_SOURCE_DIR}}/{headers}>" $<INSTALL_INTERFACE:include>)
)",
                     fmt::arg("id", identifier), fmt::arg("target", target_name(identifier)),
                     fmt::arg("sources", join_spelled(sources, "\n  ", cmake_argument)), fmt::arg("headers", headers));
}

inline std::string cmake_links(std::string_view target, std::span<cmake_dependency const> needed) {
  return join_spelled(needed, "", [&](cmake_dependency const& other) {
    return fmt::format(R"(if(NOT TARGET {id}::{id})
  get_filename_component(folder {path} ABSOLUTE)
  if(EXISTS "${{folder}}/CMakeLists.txt")
    add_subdirectory("${{folder}}" {id})
  else()
    find_package({id} REQUIRED CONFIG)
  endif()
endif()
target_link_libraries({target} PUBLIC {id}::{id})
)",
                       fmt::arg("id", other.identifier), fmt::arg("path", cmake_argument(other.path)),
                       fmt::arg("target", target));
  });
}

/// Installs a library as a package that `find_package` takes. `version` is SemVer, of which CMake takes the numbers.
inline std::string cmake_install(std::string_view identifier, std::string_view version, std::string_view headers,
                                 std::span<cmake_dependency const> needed) {
  auto const find = [](cmake_dependency const& other) {
    return fmt::format("find_dependency({})\n", other.identifier);
  };
  return fmt::format(R"(
include(CMakePackageConfigHelpers)
write_basic_package_version_file({id}ConfigVersion.cmake VERSION {version} COMPATIBILITY SameMajorVersion)
file(WRITE "${{PROJECT_BINARY_DIR}}/{id}Config.cmake" [[
include(CMakeFindDependencyMacro)
{finds}include("${{CMAKE_CURRENT_LIST_DIR}}/{id}Targets.cmake")
]])
install(TARGETS {target} EXPORT {id}Targets)
install(EXPORT {id}Targets NAMESPACE {id}:: DESTINATION lib/cmake/{id})
install(FILES "${{PROJECT_BINARY_DIR}}/{id}Config.cmake" "${{PROJECT_BINARY_DIR}}/{id}ConfigVersion.cmake"
  DESTINATION lib/cmake/{id})
install({headers} DESTINATION include)
)",
                     fmt::arg("id", identifier), fmt::arg("target", target_name(identifier)),
                     fmt::arg("version", version.substr(0, version.find_first_not_of("0123456789."))),
                     fmt::arg("finds", join_spelled(needed, "", find)), fmt::arg("headers", headers));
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
{2})",
                     detail::cmake_library(runtime_identifier, sources, "."), detail::target_name(runtime_identifier),
                     detail::cmake_install(runtime_identifier, runtime_version,
                                           "FILES temper_core.h temper_operations.h temper_bytes.h", {}));
}

inline std::string cmake_lists(cmake_project const& about) {
  std::string const target = detail::target_name(about.identifier);
  return fmt::format(
      R"({library}{links}{install}
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_executable({id}-main main.c)
target_link_libraries({id}-main PRIVATE {target})
{tests})",
      fmt::arg("library", detail::cmake_library(about.identifier, about.sources, "include")),
      fmt::arg("links", detail::cmake_links(target, about.product)), fmt::arg("id", about.identifier),
      fmt::arg("install", detail::cmake_install(about.identifier, about.version, "DIRECTORY include/", about.product)),
      fmt::arg("target", target), fmt::arg("tests", about.has_tests ? detail::cmake_tests(about) : ""));
}

}  // namespace tempest::c
