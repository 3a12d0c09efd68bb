// Ignore files, in git's syntax.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tempest::driver {

class ignore_file {
 public:
  /// `folder` is the absolute path that the patterns in `text` are relative to.
  ignore_file(std::string folder, std::string_view text);

  /// Whether the last pattern that matches the absolute `path` ignores it. Nothing if none matches.
  std::optional<bool> ignores(std::string_view path, bool is_folder) const;

 private:
  struct pattern {
    /// Shell patterns, or `**` for any number of segments.
    std::vector<std::string> segments;
    bool negated = false;
    bool folders_only = false;
  };

  std::string prefix_;
  std::vector<pattern> patterns_;
};

}  // namespace tempest::driver
