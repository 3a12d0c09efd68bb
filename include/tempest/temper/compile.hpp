// The Temper front end: from the text of libraries to a program.
#pragma once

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

}  // namespace tempest::temper
