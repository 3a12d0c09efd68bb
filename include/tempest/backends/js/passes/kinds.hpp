// The nodes and traits that JavaScript's own passes leave for its printer.
#pragma once

#include <string_view>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::js {

/// Of a local: the checker must be told its type.
inline constexpr trait annotated = trait::own_0;
/// Of a local without a value, which stands first in a handler: it is the variable of the `catch`.
inline constexpr trait caught = trait::own_1;
/// Of a member: its class declares it with `#`.
inline constexpr trait hashed = trait::own_2;
/// Of a module's variable: another file assigns it, through a function.
inline constexpr trait has_setter = trait::own_3;
/// The same, where that file is another library's.
inline constexpr trait has_public_setter = trait::own_4;
/// Of a local without a value: a closure assigns it, which the checker cannot follow.
inline constexpr trait assigned_unseen = trait::own_5;
/// Of a class: its constructor reads a field of another instance.
inline constexpr trait reads_other_instances = trait::own_7;
/// Of a list or map parameter, or such a property: a guard gets whatever it is given, so a plain object will do for a
/// map.
inline constexpr trait admitted = trait::own_8;
/// The same, where the guard may look at each item, unless the value comes wrapped by the runtime's `trusted`.
inline constexpr trait takes_trusted = trait::own_9;
/// Of a library: host code may get its maps, so their own methods must refuse to change them.
inline constexpr trait locks_maps = trait::own_10;

/// The value of an operation that has a `null_twin`, or null if that would bubble. The target may give `undefined`.
struct attempt {
  static constexpr std::string_view tag = "js_attempt";
  static constexpr word extension = 16;
  static constexpr effects shuts_in = effects::bubbles;
  ref value;

  static ref meaning(store& ir, ref node) {
    node_factory make(ir);
    type const nullable = ir.type_of(node);
    return make(or_else{make(some{ir.as<attempt>(node).value}, nullable), make.null(nullable)}, nullable);
  }
};

/// Moves an index of a string past the code point that was read there.
struct step_past {
  static constexpr std::string_view tag = "js_step_past";
  static constexpr word extension = 17;
  static constexpr effects does = effects::statement | effects::reads_var | effects::assigns;
  symbol index;
  ref text, code_point;

  static ref meaning(store& ir, ref node) {
    node_factory make(ir);
    auto const step = ir.as<step_past>(node);
    return make.write(step.index, make.apply(op::string_next, {step.text, make.read(step.index)}, type::string_index));
  }
};

/// A read of a list's item by a subscript. `checked`, the same read as an operation, runs only if that gives nothing.
struct quick_read {
  static constexpr std::string_view tag = "js_quick_read";
  static constexpr word extension = 18;
  list operands;
  ref checked;

  static ref meaning(store& ir, ref node) { return ir.as<quick_read>(node).checked; }
};

/// A `list_builder_set` by a subscript, whose index is checked before the value is evaluated.
struct quick_store {
  static constexpr std::string_view tag = "js_quick_store";
  static constexpr word extension = 19;
  static constexpr effects does = effects::reads | effects::writes | effects::panics;
  list operands;

  static ref meaning(store& ir, ref node) {
    return ir.add(operation{op::list_builder_set, ir.as<quick_store>(node).operands}, type::void_);
  }
};

/// A new list that host code may get, and must not be able to change.
struct frozen {
  static constexpr std::string_view tag = "js_frozen";
  static constexpr word extension = 20;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<frozen>(node).value; }
};

/// A value that the checker is told has the type `shown`.
struct cast {
  static constexpr std::string_view tag = "js_cast";
  static constexpr word extension = 21;
  ref value;
  type shown;

  static ref meaning(store& ir, ref node) { return ir.as<cast>(node).value; }
};

/// A `lambda` whose types TypeScript cannot tell from where it stands.
struct annotated_lambda {
  static constexpr std::string_view tag = "js_annotated_lambda";
  static constexpr word extension = 22;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<annotated_lambda>(node).value; }
};

/// A value in brackets that precedence alone does not call for.
struct bracketed {
  static constexpr std::string_view tag = "js_bracketed";
  static constexpr word extension = 23;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<bracketed>(node).value; }
};

/// `value` within a node of one of the kinds that only give it.
template <class Kind>
ref wrapped_in(store& ir, ref value) {
  return ir.add(Kind{value}, ir.type_of(value), ir.position_of(value));
}

}  // namespace tempest::js
