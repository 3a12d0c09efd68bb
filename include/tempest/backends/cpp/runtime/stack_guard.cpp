// Linked into a library's own programs, it makes an overflow of the stack a panic that keeps the output so far.
// It is a unit of its own because <signal.h> declares names, such as `signal` and `link`, that a library may have.
#ifdef __linux__

#include <signal.h>
#include <sys/resource.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

/// An address near the start of the main thread's stack, which grows down.
std::uintptr_t temper_stack_top = 0;

void temper_on_memory_fault(int number, siginfo_t* fault, void* /*context*/) {
  constexpr rlim_t margin = 1U << 20U;
  auto const address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  rlimit limit{};
  bool const has_limit = getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  std::fflush(stdout);
  if (has_limit && address < temper_stack_top && temper_stack_top - address < limit.rlim_cur + margin) {
    std::fputs("error: the calls nest too deep\n", stderr);
    std::_Exit(1);
  }
  // The instruction runs again, and then ends the program.
  signal(number, SIG_DFL);
}

__attribute__((constructor)) void temper_guard_stack() {
  static char handler_stack[1U << 16U];
  temper_stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  stack_t own{};
  own.ss_sp = handler_stack;
  own.ss_size = sizeof handler_stack;
  struct sigaction action{};
  action.sa_sigaction = temper_on_memory_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  if (sigaltstack(&own, nullptr) == 0) sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace

#endif
