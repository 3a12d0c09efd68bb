// The Temper front end: from the text of libraries to a program.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <tempest/pipeline/program.hpp>
#include <tempest/temper/loader.hpp>
#include <tempest/temper/sources.hpp>
#include <tempest/temper/unseen_aliases.hpp>

namespace tempest::temper {

/// Diagnostics are in the program's `problems()`. The program is valid even if they include errors: it then fails
/// where the faulty code runs.
inline program<core> compile(std::vector<source_library> libraries, options const& settings = {}) {
  store ir;
  detail::loader(ir, settings).run(libraries);
  detail::drop_unseen_aliases(ir);
  return program<core>::adopt(std::move(ir));
}

/// The folders that a config lists as `libraryPaths`, each relative to its own. Give `compile` the libraries there,
/// with `is_dependency` set. It reports any faults of the config.
inline std::vector<std::string> library_paths_in(source_file config) {
  store ir;
  detail::file_reader reader(ir.names, ir.problems);
  detail::added_source const added{ir.sources.add_file(config.path, std::move(config.text)), config.literate,
                                   std::move(config.code)};
  detail::library_config const found = detail::config_reader(ir.names, ir.problems).read(added, "", reader);
  std::vector<std::string> paths;
  for (auto const& [path, where] : found.library_paths) paths.push_back(path);
  return paths;
}

/// A store with only these modules of std, and what they import, for a `builder` to start from, or as the `std_source`
/// of `read_program`. A path is such as "json", "errors" or "tempest/process". An unknown one is among its `problems`.
inline store standard_library(std::vector<std::string> const& modules) {
  store ir;
  options const settings;
  detail::loader(ir, settings).run_std(modules);
  detail::drop_unseen_aliases(ir);
  return ir;
}

}  // namespace tempest::temper
