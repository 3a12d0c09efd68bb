// How C++ holds each type and each variable.
#pragma once

#include <algorithm>

#include <tempest/ir/enums.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/host_calls.hpp>

namespace tempest::cpp {

/// Whether it is passed by value.
inline bool is_scalar(store const& ir, type of) {
  switch (of) {
    case type::boolean:
    case type::int32:
    case type::int64:
    case type::float64:
    case type::string_index:
    case type::no_string_index:
    case type::string_index_option: return true;
    default: return is_sized_number(of) || is_enum(ir, of);
  }
}

inline bool is_value_record(store const& ir, type of) { return ir[ir[of].declared].is(flags::value); }

/// Whether it is a class or interface that a `shared_ptr` holds. Enums, value records and an embedder's types are not.
inline bool is_object(store const& ir, type of) {
  symbol const declared = ir[of].declared;
  return ir[of].kind == type_kind::nominal && !ir[declared].is(flags::enum_ | flags::value) &&
         !is_written_in_line(ir, declared);
}

/// Whether the runtime has a class of this name, whose objects are held by a `shared_ptr`.
constexpr bool is_runtime_class(type_kind kind) {
  switch (kind) {
    case type_kind::empty:
    case type_kind::console:
    case type_kind::date:
    case type_kind::promise:
    case type_kind::promise_builder:
    case type_kind::generator:
    case type_kind::safe_generator: return true;
    default: return false;
  }
}

/// Whether it is a list or a map, or a builder or a view of one, or null. Each has a class of its own in the runtime.
inline bool is_collection(store const& ir, type of) {
  constexpr core_kinds kinds = core_kinds_of({type_kind::list, type_kind::listed, type_kind::list_builder,
                                              type_kind::map, type_kind::mapped, type_kind::map_builder});
  return contains(kinds, ir[ir.types.non_null(of)].kind);
}

/// Whether it is a `shared_ptr` or a collection, which have their own null.
inline bool is_pointer(store const& ir, type of) {
  switch (type_kind const kind = ir[ir.types.non_null(of)].kind) {
    case type_kind::nominal: return is_object(ir, ir.types.non_null(of));
    case type_kind::any:
    case type_kind::bytes_builder:
    case type_kind::cell:
    case type_kind::string_builder:
    case type_kind::bit_vector:
    case type_kind::list:
    case type_kind::listed:
    case type_kind::list_builder:
    case type_kind::map:
    case type_kind::mapped:
    case type_kind::map_builder:
    case type_kind::queue: return true;
    default: return is_runtime_class(kind);
  }
}

/// Whether two related types are one in C++, or differ only as a List and its base class Listed do.
inline bool has_one_form(store const& ir, type left, type right) {
  auto const family = [&](type of) {
    type_kind const kind = ir[of].kind;
    bool const is_case = is_core(kind) && about(kind).supertype != type_kind::none && kind != type_kind::safe_generator;
    return is_case ? about(kind).supertype : kind;
  };
  left = ir.types.non_null(left);
  right = ir.types.non_null(right);
  return left == right || (is_core(ir[left].kind) && family(left) == family(right));
}

/// Whether it converts a collection to its base class, or back.
inline bool recasts_collection(store const& ir, ref node) {
  if (!ir.is<upcast, downcast>(node)) return false;
  type const from = ir.types.non_null(ir.type_of(converted_value(ir, node))), to = ir.types.non_null(ir.type_of(node));
  return from != to && is_collection(ir, from) && is_collection(ir, to);
}

/// Whether it may hold, by value, a closure of its own.
inline bool may_hold_closures(store const& ir, type of) {
  if (ir[of].kind == type_kind::function || ir[of].kind == type_kind::parameter) return true;
  if (is_value_record(ir, of)) {
    return std::ranges::any_of(fields_of(ir, ir[of].declared),
                               [&](symbol stored) { return may_hold_closures(ir, ir[stored].type); });
  }
  return !is_pointer(ir, of) &&
         std::ranges::any_of(ir.types.arguments(of), [&](type part) { return may_hold_closures(ir, part); });
}

/// Whether host code reads this variable of a module or a type through a function.
inline bool has_accessor(store const& ir, symbol variable) {
  declaration const& declared = ir[variable];
  return ir[declared.owner].role == role::module ? declared.is(flags::exported | flags::keep)
                                                 : !declared.is(flags::private_);
}

/// Whether it is a template, or a member of one.
inline bool is_generic(store const& ir, symbol id) {
  return present(ir.definition_of(id).type_parameters) ||
         (is_instance_member(ir[id].role) && present(ir.definition_of(ir[id].owner).type_parameters));
}

inline bool is_receiver(store const& ir, ref node) {
  while (ir.is<upcast>(node)) node = ir.as<upcast>(node).value;
  return ir.is<get>(node) && ir[ir.as<get>(node).variable].role == role::receiver;
}

/// Whether it converts an object to one of its interfaces, which a use of a member need not spell.
inline bool widens_object(store const& ir, ref node) {
  return ir.is<upcast>(node) && is_object(ir, ir.type_of(ir.as<upcast>(node).value));
}

/// Whether it casts a pointer to a class or interface. A use of a member then views the object, and makes no pointer.
inline bool narrows_object(store const& ir, ref node) {
  return ir.is<downcast>(node) && is_object(ir, ir.type_of(node)) &&
         is_pointer(ir, ir.type_of(ir.as<downcast>(node).value));
}

/// Whether C++ makes this conversion unasked. Anything but an object is boxed on its way to AnyValue.
inline bool converts_itself(store const& ir, ref node) {
  if (!ir.is<upcast>(node)) return ir.is<some>(node);
  type const from = ir.types.non_null(ir.type_of(ir.as<upcast>(node).value));
  type const to = ir.types.non_null(ir.type_of(node));
  if (ir[to].kind == type_kind::parameter) return false;
  return to != type::any || from == type::any || (is_object(ir, from) && !ir[ir[from].declared].is(flags::connected));
}

}  // namespace tempest::cpp
