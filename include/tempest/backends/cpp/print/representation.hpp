// How C++ holds each type and each variable.
#pragma once

#include <algorithm>

#include <tempest/ir/shapes.hpp>

namespace tempest::cpp {

/// Whether it is passed by value.
constexpr bool is_scalar(type of) {
  return (of >= type::boolean && of <= type::float64) || (of >= type::string_index && of <= type::string_index_option);
}

/// Whether it is a `shared_ptr`, which has its own null.
inline bool is_pointer(store const& ir, type of) {
  type_kind const kind = ir[ir.types.non_null(of)].kind;
  return kind == type_kind::any || kind == type_kind::empty || kind == type_kind::nominal || kind == type_kind::cell ||
         (kind >= type_kind::string_builder && kind <= type_kind::safe_generator && kind != type_kind::http_reply &&
          kind != type_kind::pair);
}

/// Whether two related types are one in C++, as a List and a Listed are.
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

/// Whether it may hold, by value, a closure of its own.
inline bool may_hold_closures(store const& ir, type of) {
  if (ir[of].kind == type_kind::function || ir[of].kind == type_kind::parameter) return true;
  return !is_pointer(ir, of) &&
         std::ranges::any_of(ir.types.arguments(of), [&](type part) { return may_hold_closures(ir, part); });
}

/// Whether a field of the class `owner` may start a chain of any length. Every cycle of classes has a link to one that
/// is declared no earlier, so links to earlier ones need not count.
inline bool may_start_chain(store const& ir, symbol owner, type of) {
  type_shape const& shape = ir[of];
  if (shape.kind == type_kind::nominal && (ir[shape.declared].role == role::interface || shape.declared >= owner)) {
    return true;
  }
  return shape.kind == type_kind::any || shape.kind == type_kind::function || shape.kind == type_kind::parameter ||
         shape.kind == type_kind::generator || shape.kind == type_kind::safe_generator ||
         std::ranges::any_of(ir[shape.arguments], [&](type part) { return may_start_chain(ir, owner, part); });
}

/// Whether host code reads this variable of a module or a type through a function.
inline bool has_accessor(store const& ir, symbol variable) {
  declaration const& declared = ir[variable];
  return ir[declared.owner].role == role::module ? declared.is(flags::exported | flags::keep)
                                                 : !declared.is(flags::private_);
}

/// Whether a statement of a top level gives a module's variable a value that can be `constexpr`.
inline bool defines_constant(store const& ir, ref step) {
  if (!ir.is<let>(step)) return false;
  declaration const& variable = ir[ir.as<let>(step).variable];
  return variable.role == role::variable && ir[variable.owner].role == role::module && !variable.is(flags::mutable_) &&
         is_scalar(variable.type) && is_constant(ir, ir.as<let>(step).value);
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

}  // namespace tempest::cpp
