#include "limits.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "threads.hpp"

namespace tempest::driver {
namespace {

// Sanitizers reserve terabytes of memory that the limit would count.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool sanitized = true;
#elif defined(__has_feature)
constexpr bool sanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool sanitized = false;
#endif

class data_limit {
 public:
  explicit data_limit(std::uint64_t bytes) {
    ::getrlimit(RLIMIT_DATA, &before_);
    rlimit const lowered = {std::min<rlim_t>(before_.rlim_cur, bytes), before_.rlim_max};
    ::setrlimit(RLIMIT_DATA, &lowered);
  }
  data_limit(data_limit const&) = delete;
  data_limit& operator=(data_limit const&) = delete;
  ~data_limit() { ::setrlimit(RLIMIT_DATA, &before_); }

 private:
  rlimit before_ = {RLIM_INFINITY, RLIM_INFINITY};
};

}  // namespace

std::string timed_out_after(double seconds) {
  std::array<char, 400> digits;
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), seconds, std::chars_format::fixed).ptr;
  return "timed out after " + std::string(digits.data(), end) + " s";
}

void with_memory_limit(std::optional<std::uint64_t> mebibytes, std::function<void()> const& work) {
  std::optional<data_limit> limit;
  if (mebibytes && !sanitized) limit.emplace((*mebibytes << 20U) + stack_bytes);
  work();
}

void with_deadline(std::optional<double> seconds, std::function<void()> const& work,
                   std::function<void()> const& expired) {
  std::jthread watcher;
  if (seconds) {
    watcher = std::jthread([&](std::stop_token const& stop) {
      std::mutex mutex;
      std::unique_lock held(mutex);
      std::condition_variable_any().wait_for(held, stop, std::chrono::duration<double>(*seconds), [] { return false; });
      if (!stop.stop_requested()) expired();
    });
  }
  work();
}

}  // namespace tempest::driver
