// The start of a library's own programs.
#ifndef TEMPER_CORE_PROGRAM_HPP
#define TEMPER_CORE_PROGRAM_HPP

#include "testing.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace temper {
namespace core {
namespace detail {

/// Linux leaves the main thread's stack room to grow to 128 MiB.
inline void allow_deep_recursion() {
#ifdef __linux__
  constexpr rlim_t wanted = rlim_t{120} << 20U;
  rlimit stack{};
  if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= wanted) return;
  stack.rlim_cur = min(wanted, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
#endif
}

}  // namespace detail

/// Runs a top level and then its async blocks. Gives the exit code, after reporting any failure.
template <class TopLevel>
int run_program(TopLevel const& top_level) {
  detail::allow_deep_recursion();
  try {
    top_level();
    run_until_idle();
    return std::fflush(stdout) == 0 ? 0 : 1;
  } catch (std::exception const& failure) {
    std::fflush(stdout);
    std::fprintf(stderr, "error: %s\n", failure.what());
    return 1;
  }
}

/// The program's one argument, if it has one, is where to write the report.
inline int run_tests(int count, char** arguments, void (*tests)(TestRun&)) {
  TestRun run;
  int const failed_to_start = run_program([&] { tests(run); });
  return max(failed_to_start, run.finish(count > 1 ? arguments[1] : "test-results.xml"));
}

}  // namespace core
}  // namespace temper

#endif
