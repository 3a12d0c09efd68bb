// What C#'s own passes leave for its printer.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::csharp {

/// Returns the generator that `function` gives: a `lambda` without parameters round a `coroutine`. C# declares that as
/// a local function.
struct start_iterator {
  static constexpr std::string_view tag = "csharp_start_iterator";
  static constexpr word extension = 16;
  static constexpr effects does = effects::statement | effects::returns;
  static constexpr bool binds = true;
  symbol name;
  ref function;

  static ref meaning(store& ir, ref node);
};

inline ref start_iterator::meaning(store& ir, ref node) {
  ref const steps = ir.as<start_iterator>(node).function;
  return ir.add(return_{ir.add(call_value{steps}, ir[ir.type_of(steps)].result)}, type::never, ir.position_of(node));
}

/// Gives its value, which the compiler is not to reason about.
struct opaque {
  static constexpr std::string_view tag = "csharp_opaque";
  static constexpr word extension = 17;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<opaque>(node).value; }
};

/// Gives its value, a constant expression that may overflow. The compiler refuses that unless it is told.
struct overflowing {
  static constexpr std::string_view tag = "csharp_overflowing";
  static constexpr word extension = 18;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<overflowing>(node).value; }
};

/// The value of an `assign` that adds to its own variable: an addition whose first operand reads that. No other
/// thread's store may come between the read and the assignment.
struct atomic_sum {
  static constexpr std::string_view tag = "csharp_atomic_sum";
  static constexpr word extension = 19;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<atomic_sum>(node).value; }
};

/// Gives the nullable value, or bubbles if that is null.
struct or_bubble {
  static constexpr std::string_view tag = "csharp_or_bubble";
  static constexpr word extension = 20;
  static constexpr effects does = effects::bubbles;
  ref value;

  static ref meaning(store& ir, ref node) {
    position const at = ir.position_of(node);
    return ir.add(coalesce{ir.as<or_bubble>(node).value, ir.add(bubble{}, type::never, at)}, ir.type_of(node), at);
  }
};

/// Of the receiver in an interface's default body: it is the first parameter of a static method.
inline constexpr trait passed_explicitly = trait::own_5;

/// Of a module: what follows the last variable that its static constructor sets may take long.
inline constexpr trait has_long_top_level = trait::own_6;

/// Of a field or local: it has a builder's own class, which is faster than its interface.
inline constexpr trait concrete = trait::own_7;

/// The attribute of an interface's member that names the static method which holds its default body.
inline constexpr std::string_view default_body_key = "csharp.default";

}  // namespace tempest::csharp
