// Finds the work root and reads the sources under it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/temper/sources.hpp>

#include "files.hpp"
#include "options.hpp"

namespace tempest::driver {

inline constexpr std::string_view config_name = "config.temper.md";
inline constexpr std::string_view default_output_name = "temper.out";

/// A file or folder that the sources depend on, and its state just before it was read.
struct input {
  std::string path;
  file_stamp stamp;
};

struct workspace {
  /// The way to the work root from the current folder: empty if they are the same.
  std::string root;
  /// The way to the folder that sources' paths are relative to, which keeps the output the same from any folder.
  std::string source_root;
  std::vector<temper::source_library> libraries;
  /// From `--std`.
  std::optional<temper::source_library> std_library;
  /// In place of libraries, if the input is a `.tmpl` file.
  std::optional<temper::source_file> text_form;
  bool single_file = false;
};

/// From the absolute `start` upward: the nearest folder that holds `temper.out`, else the farthest that holds a
/// config, else `start`.
std::string find_work_root(std::string const& start);

/// Files that end in one of `host_extensions` are read as host code. Adds to `inputs`, if given, even when it fails.
workspace load_workspace(options const& chosen, std::span<std::string_view const> host_extensions,
                         std::vector<input>* inputs = nullptr);

}  // namespace tempest::driver
