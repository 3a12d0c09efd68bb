// A back end's output folder.
//
// A manifest lists what we wrote, and is extended before any other file changes, so a build that stops at any moment
// leaves nothing that the next cannot account for. Below the folder, no symbolic link is followed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"

namespace tempest::driver {

inline constexpr std::string_view manifest_name = ".tempest-manifest";
/// The folder for our own use, and how the names of our own files start.
inline constexpr std::string_view private_prefix = ".tempest";

struct wanted_file {
  /// Relative to the folder.
  std::string_view path;
  /// The contents, or a link's relative target.
  std::string_view text;
  bool link = false;
};

/// Which earlier files are stale if they are no longer wanted.
enum class stale_scope : std::uint8_t {
  everything,
  /// Those in a top-level folder that has wanted files, but for links, for a build of only some libraries.
  same_packages,
};

/// Holds the folder's lock from the start, so that two builds take turns.
class output_folder {
 public:
  /// Opens `root/name`, creating both. `root` itself may be a link only if the user named it.
  output_folder(std::string const& root, std::string_view name, bool root_may_be_link);

  /// Makes the folder hold `files`, and gives the paths of those that changed. Refuses, before it changes anything, to
  /// replace a file that we did not write. A stale file that someone has edited is left.
  std::vector<std::string> update(std::vector<wanted_file> files, stale_scope scope);

  /// The path of a folder for our own use, outside the packages, which this creates.
  std::string private_folder(std::string_view name);
  /// Replaces a file beside those folders, in one step.
  void write_private(std::string_view name, std::string_view text);

  void release() { unlock(folder_); }
  std::string const& path() const { return path_; }

 private:
  std::string path_;
  descriptor folder_;
};

}  // namespace tempest::driver
