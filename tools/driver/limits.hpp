// The limits that a child process gets, for work that runs inside the driver.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace tempest::driver {

/// "timed out after S s"
std::string timed_out_after(double seconds);

/// Calls `work`, during which allocations past the limit throw `std::bad_alloc`.
void with_memory_limit(std::optional<std::uint64_t> mebibytes, std::function<void()> const& work);

/// Calls `work`. If that takes too long, calls `expired` on another thread.
void with_deadline(std::optional<double> seconds, std::function<void()> const& work,
                   std::function<void()> const& expired);

}  // namespace tempest::driver
