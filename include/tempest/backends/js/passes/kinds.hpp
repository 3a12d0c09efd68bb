// What JavaScript's own passes leave for its printer.
#pragma once

#include <tempest/ir/traits.hpp>

namespace tempest::js {

/// Of a class: its constructor reads a field of another instance.
inline constexpr trait reads_other_instances = trait::own_7;

}  // namespace tempest::js
