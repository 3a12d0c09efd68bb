// Error types as exceptions. Only a class can be caught, so an error interface is an abstract class.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/dotnet/passes/kinds.hpp>
#include <tempest/emit/class_plan.hpp>
#include <tempest/ir/errors.hpp>

namespace tempest::dotnet {

/// What `System.Exception` has, but for `Message`, which an error overrides.
inline constexpr std::string_view exception_members =
    "Data GetBaseException GetObjectData HResult HelpLink InnerException SerializeObjectState Source StackTrace "
    "TargetSite";

inline bool is_member_of_error(store const& ir, symbol member) { return ir[ir[member].owner].is(flags::error); }

/// Whether the class above the planned type has this method or property too.
inline bool is_in_base_class(store const& ir, class_plan const& plan, member_slot const& slot) {
  if (!ir[plan.nominal].is(flags::error)) return false;
  auto const is_above = [&](inherited_member const& each) { return is_member_of_error(ir, each.member); };
  return ir.name_of(slot.first_part()) == "message" || std::ranges::any_of(slot.inherited, is_above);
}

/// The member of an error that implements an interface's accessor, but that `added_accessors` has renamed; else none.
inline symbol renamed_implementation(store const& ir, class_plan const& plan, symbol accessor) {
  if (!ir[plan.nominal].is(flags::error) || !is_accessor(ir[accessor].role)) return symbol::none;
  for (member_slot const& slot : plan.slots) {
    symbol const part = slot.part(ir[accessor].role);
    if (!present(part) || added_role(ir[part]) != ir[accessor].role) continue;
    if (ir.attribute_of(part, source_name_key) == ir.name_of(accessor)) return part;
  }
  return symbol::none;
}

}  // namespace tempest::dotnet
