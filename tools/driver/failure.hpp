// The exit codes, and the exception that ends a command with one.
#pragma once

#include <stdexcept>
#include <string>

namespace tempest::driver {

enum exit_code : int { success = 0, failed = 1, bad_usage = 2, unavailable = 3, crashed = 101 };

struct failure : std::runtime_error {
  explicit failure(std::string const& message, exit_code with = failed) : std::runtime_error(message), code(with) {}
  exit_code code;
};

}  // namespace tempest::driver
