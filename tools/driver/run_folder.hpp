// Where `run` and `test` put their own translation, so that they never change what `build` wrote.
#pragma once

#include <string>
#include <string_view>

namespace tempest::driver {

/// The name of a target's folder for `run` and `test`. It stands beside the target's packages, at the same depth, so
/// that source maps lead to the sources from both.
std::string run_folder_name(std::string_view target);

/// The folder that holds those: `output_root`, unless its path has a character that some toolchain cannot take. Then it
/// is a folder in the cache.
std::string run_root(std::string const& output_root);

}  // namespace tempest::driver
