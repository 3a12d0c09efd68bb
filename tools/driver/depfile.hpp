// The Makefile rule that tells a build system when to run us again.
#pragma once

#include <string>
#include <vector>

namespace tempest::driver {

/// One rule, as Make, Ninja and CMake read it. Throws a `failure` for a path that none of them can spell.
std::string dependency_rule(std::vector<std::string> const& targets, std::vector<std::string> const& inputs);

/// Writes that rule to `path`. Make and Ninja have no spelling in common for a name with `;`, `|`, `'` and the like,
/// but both follow links, so such an input is listed as a link to it, in the folder `.NAME.links` beside the file.
void write_depfile(std::string const& path, std::vector<std::string> const& targets, std::vector<std::string> inputs);

}  // namespace tempest::driver
