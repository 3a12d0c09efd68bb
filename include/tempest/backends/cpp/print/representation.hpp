// How C++ holds each type and each variable.
#pragma once

#include <algorithm>

#include <tempest/ir/loans.hpp>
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

/// A `whole_finder`. The receiver and a mutable variable of a module are read as copies.
inline ref whole_of(store const& ir, ref node, symbol owner) {
  if (is_read(ir, node)) {
    declaration const& variable = ir[variable_read_by(ir, node)];
    bool const is_copy =
        variable.role == role::receiver || (variable.role == role::variable && variable.is(flags::mutable_));
    return is_copy ? ref::none : node;
  }
  if (ir.is<get_field>(node)) {
    // A field is read through a view of its object, and not through a new pointer to that.
    ref object = ir.as<get_field>(node).object;
    if (ir.is<downcast>(object)) object = converted_value(ir, object);
    return is_receiver(ir, object) ? node : object;
  }
  if (ir.is<some>(node)) return is_pointer(ir, ir.type_of(node)) ? converted_value(ir, node) : ref::none;
  if (ir.is<upcast, downcast>(node)) {
    ref const value = converted_value(ir, node);
    return has_one_form(ir, ir.type_of(value), ir.type_of(node)) ? value : ref::none;
  }
  if (is_operation(ir, node, op::map_get)) return ir[ir.as<operation>(node).operands].front();
  return whole_of_part(ir, node, owner);
}

/// Whether a reference to its value is good for as long as the variable that it is reached from is in scope.
inline bool lasts(store const& ir, ref node) { return loan_of(ir, node, whole_of).lasts == lifespan::scope; }

/// Whether it may give a reference to something that other code can replace.
inline bool may_change(store const& ir, ref node) {
  loan const found = loan_of(ir, node, whole_of);
  if (!ir.is<if_>(found.root)) return found.lasts == lifespan::changing;
  return may_change(ir, ir.as<if_>(found.root).then) || may_change(ir, ir.as<if_>(found.root).otherwise);
}

}  // namespace tempest::cpp
