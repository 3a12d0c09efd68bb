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

/// Ends the command with a program's own exit status. The program has said all that there is to say.
struct program_exit : std::exception {
  explicit program_exit(int with) : status(with) {}
  int status;
};

}  // namespace tempest::driver
