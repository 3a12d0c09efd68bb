// How a class's supertypes and inherited members are spelled, in its code and in its declaration file alike.
#pragma once

#include <algorithm>

#include <tempest/emit/class_plan.hpp>
#include <tempest/pipeline/spellings.hpp>

namespace tempest::js {

/// The supertype that `extends` can name, or none. A class would inherit its base's statics, which the checker then
/// compares with its own.
inline type plain_base(store const& ir, class_plan const& plan) {
  if (plan.supertypes.size() != 1) return type::none;
  auto const is_static = [&](symbol member) { return !is_instance_member(ir[member].role); };
  type const base = plan.supertypes.front();
  return std::ranges::any_of(ir.definition_of(ir[base].declared).members, is_static) ? type::none : base;
}

/// Whether it is an abstract member that would hide a default from further up.
inline bool would_hide_default(store const& ir, class_plan const& plan, symbol member) {
  if (!is_abstract(ir, member)) return false;
  return std::ranges::any_of(plan.slot_of(member).inherited, [&](inherited_member const& entry) {
    return ir[entry.member].role == ir[member].role && present(entry.implementation);
  });
}

/// Whether the prototypes alone might not lead to this default. One accessor of a property hides both of those
/// further along, whether it is this type's own or another interface's.
inline bool needs_forwarding(store const& ir, class_plan const& plan, inherited_default const& chosen) {
  declaration const& declared = ir[chosen.member];
  if (declared.role == role::method) return chosen.is_contested;
  member_slot const& slot = plan.slot_of(chosen.member);
  symbol const other_half = declared.role == role::getter ? slot.setter : slot.getter;
  auto const is_elsewhere = [&](inherited_member const& entry) { return ir[entry.member].owner != declared.owner; };
  return ir[other_half].owner == plan.nominal ||
         (plan.supertypes.size() > 1 && std::ranges::any_of(slot.inherited, is_elsewhere));
}

/// What stands before the name of a member with this role.
constexpr std::string_view keyword_of(role kind) {
  if (kind == role::function) return "static ";
  if (!is_accessor(kind)) return "";
  return kind == role::getter ? "get " : "set ";
}

/// Whether the class has `static new({ width, height })`.
inline bool has_by_name_constructor(store const& ir, class_plan const& plan) {
  return plan.has_working_constructor && ir[ir.definition_of(plan.constructor).parameters].size() >= 2 &&
         is_public(ir, plan.constructor);
}

}  // namespace tempest::js
