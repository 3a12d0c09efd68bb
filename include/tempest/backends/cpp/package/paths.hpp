// The names of a package's CMake targets and folders, and how one module includes another.
#pragma once

#include <string>
#include <string_view>

#include <tempest/backends/cpp/tables/naming.hpp>
#include <tempest/support/format.hpp>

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

/// Whether the module belongs to `net_target`.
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
