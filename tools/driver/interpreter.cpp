// The unit of the interpreter.
#include "failure.hpp"
#include "units.hpp"

namespace tempest::driver {

std::optional<diagnostic> interpret(store const& /*ir*/, symbol /*library*/, interpreter_settings const& /*settings*/) {
  throw failure("this build has no interpreter", unavailable);
}

void interpret_tests(store const& /*ir*/, symbol /*library*/, interpreter_settings const& /*settings*/,
                     std::function<void(test_case const&)> const& /*report*/) {
  throw failure("this build has no interpreter", unavailable);
}

}  // namespace tempest::driver
