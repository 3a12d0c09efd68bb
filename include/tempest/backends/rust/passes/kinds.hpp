// The traits that Rust's own passes leave for its printer.
#pragma once

#include <tempest/ir/traits.hpp>

namespace tempest::rust {

/// A local or parameter that one path may assign twice, counting its first value, and that so needs `mut`.
inline constexpr trait reassigned = trait::own_0;
/// A parameter that takes from host code whatever converts to its string or list.
inline constexpr trait convertible = trait::own_1;
/// A local that only holds the subject of a cast while that is tested and narrowed.
inline constexpr trait cast_subject = trait::own_2;
/// A class of which the program makes an object.
inline constexpr trait instantiated = trait::own_3;

}  // namespace tempest::rust
