// What a back end gives if it can make a native program with nothing but the system's compiler.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tempest/emit/toolchain.hpp>
#include <tempest/support/diagnostics.hpp>

namespace tempest {

/// Two files, which `compiler` compiles and links together with `-lm -ldl`.
struct executable_sources {
  std::string_view extension{};  ///< Of `program`.
  std::string program{};         ///< The library, what it uses of others, and `main`.
  std::string support{};         ///< C: the runtime, and host code.
  tooling::tool compiler{};
  std::vector<std::string> flags{};
  diagnostics problems{};
};

}  // namespace tempest
