// Bubbles, which `orelse` catches, and panics, which it does not.
#ifndef TEMPER_CORE_FAILURES_HPP
#define TEMPER_CORE_FAILURES_HPP

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#if defined(__GNUC__)
#define TEMPER_OUT_OF_LINE __attribute__((noinline))
#else
#define TEMPER_OUT_OF_LINE
#endif

namespace temper {
namespace core {

struct TemperBubble : std::exception {
  char const* what() const noexcept override { return "unhandled bubble"; }
};

struct Panic : std::logic_error {
  using std::logic_error::logic_error;
};

[[noreturn]] inline void bubble() { throw TemperBubble(); }
[[noreturn]] inline void panic(std::string const& message = "panic") { throw Panic(message); }

namespace detail {

[[noreturn]] inline void out_of_bounds(int64_t index, size_t length) {
  panic("index " + std::to_string(index) + " out of bounds for length " + std::to_string(length));
}

/// A negative index is out of bounds too.
inline size_t checked(int32_t index, size_t length) {
  if (static_cast<size_t>(index) >= length) out_of_bounds(index, length);
  return static_cast<size_t>(index);
}

}  // namespace detail
}  // namespace core
}  // namespace temper

#endif
