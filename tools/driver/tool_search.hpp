// Finds the tools that a back end's plan names.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <tempest/emit/toolchain.hpp>

namespace tempest::driver {

/// Each tool's absolute path, by its id. A missing one throws a `failure` that says what to install.
std::map<std::string, std::string> find_tools(std::vector<tooling::tool> const& tools);

}  // namespace tempest::driver
