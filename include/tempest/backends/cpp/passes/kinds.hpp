// The nodes and traits that C++'s own passes leave for its printer.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest::cpp {

// From `placement`.

/// A member of a module that its header must show.
inline constexpr trait in_header = trait::own_0;
/// A module's variable that is `constexpr`.
inline constexpr trait compile_time = trait::own_1;

/// Whether a statement of a top level is the `let` of a `compile_time` variable, which need not run.
inline bool defines_constant(store const& ir, ref step) {
  return ir.is<let>(step) && ir[ir.as<let>(step).variable].is(compile_time);
}

// From `members`.

/// A method or accessor that overrides another, or a field whose getter does.
inline constexpr trait overriding = trait::own_2;
/// A field whose setter overrides another.
inline constexpr trait overriding_setter = trait::own_3;
/// A method or getter that is `const`.
inline constexpr trait const_member = trait::own_4;
/// A field that a `const` member of its class may change, and that is therefore `mutable`.
inline constexpr trait mutable_field = trait::own_5;
/// A field that the destructor hands to the runtime, which frees a chain of objects without recursion.
inline constexpr trait released = trait::own_6;

// From `copies`.

/// The variable of a `for_each` whose list outlasts the loop, and so need not be held.
inline constexpr trait walks_in_place = trait::own_7;
/// The variable of a `succeeds`, which points to its value.
inline constexpr trait indirect = trait::own_8;

/// A temporary copy of a value, which lasts until the end of the statement whatever happens to the original.
struct copied {
  static constexpr word extension = 16;
  static constexpr std::string_view tag = "copied";
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<copied>(node).value; }
};

// From `list_views`.

/// A list parameter that is only read, and so is a `ListView`.
inline constexpr trait viewed = trait::own_9;

// From `kept_operands`.

/// A type whose `==` or `<=>` may keep its operand.
inline constexpr trait keeps_operands = trait::own_10;

// From `old_values`.

/// What the variable of the `atomic_update` round it held when the update began.
struct old_value {
  static constexpr word extension = 17;
  static constexpr std::string_view tag = "old_value";
  static constexpr effects does = effects::reads;
  symbol variable;

  static ref meaning(store& ir, ref node) {
    return ir.add(get{ir.as<old_value>(node).variable}, ir.type_of(node), ir.position_of(node));
  }
};

// From `module_namespaces`.

/// An attribute of a module: its nested namespaces, with blanks between. The root module has none.
inline constexpr std::string_view namespace_key = "cpp.namespace";
/// An attribute of an export.
inline constexpr std::string_view short_name_key = "cpp.short_name";

}  // namespace tempest::cpp
