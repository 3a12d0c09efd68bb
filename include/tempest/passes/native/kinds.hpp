// The node kinds that take a program down to machine values and explicit calls. They use the slots from 16 up.
#pragma once

#include <string_view>

#include <tempest/ir/kinds.hpp>
#include <tempest/ir/native_values.hpp>

namespace tempest::native {

/// Zero, false or null: what memory of the node's type starts as.
struct zero {
  static constexpr std::string_view tag = "zero";
  static constexpr word extension = 16;
};

/// Gives a module's variable its first value.
struct initialize {
  static constexpr std::string_view tag = "initialize";
  static constexpr word extension = 17;
  static constexpr effects does = effects::statement | effects::writes;
  symbol variable;
  ref value;
};

/// The value as the node's type. It boxes a scalar that becomes a pointer, unboxes one that comes from a pointer, and
/// otherwise does nothing.
struct convert {
  static constexpr std::string_view tag = "convert";
  static constexpr word extension = 18;
  ref value;
};

/// The node without the conversions round it that neither box nor unbox.
inline ref uncast(store const& ir, ref node) {
  while (ir.is<convert>(node)) {
    ref const inner = ir.as<convert>(node).value;
    if (is_scalar(ir, ir.type_of(inner)) != is_scalar(ir, ir.type_of(node))) break;
    node = inner;
  }
  return node;
}

/// The functions by which a class implements an interface, in the order of `slots_of`; or, for a function type, the one
/// that runs it. These are the only statements of the class's function `tables_name`.
struct method_table {
  static constexpr std::string_view tag = "method_table";
  static constexpr word extension = 19;
  static constexpr effects does = effects::statement;
  type interface;
  symbols functions;
};

/// The one, static, object of the node's class, which has no fields.
struct only_instance {
  static constexpr std::string_view tag = "only_instance";
  static constexpr word extension = 20;
};

/// One of the boxed arguments that a closure's function is given.
struct argument {
  static constexpr std::string_view tag = "argument";
  static constexpr word extension = 21;
  ref arguments;
  std::int32_t index;
};

/// Calls a function, a constructor, or a method whose receiver comes first. If the callee bubbles, this gives whether
/// it succeeded, and its last argument is the `address` for any result.
struct direct_call {
  static constexpr std::string_view tag = "direct_call";
  static constexpr word extension = 22;
  static constexpr effects does = effects::unknown;
  symbol callee;
  list arguments;
};

/// The same for a function of the runtime.
struct runtime_call {
  static constexpr std::string_view tag = "runtime_call";
  static constexpr word extension = 23;
  static constexpr effects does = effects::unknown;
  name function;
  list arguments;
};

// These three are arguments of such calls. An `address` is also the value of a pointer.

/// Of a `get`, a `get_field` or an `array_get`, through which that may be assigned.
struct address {
  static constexpr std::string_view tag = "address";
  static constexpr word extension = 24;
  static constexpr effects does = effects::assigns;
  ref place;
};

/// Some pointers, side by side, for the length of the call.
struct array {
  static constexpr std::string_view tag = "array";
  static constexpr word extension = 25;
  list items;
};

/// What the runtime knows of a type.
struct descriptor {
  static constexpr std::string_view tag = "descriptor";
  static constexpr word extension = 26;
  type of;
};

// Flat control. Each function numbers its places from 1.

struct place {
  static constexpr std::string_view tag = "place";
  static constexpr word extension = 27;
  static constexpr effects does = effects::statement;
  std::int32_t number;
};

/// Jumps if the condition is absent, or has the value `when`.
struct jump {
  static constexpr std::string_view tag = "jump";
  static constexpr word extension = 28;
  static constexpr effects does = effects::statement;
  std::int32_t to;
  ref condition = ref::none;
  truth when = truth::yes;
};

}  // namespace tempest::native
