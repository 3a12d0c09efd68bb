// For `guards`: the members that may override each other, and so get twins together or not at all.
#pragma once

#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <tempest/analysis/exposure.hpp>
#include <tempest/ir/typing.hpp>

namespace tempest::detail {

struct member_family {
  std::vector<symbol> members;
  /// Whether host code or another library may declare one too, so that a call through an interface cannot count on a
  /// twin.
  bool is_open = false;
};

/// A family is the members of one name, which an interface declares, among the types of one library that inheritance
/// connects.
class member_families {
 public:
  member_families(store const& ir, exposure const& exposed) : ir_(ir) {
    for (symbol const library : ir.libraries) add_library(library, exposed);
  }

  /// Null for what is not dispatched.
  member_family const* of(symbol member) const { return families_of_members_.at(member); }

  /// The member's family, or nothing if it has none or that is open.
  std::span<symbol const> closed(symbol member) const {
    member_family const* const family = of(member);
    return family != nullptr && !family->is_open ? family->members : std::span<symbol const>();
  }

 private:
  using key = std::tuple<symbol, name, role>;

  void add_library(symbol library, exposure const& exposed) {
    library_ = library;
    std::vector<symbol> types;
    for_declarations(ir_, library, [&](symbol id) {
      if (ir_[id].role == role::interface ||
          (ir_[id].role == role::class_ && present(ir_.definition_of(id).supertypes)))
        types.push_back(id);
    });
    for (symbol const id : types) {
      for (type const above : ir_[ir_.definition_of(id).supertypes]) {
        if (is_own(ir_[above].declared)) leaders_[leader_of(id)] = leader_of(ir_[above].declared);
      }
    }
    for (symbol const id : types) {
      bool const is_interface = ir_[id].role == role::interface;
      if (is_interface) start_families(id, id);
      if (ir_[id].is(flags::connected) || (is_interface && exposed.has(id) && !ir_[id].is(flags::sealed))) {
        open_.insert(leader_of(id));
      }
      add_foreign_interfaces(id);
    }
    for (symbol const id : types) {
      for (symbol const member : ir_.definition_of(id).members) join_family(member);
    }
  }

  bool is_own(symbol id) const { return ir_.enclosing(id, role::library) == library_; }

  symbol leader_of(symbol id) {
    symbol leader = id;
    while (present(leaders_.at(leader)) && leaders_.at(leader) != leader) leader = leaders_.at(leader);
    while (id != leader) id = std::exchange(leaders_[id], leader);
    return leader;
  }

  /// For the members of `interface`, among the types that are connected to `within`.
  void start_families(symbol interface, symbol within) {
    for (symbol const member : ir_.definition_of(interface).members) {
      if (is_overridable(ir_[member].role)) families_[{leader_of(within), ir_[member].name, ir_[member].role}];
    }
  }

  void add_foreign_interfaces(symbol nominal) {
    for (type const written : ir_[ir_.definition_of(nominal).supertypes]) {
      if (is_own(ir_[written].declared)) continue;
      open_.insert(leader_of(nominal));
      for (type const above : ancestry(ir_, written)) start_families(ir_[above].declared, nominal);
    }
  }

  void join_family(symbol member) {
    symbol const leader = leader_of(ir_[member].owner);
    auto const found = families_.find({leader, ir_[member].name, ir_[member].role});
    if (found == families_.end()) return;
    found->second.members.push_back(member);
    // A field may implement a setter, and can have no twin.
    found->second.is_open = open_.contains(leader) || is_accessor(ir_[member].role);
    families_of_members_[member] = &found->second;
  }

  store const& ir_;
  symbol library_ = symbol::none;
  symbol_map<symbol> leaders_;
  id_marks<symbol> open_;  ///< Leaders.
  std::map<key, member_family> families_;
  symbol_map<member_family const*> families_of_members_;
};

}  // namespace tempest::detail
