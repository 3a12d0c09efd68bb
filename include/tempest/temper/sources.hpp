// What the Temper front end reads: libraries, as text already in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tempest::temper {

/// The bytes of a file from `begin` up to `end`.
struct byte_range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A `.temper` or `.temper.md` file.
struct source_file {
  /// The path that diagnostics show.
  std::string path;
  /// The whole file. A byte-order mark and CRLF are fine; invalid UTF-8 is reported.
  std::string text;
  /// Whether only the ranges in `code` are code, and the rest is prose.
  bool literate = false;
  /// In order: one range for each code block, or one for each of its lines.
  /// A gap that holds only white space is not prose.
  std::vector<byte_range> code;
};

/// Code in a target's own language that implements `@connected` declarations.
struct host_file {
  /// The name within its module's directory, such as `_connected.js`.
  std::string name;
  std::string text;
};

/// A directory of source files, which share one scope.
struct source_module {
  /// Relative to the library's root, with `/` between segments. Empty for the root itself.
  std::string path;
  /// In any order: the front end sorts them by path.
  std::vector<source_file> files;
  std::vector<host_file> host_files;
};

/// The tree under a `config.temper.md`.
struct source_library {
  /// The root's path relative to the work root, with `/` between segments. It names the library if nothing else does.
  std::string root;
  /// `config.temper.md`. Its text is empty if there is none.
  source_file config;
  std::vector<source_module> modules;
  /// Whether it is here only because a config's `libraryPaths` names it. It is then compiled only if it is imported.
  bool is_dependency = false;
  /// Those of its config's `libraryPaths` that lead to no library, to be reported at their places.
  std::vector<std::string> missing_paths = {};
};

/// The attribute of a library in the IR whose source `is_dependency`.
inline constexpr std::string_view dependency_key = "dependency";

/// How to compile.
struct options {
  /// The names of the libraries to compile, along with what they import. Empty means all.
  std::vector<std::string> wanted = {};
  /// Use the Temper bodies of `@connected` declarations instead of host code.
  bool no_connected = false;
  /// If any of std is used, compile all of it, so that libraries that are built apart can share one package of it.
  /// That package has a module of the built-in library `tempest` only if the program imports it.
  bool whole_std = false;
  /// Takes the place of the built-in std.
  std::optional<source_library> std_library = {};
  /// The version of std's package.
  std::string std_version = {};
};

}  // namespace tempest::temper
