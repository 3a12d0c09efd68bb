// The node kinds and traits that Python's own passes leave for its printer.
#pragma once

#include <string_view>
#include <vector>

#include <tempest/ir/enums.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/shapes.hpp>

namespace tempest::python {

// From `python_branches`.

/// Two expressions that have one text in Python, as reads of a field of two classes have. It gives `first` if the
/// condition holds, which has no effects, and else `second`.
struct alike {
  static constexpr std::string_view tag = "alike";
  static constexpr word extension = 16;
  ref condition, first, second;

  static ref meaning(store& ir, ref node) {
    auto const both = ir.as<alike>(node);
    return ir.add(if_{both.condition, both.first, both.second}, ir.type_of(node), ir.position_of(node));
  }
};

// From `python_idioms`.

/// A `concat` that can be one literal, with its other parts in braces.
struct f_string {
  static constexpr std::string_view tag = "f_string";
  static constexpr word extension = 17;
  list parts;

  static ref meaning(store& ir, ref node) {
    return ir.add(concat{ir.as<f_string>(node).parts}, type::string, ir.position_of(node));
  }
};

/// A `list_map`, `list_filter` or `list_join` whose `lambda` is written as the body of a generator expression.
struct comprehension {
  static constexpr std::string_view tag = "comprehension";
  static constexpr word extension = 18;
  static constexpr bool binds = true;
  symbols declared;  ///< The rows that `:=` names in that body. Python gives those to the function round it.
  ref value;
  truth copies_source;  ///< Whether the body may change the list that it walks.

  static ref meaning(store& ir, ref node) { return ir.as<comprehension>(node).value; }
};

/// Whether a variable or field, which may be null, holds an object of one of the classes.
struct is_instance {
  static constexpr std::string_view tag = "is_instance";
  static constexpr word extension = 19;
  ref value;
  types classes;

  static ref meaning(store& ir, ref node) {
    auto const test = ir.as<is_instance>(node);
    node_factory make(ir);
    make.at = ir.position_of(node);
    type const held = ir.type_of(test.value);
    bool const is_nullable = ir.types.is_nullable(held);
    ref const object = is_nullable ? make(non_null{test.value}, ir.types.non_null(held)) : test.value;
    ref found = make.boolean(false);
    for (type const each : ir[test.classes]) {
      found = make(or_{found, make(is_type{object, each}, type::boolean)}, type::boolean);
    }
    if (!is_nullable) return found;
    return make(and_{make.negate(make(is_null{test.value}, type::boolean)), found}, type::boolean);
  }
};

/// An `upcast` from a type parameter to a bound other than its first, which is the only one that checkers know.
struct bound_cast {
  static constexpr std::string_view tag = "bound_cast";
  static constexpr word extension = 20;
  ref value;

  static ref meaning(store& ir, ref node) {
    return ir.add(upcast{ir.as<bound_cast>(node).value}, ir.type_of(node), ir.position_of(node));
  }
};

/// A `new_` that must show its type arguments, as a checker cannot infer them.
struct typed_new {
  static constexpr std::string_view tag = "typed_new";
  static constexpr word extension = 21;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<typed_new>(node).value; }
};

/// A local whose value mypy may take for `Any`.
inline constexpr trait may_be_any = trait::own_0;

// From `python_fast_paths`.

/// An operation whose operands are cheap to repeat, to be written with tests in place of a call.
struct open_coded {
  static constexpr std::string_view tag = "open_coded";
  static constexpr word extension = 22;
  ref value;

  static ref meaning(store& ir, ref node) { return ir.as<open_coded>(node).value; }
};

/// A `list_get`, to be written as a subscript that tests its index.
struct tested_item {
  static constexpr std::string_view tag = "tested_item";
  static constexpr word extension = 23;
  static constexpr bool binds = true;
  symbols declared;  ///< The variable of `row`, unless a `comprehension` declares it.
  ref value;
  /// Reads of the variables that `:=` gives the list and the index. Each is absent if its operand is cheap to repeat.
  ref row = ref::none, position = ref::none;

  static ref meaning(store& ir, ref node) { return ir.as<tested_item>(node).value; }
};

/// Whether the index cannot be negative, before any wrap.
inline bool has_natural_index(store const& ir, tested_item item) {
  ref const index = ir[ir.as<operation>(item.value).operands][1];
  bool const is_wrapped = present(wrapped_value(ir, index));
  return is_wrapped ? has_claim(ir, index, claims::natural) : has_claim(ir, item.value, claims::natural_index);
}

/// A `list_builder_set` of the item that a `tested_item` would read.
struct item_store {
  static constexpr std::string_view tag = "item_store";
  static constexpr word extension = 24;
  static constexpr effects does = effects::writes;
  ref place, value;

