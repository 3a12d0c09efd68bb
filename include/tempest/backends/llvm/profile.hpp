// LLVM IR is printed from the same three-address code as flat C.
#pragma once

#include <tempest/backends/c/profile.hpp>

namespace tempest::llvm {

struct profile : c::three_address {
  static constexpr target_rules rules = c::rules_for("llvm", c::native_forms);
};

}  // namespace tempest::llvm
