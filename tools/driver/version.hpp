// Which build this is.
#pragma once

#include <string>

namespace tempest::driver {

/// Such as `tempest 0.1.0 (3f2b063, modified)`.
std::string version_text();

}  // namespace tempest::driver
