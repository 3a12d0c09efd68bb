// `tempest init`.
#pragma once

#include "log.hpp"
#include "options.hpp"

namespace tempest::driver {

/// Writes a config and one source, named after the folder, into its `src`. Refuses if a library may be there already.
void start_library(options const& chosen, logger& log);

}  // namespace tempest::driver
