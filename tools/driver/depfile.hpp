// The Makefile rule that tells a build system when to run us again.
#pragma once

#include <string>
#include <vector>

namespace tempest::driver {

/// One rule, as Make, Ninja and CMake read it. Throws a `failure` for a path that none of them can spell.
std::string dependency_rule(std::vector<std::string> const& targets, std::vector<std::string> const& inputs);

}  // namespace tempest::driver
