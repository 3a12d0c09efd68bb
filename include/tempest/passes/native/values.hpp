// How values and objects are held in a native program, once generics are erased.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <tempest/ir/completion.hpp>
#include <tempest/ir/factory.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/passes/lower/statement_form.hpp>
#include <tempest/passes/native/kinds.hpp>

namespace tempest::native {

using tempest::detail::statements_of;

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
inline type array_type(store& ir) { return ir.types.core(type_kind::list, {type::never}); }

/// A node of type Never would not complete, and a variable of that type is never read.
inline ref zero_for(factory& make, type of) { return make(zero{}, of == type::never ? type::invalid : of); }

/// The node without the conversions round it that neither box nor unbox.
inline ref uncast(store const& ir, ref node) {
  while (ir.is<convert>(node)) {
    ref const inner = ir.as<convert>(node).value;
    if (is_scalar(ir.type_of(inner)) != is_scalar(ir.type_of(node))) break;
    node = inner;
  }
  return node;
}

/// `value` as the type `wanted`, by at most one conversion where that will do.
inline ref converted(factory& make, ref value, type wanted) {
  store const& ir = make.ir;
  if (ir.type_of(value) == wanted) return value;
  if (ir.is<zero>(value) && !is_scalar(wanted) && !is_scalar(ir.type_of(value))) return make(zero{}, wanted);
  if (ir.is<convert>(value)) {
    ref const inner = ir.as<convert>(value).value;
    if (ir.type_of(inner) == wanted) return inner;
    if (!is_scalar(ir.type_of(inner)) || !is_scalar(wanted)) value = inner;
  }
  return make(convert{value}, wanted);
}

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
  return statements_of(ir, found == members.rend() ? ref::none : ir.definition_of(*found).body);
}

/// A class's fields as they lie in memory. The counted ones come first, so their number is all that freeing needs.
struct object_layout {
  std::vector<symbol> fields;
  word references = 0;
};

inline object_layout layout_of(store const& ir, symbol class_symbol) {
  object_layout found;
  for (symbol const field : fields_of(ir, class_symbol)) {
    found.fields.insert(is_counted(ir, ir[field].type) ? found.fields.begin() + found.references++ : found.fields.end(),
                        field);
  }
  return found;
}

/// Declares a function, method or constructor that a pass makes, without its body.
inline symbol declare_callable(factory& make, role kind, symbol owner, std::string_view called,
                               std::span<symbol const> parameters, type result, bool bubbles) {
  store& ir = make.ir;
  std::vector<type> wanted;
  for (symbol const parameter : parameters) wanted.push_back(ir[parameter].type);
  type const signature = ir.types.function(ir.types.sequence(wanted), result, bubbles);
  symbol const made = ir.declare({kind, flags::synthetic, ir.names.intern(called), signature, owner, make.at});
  ir.definition_of(made).parameters = ir.sequence(parameters);
  return made;
}

inline void declare_tables(factory& make, symbol class_symbol, std::span<ref const> tables) {
  symbol const holder = declare_callable(make, role::function, class_symbol, tables_name, {}, type::void_, false);
  make.ir[holder].flags = make.ir[holder].flags | flags::private_;
  make.ir.definition_of(holder).body = make.statements(tables);
}

inline std::vector<symbol> copies_of(factory& make, symbols parameters) {
  std::vector<symbol> copies;
  for (symbol const original : make.ir[parameters]) {
    copies.push_back(make.fresh(make.ir.name_of(original), make.ir[original].type, flags::none, role::parameter));
  }
  return copies;
}

/// A block with one more statement, if control can reach its end.
inline ref ending_with(factory& make, ref body, ref last) {
  if (make.ir.type_of(body) == type::never || !can_complete(make.ir, body)) return body;
  auto const before = statements_of(make.ir, body);
  std::vector<ref> all(before.begin(), before.end());
  all.push_back(last);
  return make.statements(all);
}

}  // namespace tempest::native
