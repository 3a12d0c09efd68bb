// Which member of a class answers to which member of an interface. Overriding goes by name.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <tempest/ir/typing.hpp>

namespace tempest {

/// Whether `member` is of the kind that can stand in for one with the same name and the role `wanted`.
inline bool can_implement(declaration const& member, role wanted) {
  if (member.role != role::field) return member.role == wanted;
  return wanted == role::getter || (wanted == role::setter && member.is(flags::mutable_));
}

inline bool is_abstract(store const& ir, symbol member) {
  declaration const& declared = ir[member];
  return is_instance_member(declared.role) && ir[declared.owner].role == role::interface &&
         !present(ir.definition_of(member).body);
}

/// The member of a class or interface that has this role, and this name unless that is none.
inline symbol own_member(store const& ir, symbol nominal, role wanted, name called = name::none) {
  for (symbol const member : ir.definition_of(nominal).members) {
    if (ir[member].role == wanted && (!present(called) || ir[member].name == called)) return member;
  }
  return symbol::none;
}

/// The first member of a library, a module or a type with this name, or none.
inline symbol member_named(store const& ir, symbol owner, std::string_view called) {
  for (symbol const member : ir.definition_of(owner).members) {
    if (ir.name_of(member) == called) return member;
  }
  return symbol::none;
}

inline std::vector<symbol> fields_of(store const& ir, symbol class_symbol) {
  std::vector<symbol> fields;
  for (symbol const member : ir.definition_of(class_symbol).members) {
    if (ir[member].role == role::field) fields.push_back(member);
  }
  return fields;
}

/// `view_as` for an interface that is known to be above the type. It searches only if the interface is generic.
inline type supertype_of(store const& ir, type below, symbol above) {
  bool const is_generic = present(ir.definition_of(above).type_parameters);
  return is_generic ? view_as(ir, below, type_kind::nominal, above) : ir[above].type;
}

/// A method or accessor of an interface, as a type below that interface has it.
struct inherited_member {
  symbol member;
  type interface;         ///< The member's owner, with the arguments that the type below gives it.
  symbol implementation;  ///< What a call reaches: the type's own member or field, else a default, else none.
};

/// Every instance member of every interface above `nominal`, nearest interface first. Of several defaults, the
/// nearest wins, unless an interface below its own has another.
inline std::vector<inherited_member> inherited_members(store const& ir, symbol nominal) {
  std::vector<inherited_member> found;
  if (!present(ir.definition_of(nominal).supertypes)) return found;
  std::unordered_map<std::uint64_t, symbol> chosen;
  auto const key = [&ir](symbol member, role as) {
    return std::uint64_t{index_of(ir[member].name)} << 8U | index_of(as);
  };
  bool has_forked = false;  // Until it has, each type is above all those before it.
  for (type const above : ancestry(ir, ir[nominal].type)) {
    symbol const owner = ir[above].declared;
    for (symbol const member : ir.definition_of(owner).members) {
      if (!is_instance_member(ir[member].role)) continue;
      if (owner != nominal) found.push_back({member, above, symbol::none});
      if (is_abstract(ir, member)) continue;
      for (role const as : {role::method, role::getter, role::setter}) {
        if (!can_implement(ir[member], as)) continue;
        symbol& best = chosen[key(member, as)];
        bool const wins = !present(best) || owner == ir[best].owner ||
                          (has_forked && present(view_as(ir, above, type_kind::nominal, ir[best].owner)));
        if (wins) best = member;
      }
    }
    has_forked = has_forked || ir[ir.definition_of(owner).supertypes].size() > 1;
  }
  for (inherited_member& entry : found) entry.implementation = chosen[key(entry.member, ir[entry.member].role)];
  return found;
}

}  // namespace tempest
