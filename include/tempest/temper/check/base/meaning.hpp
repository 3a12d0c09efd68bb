// What a name can stand for.
#pragma once

#include <tempest/ir/ids.hpp>
#include <tempest/temper/check/core.hpp>

namespace tempest::temper::detail {

enum class sense : word {
  none,
  broken,   ///< Its declaration has an error that has been reported.
  symbol,   ///< A value, a function, a type parameter, or a class or interface without its arguments.
  core,     ///< A core type, without its arguments.
  applied,  ///< A whole type.
  space,    ///< A module's exports.
  builtin,
  pending,   ///< A top-level `let` that may be an alias. Its id is its unit.
  member,    ///< A member of `this`.
  supplied,  ///< One of core's error types, whose module is added on first use. Only `scopes` sees this.
};

/// What a name stands for.
struct meaning {
  sense is = sense::none;
  word id = 0;

  meaning() = default;
  meaning(sense kind, word which) : is(kind), id(which) {}
  meaning(symbol declared) : meaning(sense::symbol, index_of(declared)) {}  // NOLINT(google-explicit-constructor)
  meaning(type whole) : meaning(sense::applied, index_of(whole)) {}         // NOLINT(google-explicit-constructor)
  meaning(type_kind core) : meaning(sense::core, index_of(core)) {}         // NOLINT(google-explicit-constructor)
  meaning(builtin special) : meaning(sense::builtin, index_of(special)) {}  // NOLINT(google-explicit-constructor)

  /// None unless it is a symbol.
  symbol declared() const { return is == sense::symbol ? symbol{id} : symbol::none; }
  bool operator==(meaning const&) const = default;
};

/// The id of the namespace that `import("core")` gives.
inline constexpr word core_space = ~word{0};

}  // namespace tempest::temper::detail
