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

/// Of a field: it has a builder's own class, which is faster than its interface.
inline constexpr trait concrete_field = trait::own_7;

/// The attribute of an interface's member that names the static method which holds its default body.
inline constexpr std::string_view default_body_key = "csharp.default";

}  // namespace tempest::csharp
