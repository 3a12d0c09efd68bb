// How values and objects are held in a native program, once the passes of passes/native have erased its generics.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/ir/enums.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/numbers.hpp>

namespace tempest::native {

/// The attribute that keeps, as text, a signature that erasure has made vaguer.
inline constexpr std::string_view signature_key = "temper.type";

// No source can spell these names of functions.
inline constexpr std::string_view load_name = "<load>", init_name = "<init>", test_load_name = "<test load>",
                                  test_init_name = "<test init>", tables_name = "<tables>";

inline constexpr trait as_struct = trait::own_1;  ///< A value record that is held and passed by value.
inline constexpr trait own_items = trait::own_2;  ///< A local array that has items, and does not refer to another's.
inline constexpr trait lone_item = trait::own_3;  ///< A local array that stands for a variable whose address is taken.

constexpr bool is_index(type of) {
  return of == type::string_index || of == type::no_string_index || of == type::string_index_option;
}

constexpr bool is_basic_scalar(type of) {
  return of == type::boolean || of == type::int32 || of == type::int64 || of == type::float64 || is_index(of) ||
         is_sized_number(of);
}

inline bool is_place(store const& ir, type of) { return contains(place_kinds, ir.types.kind(of)); }

/// Whether it is a struct or a host's own type. The box of one is an object of that class, which holds a copy.
inline bool is_boxed_by_copy(store const& ir, type of) {
  if (is_basic(of) || ir.types.kind(of) != type_kind::nominal) return false;
  declaration const& nominal = ir[ir[of].declared];
  return nominal.is(as_struct) || (nominal.is(flags::inline_) && nominal.is(flags::connected));
}

/// Whether it is held by value. Every other value is a reference, as is a nullable scalar, which is boxed.
inline bool is_scalar(store const& ir, type of) {
  if (is_basic(of)) return is_basic_scalar(of);
  return is_enum(ir, of) || is_boxed_by_copy(ir, of) || is_place(ir, of);
}

/// Whether a variable or field is an array with items of its own. Any other array is the address of its first item.
inline bool holds_items(store const& ir, symbol id) {
  declaration const& holder = ir[id];
  if (is_basic(holder.type) || ir.types.kind(holder.type) != type_kind::array) return false;
  if (holder.role == role::field) return !holder.is(flags::synthetic);
  return holder.role != role::parameter && holder.is(own_items);
}

/// Whether its box is a tagged pointer that refers to nothing, so that it needs no count.
inline bool is_immediate(store const& ir, type of) {
  if (!is_basic(of)) return is_enum(ir, of);
  bool const is_wide = of == type::int64 || of == type::uint64 || of == type::float64;
  return (is_basic_scalar(of) && !is_wide) || of == type::empty || of == type::console;
}

inline bool is_counted(store const& ir, type of) {
  if (of == type::void_ || of == type::never || is_scalar(ir, of)) return false;
  return !is_immediate(ir, ir.types.non_null(of)) && ir.types.kind(of) != type_kind::done_result;
}

/// The type of an `array`. Erasure leaves no value with it.
inline type array_type(store const& ir) { return ir.types.core(type_kind::list, {type::never}); }

/// What a call gives: a constructor's object, or else the declared result.
inline type result_of(store const& ir, symbol callable) {
  return ir[callable].role == role::constructor ? ir[ir[callable].owner].type : ir[ir[callable].type].result;
}

inline bool may_fail(store const& ir, symbol callable) { return ir[ir[callable].type].bubbles != 0; }

/// Whether it is a member of an interface that each class supplies. A call of it goes through the class's table.
inline bool is_slot(store const& ir, symbol member) {
  bool const is_helper =
      ir[member].is(flags::private_) || (ir[member].is(flags::synthetic) && ir[member].role == role::method);
  return is_instance_member(ir[member].role) && ir[ir[member].owner].role == role::interface && !is_helper;
}

inline std::vector<symbol> slots_of(store const& ir, symbol interface) {
  std::vector<symbol> slots = ir.definition_of(interface).members;
  std::erase_if(slots, [&](symbol member) { return !is_slot(ir, member); });
  return slots;
}

/// A class's `method_table`s.
inline std::span<ref const> tables_of(store const& ir, symbol nominal) {
  auto const& members = ir.definition_of(nominal).members;
  auto const found =
      std::find_if(members.rbegin(), members.rend(), [&](symbol member) { return ir.name_of(member) == tables_name; });
  if (found == members.rend()) return {};
  return ir[ir.as<block>(ir.definition_of(*found).body).statements];
}

/// A class's fields as they lie in memory. The counted ones come first, so their number is all that freeing needs.
struct object_layout {
  std::vector<symbol> fields;
  word references = 0;
};

inline object_layout layout_of(store const& ir, symbol class_symbol) {
  object_layout found;
  for (symbol const field : fields_of(ir, class_symbol)) {
    if (is_counted(ir, ir[field].type)) {
      found.fields.insert(found.fields.begin() + found.references++, field);
    } else {
      found.fields.push_back(field);
    }
  }
  return found;
}

/// The library's function of this name: `init_name` or `test_init_name`.
inline symbol initializer_of(store const& ir, symbol library, std::string_view called) {
  return own_member(ir, ir.definition_of(library).members.back(), role::function, ir.names.find(called));
}

}  // namespace tempest::native
