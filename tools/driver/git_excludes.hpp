// The ignore files that git reads beside each `.gitignore`.
#pragma once

#include <string>
#include <vector>

namespace tempest::driver {

/// For the folder that holds `.git`: the user's own list and the repository's `info/exclude`, as far as they exist.
/// The later one wins, and the patterns of both are relative to that folder.
std::vector<std::string> git_exclude_files(std::string const& repository);

}  // namespace tempest::driver
