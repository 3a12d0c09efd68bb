// What Java's own passes leave for its printer.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/backends/java/tables/types.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::java {

// From `generator_locals`.

/// A local of the type ValueResult that holds only the value. An `is_as` declares it, of a generator's next result.
inline constexpr trait holds_yielded_value = trait::own_0;
/// A cell that is a plain field of the generator which its block returns.
inline constexpr trait is_generator_field = trait::own_1;

/// The lambda of a statement that returns a new generator, or none.
inline ref step_of(store const& ir, ref statement) {
  ref const made = ir.is<return_>(statement) ? ir.as<return_>(statement).value : ref::none;
  if (!is_operation(ir, made, op::generator_new) && !is_operation(ir, made, op::safe_generator_new)) return ref::none;
  ref const step = ir[ir.as<operation>(made).operands].front();
  return ir.is<lambda>(step) ? step : ref::none;
}

// From `member_signatures`.

/// A method or accessor that overrides another, or a field that implements a getter.
inline constexpr trait overrides = trait::own_2;
/// A field that implements a setter.
inline constexpr trait implements_setter = trait::own_3;
/// A member that meets, in some type, members of two interfaces that each override nothing.
inline constexpr trait has_several_roots = trait::own_4;
/// A callable with an overload for each optional parameter left out.
inline constexpr trait has_overloads = trait::own_5;
/// An interface's `toString()` with a body. Java lets an interface declare that method, but not define it.
inline constexpr trait is_default_to_string = trait::own_6;

/// The trait of a member that overrides one with the role `as`.
inline trait overriding_trait(store const& ir, symbol member, role as) {
  return as == role::setter && ir[member].role == role::field ? implements_setter : overrides;
}

/// The attribute that has a member's name in the role `as`. Only accessors always have one.
constexpr std::string_view name_key(role as) {
  if (!is_accessor(as)) return "java.member";
  return as == role::getter ? "java.getter" : "java.setter";
}

inline std::string_view member_name(store const& ir, symbol member, role as) {
  std::string_view const given = ir.attribute_of(member, name_key(as));
  return given.empty() ? ir.spelling(member) : given;
}

/// The attribute that has the signature which a member inherits in the role `as`, if that is not its own type. It is a
/// descriptor: a type's letter, or for a function `(`, the parameters' descriptors, `)` and the result's.
constexpr std::string_view slots_key(role as) { return as == role::setter ? "java.setter_slots" : "java.slots"; }

/// Takes a descriptor from the front of `rest`.
inline type read_descriptor(store const& ir, std::string_view& rest) {
  char const letter = rest.front();
  rest.remove_prefix(1);
  if (letter != '(') return primitive_with(letter).usual;
  std::vector<type> parameters;
  while (rest.front() != ')') parameters.push_back(read_descriptor(ir, rest));
  rest.remove_prefix(1);
  return ir.types.function(ir.types.sequence(parameters), read_descriptor(ir, rest));
}

/// A function type whose parts are the slots of the parameters and the result, for a callable in its own role or for a
/// field in that of an accessor which it implements.
inline type slots_of(store const& ir, symbol member, role as) {
  std::string_view descriptor = ir.attribute_of(member, slots_key(as));
  return descriptor.empty() ? ir[member].type : read_descriptor(ir, descriptor);
}

inline type slots_of(store const& ir, symbol callable) { return slots_of(ir, callable, ir[callable].role); }

// From `static_fields`.

/// A module's variable, or a type's static, that has its value where its field is declared.
inline constexpr trait is_initialised_in_place = trait::own_7;
/// Such a variable whose first value is known not to be an integer zero.
inline constexpr trait is_nonzero = trait::own_8;
/// A module whose top level cannot reach its end.
inline constexpr trait never_completes = trait::own_9;

// From `sealed_types`, `orderings`, `record_fields` and `module_starts`.

/// An interface that is `sealed` in Java.
inline constexpr trait is_sealed = trait::own_12;
/// A type that is a `Comparable`.
inline constexpr trait is_comparable = trait::own_13;
/// A record's field that may hold a `byte[]`, at any depth.
inline constexpr trait may_hold_array = trait::own_14;
/// A callable that first calls its module's `start_method`, or a module that has that method.
inline constexpr trait starts_module = trait::own_15;
inline constexpr std::string_view start_method = "$start";

// From `representation`.

/// A local that `holds_yielded_value`, without a box.
inline constexpr trait is_unboxed = trait::own_10;
/// A field that holds a function whose identity its accessors must keep.
inline constexpr trait is_compared = trait::own_11;

/// A function that has the interface of the slot `from`, given that of the slot `to`.
struct adapted {
  static constexpr std::string_view tag = "adapted";
  static constexpr word extension = 16;
  ref value;
  type from, to;
  truth keeps_identity;

  static ref meaning(store& ir, ref node) { return ir.as<adapted>(node).value; }
};

/// A callee that has the interface of `slot`, and not that of its own type.
struct held {
  static constexpr std::string_view tag = "held";
  static constexpr word extension = 17;
  ref value;
  type slot;

  static ref meaning(store& ir, ref node) { return ir.as<held>(node).value; }
};

/// An operation that is written as `fallback_for` says, since its operator has a hazard here.
struct by_runtime {
  static constexpr std::string_view tag = "by_runtime";
  static constexpr word extension = 18;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<by_runtime>(node).value; }
};

/// A `list_builder_new`, `list_get` or `value_result_new` whose item needs no box.
struct unboxed {
  static constexpr std::string_view tag = "unboxed";
  static constexpr word extension = 19;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<unboxed>(node).value; }
};

/// A `list_builder_set` whose item needs no box.
struct unboxed_store {
  static constexpr std::string_view tag = "unboxed_store";
  static constexpr word extension = 20;
  static constexpr effects does = about(op::list_builder_set).does;
  list operands;

  static ref meaning(store& ir, ref node) {
    operation const plain_store{op::list_builder_set, ir.as<unboxed_store>(node).operands};
    return ir.add(plain_store, type::void_, ir.position_of(node));
  }
};

/// The local that stands for the node, if that takes the value of a ValueResult which is never made; else none.
inline symbol yielded_by(store const& ir, operation node) {
  if (node.id != op::value_result_value) return symbol::none;
  symbol const local = variable_read_by(ir, ir[node.operands].front());
  return ir[local].is(holds_yielded_value) ? local : symbol::none;
}

}  // namespace tempest::java
