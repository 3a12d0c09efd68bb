// The compiler that runs and tests LLVM output, by the commands that C has.
#pragma once

#include <tempest/backends/c/package/toolchain.hpp>

namespace tempest::llvm {

/// The IR has opaque pointers, and names no machine, so that Clang picks its own.
inline c::compiler clang() {
  return {{.id = "clang",
           .setting = "TEMPEST_CLANG",
           .programs = {"clang-21", "clang-20", "clang-19", "clang-18", "clang-17", "clang-16", "clang-15", "clang"},
           .install = "Clang 15 or later (Debian: clang-19)"},
          ".ll",
          {"-std=c11", "-Wno-override-module", "-Qunused-arguments"}};
}

inline tooling::plan plan_for(tooling::request const& request) { return c::plan_for(request, clang()); }

}  // namespace tempest::llvm
