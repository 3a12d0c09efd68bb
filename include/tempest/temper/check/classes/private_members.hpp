// Keeps private members out of overriding. The IR overrides by name, so one that could take part gets its own name.
//
//     interface Base { private check(): Int { 1 } }
//  => interface Base { private checkOfBase(): Int { 1 } }
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/types/subtyping.hpp>

namespace tempest::temper::detail {

struct needs_of_private_members {
  subtyping& subtyping_;
  member_table& members_;
};

class private_members : checker_part, needs_of_private_members {
 public:
  private_members(program_tables& tables, needs_of_private_members const& needs)
      : checker_part(tables), needs_of_private_members(needs) {}

  /// Renames the type's private members that could take part in overriding. Any subtype, in any library, may reuse the
  /// name of an interface's private member, so that one is always renamed.
  void separate(symbol nominal) {
    for (symbol const member : ir.definition_of(nominal).members) {
      role const kind = ir[member].role;
      if (!ir[member].is(flags::private_) || kind == role::constructor) continue;
      bool const is_inherited = ir[nominal].role == role::interface && is_instance_member(kind);
      if (!is_inherited && !hides_inherited_member(nominal, member)) continue;
      name const text = written_name_of(member);
      auto const place = kind == role::setter ? &member_slot::setter : &member_slot::main;
      if (members_.declared_in(nominal, text).*place != member) continue;
      members_.slot_for(nominal, text).*place = symbol::none;
      member_slot& separate = members_.separate_slot_for(nominal, text);
      symbol const other_accessor = kind == role::setter ? separate.main : separate.setter;
      separate.*place = member;
      if (present(other_accessor)) {
        rename(member, ir[other_accessor].name);
      } else {
        give_unique_name(member);
      }
    }
  }

  /// Records a member's name from the source. A private member that was given the same name gets another.
  void reserve_name(name text) {
    member_names_.insert(text);
    if (auto const taken = renamed_members_.extract(text)) give_unique_name(taken.mapped());
  }

  /// The name that the member has in the source.
  name written_name_of(symbol member) const {
    auto const found = written_names_.find(member);
    return found == written_names_.end() ? ir[member].name : found->second;
  }

 private:
  /// Whether a supertype offers a member of the same name. A private setter may stand beside a getter that overrides.
  bool hides_inherited_member(symbol nominal, symbol member) {
    if (!present(ir.definition_of(nominal).supertypes)) return false;
    auto const is_offered = [this](symbol each) {
      return is_instance_member(ir[each].role) && !ir[each].is(flags::private_);
    };
    name const text = written_name_of(member);
    bool const completes_getter =
        ir[member].role == role::setter && is_offered(members_.declared_in(nominal, text).main);
    return std::ranges::any_of(subtyping_.lineage_of(ir[nominal].type).subspan(1), [&](type above) {
      member_slot const found = members_.declared_in(ir[above].declared, text);
      return is_offered(found.setter) || (is_offered(found.main) && !completes_getter);
    });
  }

  /// Gives the member a name that no other has. The two accessors of a property share it.
  void give_unique_name(symbol member) {
    symbol const owner = ir[member].owner;
    name const text = written_name_of(member);
    std::string const stem = std::string(ir[text]) + "Of" + std::string(ir.name_of(owner));
    name unique = named(stem);
    for (word number = 2; !member_names_.insert(unique); ++number) unique = named(stem + std::to_string(number));
    renamed_members_[unique] = member;
    member_slot const both = members_.separate_in(owner, text);
    for (symbol const each : {both.main, both.setter}) {
      if (present(each)) rename(each, unique);
    }
  }

  void rename(symbol member, name text) {
    written_names_.try_emplace(member, ir[member].name);
    ir[member].name = text;
    ir.respell(member, text);
  }

  id_marks<name> member_names_;  ///< Of all members, written or made up.
  std::unordered_map<name, symbol> renamed_members_;
  std::unordered_map<symbol, name> written_names_;
};

}  // namespace tempest::temper::detail
