// Work on threads whose stacks hold the deepest nesting that the toolkit accepts.
#pragma once

#include <cstddef>
#include <functional>

namespace tempest::driver {

/// Calls `work` on a new thread, waits, and passes on what it throws.
void with_large_stack(std::function<void()> const& work);

/// Calls `work` with each index below `count`, on this thread and one more for each other core. Passes on the
/// exception of the lowest index that threw.
void side_by_side(std::size_t count, std::function<void(std::size_t)> const& work);

}  // namespace tempest::driver
