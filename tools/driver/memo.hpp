// What a target made of some sources, kept so that `run` and `test` need not translate them again.
//
// A memo holds all that the translation depended on, and the files' text, so the output is checked and repaired as
// ever.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/emit/backend.hpp>

#include "options.hpp"
#include "output.hpp"
#include "workspace.hpp"

namespace tempest::driver {

/// A library that the command is about.
struct library_outline {
  std::string name;
  std::size_t tests = 0;
  bool may_exit = false;  ///< Whether it may choose its own exit status.
};

struct memo {
  std::vector<library_outline> libraries;
  translation result;
};

/// Tells apart builds of this program, command lines and sources. Empty if the program cannot be identified.
std::string memo_key(options const& chosen, workspace const& sources);

/// From a target's output folder. Nothing unless the memo there is whole and has this key.
std::optional<memo> read_memo(std::string const& folder, std::string_view key);

/// Keeps nothing of a translation with diagnostics, so that they are shown each time.
void write_memo(output_folder& folder, std::string const& key, std::vector<library_outline> const& libraries,
                translation const& result);

}  // namespace tempest::driver
