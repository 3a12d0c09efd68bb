// What a target's public functions must do about their callers.
#pragma once

#include <cstdint>

namespace tempest {

/// Which guards cost enough that Temper code calls a twin without them.
enum class twinning : std::uint8_t {
  never,            ///< The target tells a list of its own at once, and checks nothing.
  for_collections,  ///< Those that look into a list or a map.
  always,
};

struct guard_rules {
  bool checks_values = false;  ///< Whether its compiler lets a null or a wrong number through.
  twinning twins = twinning::never;
  bool copies_results = false;  ///< Whether host code can change the lists and maps that it gets.
  bool marks_assigned = false;  ///< Whether a parameter that is copied must be mutable, as for a lambda in Java.
  /// Whether its own lists look like those of host code. Then a Listed or Mapped is copied too, unless the runtime
  /// finds it to be a builder, and an interface's member that walks a collection has a twin for the runtime to find.
  bool has_plain_lists = false;
  bool exports_twins = true;  ///< Whether a library may call another's twins.
};

}  // namespace tempest
