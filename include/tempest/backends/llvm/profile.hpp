// LLVM IR is printed from the flat form of C.
#pragma once

#include <tempest/backends/c/profile.hpp>

namespace tempest::llvm {

struct profile : c::flat_profile {
  static constexpr target_rules rules = c::rules_for("llvm");
};

}  // namespace tempest::llvm
