/* Makes a panic of a recursion that overflows the stack, in a library's own programs. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#include <signal.h>
#include <sys/resource.h>

#include "temper_core.h"

/* A fault between these addresses is an overflow. */
static uintptr_t stack_bottom, stack_top;

static void on_memory_fault(int number, siginfo_t *fault, void *context) {
  (void)context;
  uintptr_t address = (uintptr_t)fault->si_addr;
  if (address >= stack_bottom && address < stack_top) temper_panic("the calls nest too deep");
  /* The instruction runs again, and then ends the program. */
  signal(number, SIG_DFL);
}

void temper_guard_stack(void) {
  enum { MIB = 1 << 20 };
  static char handler_stack[1 << 16];
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return;
  /* Linux leaves the main thread's stack room to grow to 128 MiB. */
  if (limit.rlim_max >= 120 * MIB && (limit.rlim_cur < 120 * MIB || limit.rlim_cur == RLIM_INFINITY)) {
    limit.rlim_cur = 120 * MIB;
    setrlimit(RLIMIT_STACK, &limit);
  }
  stack_top = (uintptr_t)__builtin_frame_address(0);
  stack_bottom = stack_top - (uintptr_t)limit.rlim_cur - MIB;
  stack_t own = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
  /* A test's panic leaves by longjmp, so the signal must not stay blocked. */
  struct sigaction action = {.sa_sigaction = on_memory_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  if (sigaltstack(&own, NULL) == 0) sigaction(SIGSEGV, &action, NULL);
}
