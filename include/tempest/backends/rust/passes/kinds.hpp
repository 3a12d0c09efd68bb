// The nodes and traits that Rust's own passes leave for its printer.
#pragma once

#include <string_view>

#include <tempest/ir/factory.hpp>
#include <tempest/ir/traits.hpp>

namespace tempest::rust {

// From `rust_declarations`.

/// A local or parameter that one path may assign twice, counting its first value, and that so needs `mut`.
inline constexpr trait reassigned = trait::own_0;
/// A local that only holds the subject of a cast while that is tested and narrowed.
inline constexpr trait cast_subject = trait::own_2;
/// A class of which the program makes an object.
inline constexpr trait instantiated = trait::own_3;
/// A loop's variable, where the body may assign a local that the sequence would borrow.
inline constexpr trait from_copied_sequence = trait::own_4;
/// A module's variable that is a scalar literal, and so a `const`.
inline constexpr trait inlined = trait::own_5;

// From `rust_entries`. A trait of a function or a parameter may share its bit with one of a class or an interface.

/// A parameter that takes from host code whatever converts to its type.
inline constexpr trait convertible = trait::own_1;
/// A function that takes plain closures, and has a second form for function values that are already shared.
inline constexpr trait closure_entry = trait::own_10;
/// A function or constructor that first runs its library's top level.
inline constexpr trait starts_library = trait::own_11;

// From `rust_slices`.

/// A List parameter that its body holds as a `&[T]`.
inline constexpr trait sliced = trait::own_14;

// From `rust_late_strings`.

/// A String parameter that stays as host code gave it, until it is moved.
inline constexpr trait shared_late = trait::own_13;

// From `rust_patterns`.

/// A local that the test before its `let` binds, in an `if let` or a `let ... else`.
inline constexpr trait bound_by_test = trait::own_6;
/// A local whose `let` starts an arm of a `match`, and which the arm's pattern binds.
inline constexpr trait bound_by_arm = trait::own_7;

// From `rust_object_bounds`.

/// A type parameter that needs the runtime's trait `Object`.
inline constexpr trait object_bound = trait::own_8;

// From `rust_layouts`.

/// A class that serves only to hold statics, or a case of a sum that is a variant without fields.
inline constexpr trait without_struct = trait::own_9;
/// A class whose fields are copied with each object, and so lie behind no pointer.
inline constexpr trait held_inline = trait::own_10;
/// A class whose fields may lead to other objects, in a chain of any length.
inline constexpr trait linked = trait::own_11;
/// A class's type parameter that Rust would not count as used by the fields.
inline constexpr trait phantom = trait::own_12;
/// An interface far down a chain, whose handle implements the runtime's `Forwards` and no trait above it.
inline constexpr trait forwarding = trait::own_13;
/// An interface whose trait is implemented once for all the `forwarding` handles at or below it.
inline constexpr trait forwarded_to = trait::own_14;

// From `rust_capacities`.

/// A plain `Vec` that starts with room for each turn of the loop after its `let`.
inline constexpr trait presized = trait::own_15;

/// The attribute of a function that gives a variable's value.
inline constexpr std::string_view getter_attribute = "rust.getter";
/// The attribute of a type parameter that is a twin.
inline constexpr std::string_view twin_attribute = "rust.twin";

/// The same value or null, from `T?` to the twin of `T` or back.
struct rehold {
  static constexpr std::string_view tag = "rehold";
  static constexpr word extension = 16;
  ref value;

  static ref meaning(store& ir, ref node) {
    ref const boxed = ir.add(upcast{ir.as<rehold>(node).value}, type::any, ir.position_of(node));
    return ir.add(downcast{boxed}, ir.type_of(node), ir.position_of(node));
  }
};

/// An `or_else` whose body may fail in several places, and the labels of the two blocks that stand for it. Its type is
/// Never if it cannot complete.
struct guarded {
  static constexpr std::string_view tag = "guarded";
  static constexpr word extension = 17;
  static constexpr bool binds = true;
  symbol success;  ///< Of the outer block, which the body leaves when it is done.
  symbol failure;  ///< Of the inner block, which a bubble leaves.
  ref recovery;

  static ref meaning(store& ir, ref node) { return ir.as<guarded>(node).recovery; }
};

/// The value of an atomic update, in which `old` stands for what the variable holds.
struct from_old_value {
  static constexpr std::string_view tag = "from_old_value";
  static constexpr word extension = 18;
  static constexpr bool binds = true;
  symbol old;
  ref current;  ///< A read of the variable.
  ref value;

  static ref meaning(store& ir, ref node) {
    node_factory make(ir);
    make.at = ir.position_of(node);
    auto const [local, read, result] = ir.as<from_old_value>(node);
    return make(block{ir.sequence({make.bind(local, read)}), result}, ir.type_of(node));
  }
};

/// Whether an integer local lies between two constants.
struct in_range {
  static constexpr std::string_view tag = "in_range";
  static constexpr word extension = 19;
  ref value, low, high;
  truth includes_high;

  static ref meaning(store& ir, ref node) {
    node_factory make(ir);
    make.at = ir.position_of(node);
    in_range const range = ir.as<in_range>(node);
    auto const compare = [&](relation asked, ref limit) {
      op const family = ir.type_of(range.value) == type::int32 ? op::int32_eq : op::int64_eq;
      return make.apply(comparison{family, asked}.id(), {make.read(ir.as<get>(range.value).variable), limit},
                        type::boolean);
    };
    ref const above_low = compare(relation::ge, range.low);
    ref const below_high = compare(range.includes_high == truth::yes ? relation::le : relation::lt, range.high);
    return make(and_{above_low, below_high}, type::boolean);
  }
};

/// The `is_type` of an `if` that is one arm of a `match` on a sum.
struct arm_test {
  static constexpr std::string_view tag = "arm_test";
  static constexpr word extension = 20;
  ref value;
  type matched;
  type rest;       ///< What the arms so far leave: the sum itself, its one last case, or Never.
  truth has_next;  ///< Whether the `else` is another `if` of the same `match`.

  static ref meaning(store& ir, ref node) {
    arm_test const test = ir.as<arm_test>(node);
    return ir.add(is_type{test.value, test.matched}, type::boolean, ir.position_of(node));
  }
};

}  // namespace tempest::rust