  /// By now the place has its own meaning, a `list_get`.
  static ref meaning(store& ir, ref node) {
    auto const [place, value] = ir.as<item_store>(node);
    auto const [id, operands] = ir.as<operation>(place);
    operation const stored{best_form(op::list_builder_set, claims_of(id)),
                           ir.sequence({ir[operands][0], ir[operands][1], value})};
    return ir.add(stored, type::void_, ir.position_of(node));
  }
};

/// A local that only a `tested_item` sets and reads, so that its `let` is not written.
inline constexpr trait set_inline = trait::own_6;

// From `python_packing`.

/// Adds integers to a BytesBuilder.
struct packed {
  static constexpr std::string_view tag = "packed";
  static constexpr word extension = 29;
  static constexpr effects does = effects::writes;
  static constexpr bool binds = true;
  symbols item;  ///< If there is one, it stands for each item of a list, which `numbers` then holds.
  ref builder;
  list numbers;   ///< A case of an enum stands for its value.
  name format;    ///< For `struct`: the byte order, and a code for each of `numbers`. `Q` is for a UInt64.
  truth rebinds;  ///< Whether `+=` may stand for `extend`. It is faster, but Python takes it for an assignment.

  static ref meaning(store& ir, ref node) {
    auto const [item, builder, numbers, format, rebinds] = ir.as<packed>(node);
    node_factory make(ir);
    make.at = ir.position_of(node);
    std::vector<ref> writes;
    for (char const code : ir[format].substr(1)) {
      ref number = present(item) ? make.read(ir[item].front()) : ir[numbers][writes.size()];
      if (code == 'Q') number = make.apply(op::uint64_to_int64, {number}, type::int64);
      if (is_enum(ir, ir.type_of(number))) number = make.apply(op::enum_value, {number}, type::int32);
      std::size_t const size_rank = std::string_view("bBhHiIqQ").find(code) / 2;
      std::vector operands{builder, number};
      if (size_rank != 0) operands.push_back(make.boolean(ir[format].front() == '>'));
      op const id{index_of(op::bytes_builder_add) + static_cast<word>(size_rank)};
      writes.push_back(make(operation{id, ir.sequence(operands)}, type::void_));
    }
    if (!present(item)) return make.statements(writes);
    return make(for_each{symbol::none, ir[item].front(), ir[numbers].front(), make.statements(writes)}, type::void_);
  }
};

// From `python_index_tests`.

/// A statement that panics if the `list_get` would. The operands of that are cheap to repeat.
struct index_test {
  static constexpr std::string_view tag = "index_test";
  static constexpr word extension = 27;
  static constexpr effects does = effects::statement;
  ref value;

  static ref meaning(store& ir, ref node) {
    return ir.add(block{ir.sequence({ir.as<index_test>(node).value})}, type::void_, ir.position_of(node));
  }
};

/// A local whose `let` leaves out the wrap round its value. Its `index_test` wraps it, if it is outside the list.
inline constexpr trait wrapped_by_test = trait::own_7;

// From `python_unions`.

inline constexpr trait is_union = trait::own_8;      ///< A sealed interface that checkers see as a union.
inline constexpr trait narrows_self = trait::own_9;  ///< A method of one, which needs `self` to be that union.
inline constexpr trait has_as_case = trait::own_10;  ///< A sealed interface that has a method to give the union.

// From `python_keyword_arguments`.

inline constexpr trait takes_keywords = trait::own_11;

// From `python_annotations`.

inline constexpr trait annotated = trait::own_1;     ///< A local whose `let` shows its type.
inline constexpr trait starts_unset = trait::own_2;  ///< A local without a value, which a checker may think unbound.
inline constexpr trait opaque = trait::own_3;        ///< A local whose first value a checker must not see.

inline constexpr trait written_as_any = trait::own_4;    ///< A type parameter for which `Any` stands.
inline constexpr trait written_as_bound = trait::own_5;  ///< A type parameter for which its bound, or `object`, stands.

// From `python_scopes`.

/// Stands first in a function, and does nothing. It lists the variables from outside that Python must be told of.
struct outer_variables {
  static constexpr std::string_view tag = "outer_variables";
  static constexpr word extension = 25;
  static constexpr effects does = effects::statement;
  symbols copied = symbols::none;     ///< Constants of one turn of a loop, whose values the function keeps.
  symbols globals = symbols::none;    ///< What it assigns of the module's.
  symbols nonlocals = symbols::none;  ///< What it assigns of the functions round it.

  static ref meaning(store& ir, ref node) { return ir.add(block{}, type::void_, ir.position_of(node)); }
};

}  // namespace tempest::python
