#include "threads.hpp"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace tempest::driver {
namespace {

/// Only reserved: a page costs nothing until it is used.
constexpr std::size_t stack_bytes = std::size_t{256} << 20U;

/// Shares out the indices among `helpers` new threads, joined by this one if `take_part` or if none could start.
void share(std::size_t count, std::size_t helpers, bool take_part, std::function<void(std::size_t)> const& work) {
  std::vector<std::exception_ptr> thrown(count);
  std::atomic<std::size_t> next = 0;
  auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        thrown[index] = std::current_exception();
      }
    }
  };
  auto const entry = [](void* argument) -> void* {
    (*static_cast<decltype(drain)*>(argument))();
    return nullptr;
  };

  std::vector<pthread_t> threads;
  threads.reserve(helpers);
  pthread_attr_t attributes;
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, stack_bytes);
  for (pthread_t thread = {}; threads.size() < helpers && ::pthread_create(&thread, &attributes, entry, &drain) == 0;) {
    threads.push_back(thread);
  }
  ::pthread_attr_destroy(&attributes);
  if (take_part || threads.empty()) drain();
  for (pthread_t const thread : threads) ::pthread_join(thread, nullptr);
  for (std::exception_ptr const& exception : thrown) {
    if (exception) std::rethrow_exception(exception);
  }
}

}  // namespace

void with_large_stack(std::function<void()> const& work) {
  share(1, 1, false, [&](std::size_t) { work(); });
}

void side_by_side(std::size_t count, std::function<void(std::size_t)> const& work) {
  // More would reserve much address space, which a cap on it may not allow, and gain little.
  constexpr std::size_t most_threads = 4;
  std::size_t const cores = count < 2 ? 1 : std::max(std::thread::hardware_concurrency(), 1U);
  share(count, std::min({std::max<std::size_t>(count, 1), cores, most_threads}) - 1, true, work);
}

}  // namespace tempest::driver
