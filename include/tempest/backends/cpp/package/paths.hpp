// The names of a package's CMake targets and folders, and how one module includes another.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/cpp/tables/naming.hpp>
#include <tempest/support/format.hpp>

namespace tempest::cpp {

/// std's project. The part that needs an HTTP client is a target of its own, with `-net` after this.
inline constexpr std::string_view std_target = "temper-std";
/// Where a package that stands alone has the runtime and std.
inline constexpr std::string_view bundle_folder = "_bundled";

/// The runtime's file of CMake functions.
inline constexpr std::string_view cmake_functions = "temper.cmake";

/// A library's target and package, which may not be one that CMake reserves, or end as the runtime's or std's does.
inline std::string target_of(store const& ir, symbol library) {
  if (is_std(ir, library)) return std::string(std_target);
  std::string const name = folder_of(ir, library);
  bool const is_reserved = is_listed("all clean help install package test edit_cache rebuild_cache", name) ||
                           name.ends_with(runtime_package) || name.ends_with(std_target) ||
                           name.ends_with("temper-std-net");
  return is_reserved ? name + '_' : name;
}

/// The name with a namespace that host code links a library by.
inline std::string alias_of(store const& ir, symbol library) {
  return is_std(ir, library) ? "temper::std" : fmt::format("{0}::{0}", folder_of(ir, library));
}

inline bool is_testing_module(store const& ir, symbol module) {
  return is_std(ir, ir[module].owner) && ir.name_of(module) == "testing";
}

inline bool is_net_module(store const& ir, symbol module) {
  return is_std(ir, ir[module].owner) && ir.name_of(module) == "net";
}

/// A module's header and source, from the folder that holds the packages and without the extension.
inline std::string full_stem_of(store const& ir, symbol module) {
  return fmt::format("{}/{}", folder_of(ir, ir[module].owner), stem_of(ir, module));
}

inline std::string include_line(store const& ir, symbol module) {
  return fmt::format("#include <{}.hpp>\n", full_stem_of(ir, module));
}

}  // namespace tempest::cpp
