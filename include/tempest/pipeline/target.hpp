// What passes know of the language that they lower for, beyond its dialect.
#pragma once

#include <string_view>

namespace tempest {

/// Constant data, so that one instantiation of a pass serves every profile. A profile has it as `rules`.
struct target_rules {
  std::string_view id;            ///< As `-b` and `@connected` spell it.
  bool runs_type_errors = false;  ///< Whether ill-typed code runs as written.
};

}  // namespace tempest
