// How values and objects are held in a native program, once the passes of passes/native have erased its generics.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <tempest/ir/hierarchy.hpp>

namespace tempest::native {

/// The attribute that keeps, as text, a signature that erasure has made vaguer.
inline constexpr std::string_view signature_key = "temper.type";

// No source can spell these names of functions.
inline constexpr std::string_view load_name = "<load>", init_name = "<init>", test_load_name = "<test load>",
                                  test_init_name = "<test init>", tables_name = "<tables>";

constexpr bool is_index(type of) {
  return of == type::string_index || of == type::no_string_index || of == type::string_index_option;
}

/// Every other value is a pointer. That includes a nullable scalar, which is boxed.
constexpr bool is_scalar(type of) {
  return of == type::boolean || of == type::int32 || of == type::int64 || of == type::float64 || is_index(of);
}

/// Whether its box is a tagged pointer that refers to nothing, so that it needs no count.
constexpr bool is_immediate(type of) {
  return of == type::boolean || of == type::int32 || is_index(of) || of == type::empty || of == type::console;
}

inline bool is_counted(store const& ir, type of) {
  if (of == type::void_ || of == type::never || is_scalar(of)) return false;
  return !is_immediate(ir.types.non_null(of)) && ir.types.kind(of) != type_kind::done_result;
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
  return is_instance_member(ir[member].role) && ir[ir[member].owner].role == role::interface &&
         !ir[member].is(flags::private_ | flags::synthetic);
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
