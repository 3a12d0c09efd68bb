// Keeps private members out of overriding. The IR overrides by name, so one that could take part gets its own name.
//
//     interface Base { private check(): Int { 1 } }
//  => interface Base { private checkOfBase(): Int { 1 } }
#pragma once

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// Any subtype, in any library, may reuse the name of an interface's private member, so that one is always renamed.
inline void checker::separate_private_members(symbol nominal) {
  for (symbol const member : ir.definition_of(nominal).members) {
    role const kind = ir[member].role;
    if (!ir[member].is(flags::private_) || kind == role::constructor) continue;
    bool const is_inherited = ir[nominal].role == role::interface && is_instance_member(kind);
    if (!is_inherited && !hides_inherited_member(nominal, member)) continue;
    name const text = written_name(member);
    auto const place = kind == role::setter ? &member_slot::setter : &member_slot::main;
    if (members_of(nominal, text).*place != member) continue;
    members_(index_of(nominal), index_of(text)).*place = symbol::none;
    member_slot& separate = separate_members_(index_of(nominal), index_of(text));
    symbol const other_accessor = kind == role::setter ? separate.main : separate.setter;
    separate.*place = member;
    present(other_accessor) ? rename(member, ir[other_accessor].name) : give_unique_name(member);
  }
}

/// A private setter may stand beside a getter that overrides.
inline bool checker::hides_inherited_member(symbol nominal, symbol member) {
  if (!present(ir.definition_of(nominal).supertypes)) return false;
  auto const is_offered = [this](symbol each) {
    return is_instance_member(ir[each].role) && !ir[each].is(flags::private_);
  };
  name const text = written_name(member);
  bool const completes_getter = ir[member].role == role::setter && is_offered(members_of(nominal, text).main);
  return std::ranges::any_of(lineage(ir[nominal].type).subspan(1), [&](type above) {
    member_slot const found = members_of(ir[above].declared, text);
    return is_offered(found.setter) || (is_offered(found.main) && !completes_getter);
  });
}

/// Renames both accessors, if the member is one of two.
inline void checker::give_unique_name(symbol member) {
  symbol const owner = ir[member].owner;
  name const text = written_name(member);
  std::string const stem = std::string(ir[text]) + "Of" + std::string(ir.name_of(owner));
  name unique = named(stem);
  for (word number = 2; !member_names_.insert(unique); ++number) unique = named(stem + std::to_string(number));
  renamed_members_[unique] = member;
  member_slot const both = separate_members_.at(index_of(owner), index_of(text));
  for (symbol const each : {both.main, both.setter}) {
    if (present(each)) rename(each, unique);
  }
}

inline void checker::rename(symbol member, name text) {
  written_names_.try_emplace(member, ir[member].name);
  ir[member].name = text;
  ir.respell(member, text);
}

/// A name from the source takes precedence over one that was made up.
inline void checker::reserve_member_name(name text) {
  member_names_.insert(text);
  if (auto const taken = renamed_members_.extract(text)) give_unique_name(taken.mapped());
}

inline name checker::written_name(symbol member) const {
  auto const found = written_names_.find(member);
  return found == written_names_.end() ? ir[member].name : found->second;
}

/// The members called `text` that the code at hand finds in `owner` itself.
inline checker::member_slot checker::visible_members_of(symbol owner, name text) const {
  member_slot const open = members_of(owner, text);
  if (owner != frame_.owner) return open;
  member_slot const separate = separate_members_.at(index_of(owner), index_of(text));
  return {present(separate.main) ? separate.main : open.main, present(separate.setter) ? separate.setter : open.setter};
}

/// A private member of the type, or of one above it, that a search for `text` passes over.
inline symbol checker::separate_member(type of, name text) {
  for (type const above : lineage(of)) {
    if (!present(ir[above].declared)) continue;
    member_slot const found = separate_members_.at(index_of(ir[above].declared), index_of(text));
    if (present(found.main) || present(found.setter)) return present(found.main) ? found.main : found.setter;
  }
  return symbol::none;
}

}  // namespace tempest::temper::detail
