// What `guards` leaves for a printer, beside its traits in `ir/traits.hpp`.
#pragma once

#include <string_view>

#include <tempest/ir/store.hpp>

namespace tempest {

/// An item that was read from the list or map `parameter`, whose other items nothing has checked.
struct checked_item {
  static constexpr word extension = 26;
  static constexpr std::string_view tag = "checked_item";
  static constexpr effects does = effects::panics;
  ref value;
  name parameter;

  static ref meaning(store& ir, ref node) { return ir.as<checked_item>(node).value; }
};

/// Whether a parameter, or the setter of a field, has anything to do before it takes a value.
inline bool is_guarded(store const& ir, symbol value) {
  return ir[value].is(trait::checked) || ir[value].is(trait::copied);
}

/// Whether code in the library `user` makes an object without this constructor's guards.
inline bool bypasses_guards(store const& ir, symbol constructor, symbol user) {
  return ir[constructor].is(trait::bypassed_by_all) ||
         (ir[constructor].is(trait::bypassed) && ir.enclosing(constructor, role::library) == user);
}

constexpr bool is_list_or_map(type_kind kind) { return kind == type_kind::list || kind == type_kind::map; }

/// Whether values of this kind hold items that Temper code cannot change through them.
constexpr bool is_read_only_collection(type_kind kind) {
  return is_list_or_map(kind) || kind == type_kind::listed || kind == type_kind::mapped;
}

/// Of a list's items, or of a map's values.
inline type element_type(store const& ir, type collection) { return ir.types.arguments(collection).back(); }

/// How many levels of it a copy must replace: 2 for a `Map<String, List<Int>>`.
inline word collection_depth(store const& ir, type of) {
  type const held = ir.types.non_null(of);
  word depth = 1;
  for (type inner = ir.types.non_null(element_type(ir, held)); is_list_or_map(ir[inner].kind); ++depth) {
    inner = ir.types.non_null(element_type(ir, inner));
  }
  return depth;
}

}  // namespace tempest
