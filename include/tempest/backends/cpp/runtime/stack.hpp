// The stack of a library's own programs: room to recurse, and a panic when that runs out.
#ifndef TEMPER_CORE_STACK_HPP
#define TEMPER_CORE_STACK_HPP

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#ifdef __linux__
#include <signal.h>
#include <sys/resource.h>
#endif

namespace temper {
namespace core {
namespace detail {

#ifdef __linux__

/// A fault between these addresses is an overflow.
struct StackBounds {
  std::uintptr_t bottom, top;
};

inline StackBounds& stack_bounds() {
  static StackBounds bounds{0, 0};
  return bounds;
}

inline void on_memory_fault(int number, siginfo_t* fault, void* /*context*/) {
  auto const address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (address >= stack_bounds().bottom && address < stack_bounds().top) {
    std::fflush(stdout);
    std::fputs("error: the calls nest too deep\n", stderr);
    std::_Exit(1);
  }
  // The instruction runs again, and then ends the program.
  signal(number, SIG_DFL);
}

inline void guard_stack() {
  // Linux leaves the main thread's stack room to grow to 128 MiB.
  constexpr rlim_t mebibyte = 1U << 20U, wanted = 120 * mebibyte;
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return;
  if (limit.rlim_cur < wanted || limit.rlim_cur == RLIM_INFINITY) {
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_STACK, &limit);
  }
  auto const top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  stack_bounds() = {top - limit.rlim_cur - mebibyte, top};
  static char handler_stack[1U << 16U];
  stack_t own{};
  own.ss_sp = handler_stack;
  own.ss_size = sizeof handler_stack;
  struct sigaction action{};
  action.sa_sigaction = on_memory_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  if (sigaltstack(&own, nullptr) == 0) sigaction(SIGSEGV, &action, nullptr);
}

#else

inline void guard_stack() {}

#endif

}  // namespace detail
}  // namespace core
}  // namespace temper

#endif
