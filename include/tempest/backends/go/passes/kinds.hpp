// What Go's passes leave for its printer.
#pragma once

#include <tempest/ir/store.hpp>

namespace tempest::go {

/// A module's `var`, which the runtime holds so that goroutines can share it.
inline constexpr trait shared = trait::own_0;

inline bool is_shared(store const& ir, symbol id) { return ir[id].is(shared); }

}  // namespace tempest::go
