// Gives the trait `hashed` to the members that their class declares with `#`.
//
//     export class Counter { public var count: Int; private step: Int; private bump() { ... } }
//  => export class Counter { #count; #step; #bump() { ... } get count() { ... } set count(value) { ... } }
//
// A private member is hashed unless code that a pass has moved out of its class uses it. A public field is hashed, and
// stands behind accessors, if host code can see it or it implements an interface's property.
#pragma once

#include <algorithm>
#include <string_view>

#include <tempest/backends/js/passes/kinds.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest::js {

namespace detail {

class member_hasher {
 public:
  explicit member_hasher(store& ir) : ir_(ir), chains_(ir) {}

  void mark_module(symbol module) {
    has_private_members_ = false;
    definition const& defined = ir_.definition_of(module);
    for (symbol const member : defined.members) {
      if (is_nominal(ir_[member].role)) hash_members_of(member);
    }
    if (!has_private_members_) return;
    for (symbol const member : defined.members) {
      for_declarations(ir_, member,
                       [&](symbol id) { open_members(ir_.definition_of(id).body, member, part_of(ir_, member)); });
    }
    if (!present(defined.body)) return;
    ir_.for_children(defined.body, [&](ref statement) { open_members(statement, module, part_of(ir_, statement)); });
  }

 private:
  void hash_members_of(symbol nominal) {
    inherited_.clear();
    if (ir_[nominal].role == role::class_ && present(ir_.definition_of(nominal).supertypes)) {
      for (inherited_member const& each : chains_.unsettled_members(nominal)) inherited_.insert(ir_[each.member].name);
    }
    for (symbol const member : ir_.definition_of(nominal).members) {
      if (!may_be_hashed(ir_[member])) continue;
      ir_[member].traits.insert(hashed);
      has_private_members_ = has_private_members_ || ir_[member].is(flags::private_);
    }
  }

  bool may_be_hashed(declaration const& member) const {
    declaration const& nominal = ir_[member.owner];
    // An interface's methods are copied to the classes that extend it, whose instances lack its `#` names.
    if (nominal.role == role::interface && is_instance_member(member.role)) return false;
    if (member.is(flags::private_)) return !member.is(flags::keep);
    if (member.role != role::field || nominal.is(flags::record)) return false;
    return member.is(trait::exposed) || nominal.is(reads_other_instances) || inherited_.contains(member.name);
  }

  /// Takes the trait from each private member that the code uses from outside its class. The code is within `user`: a
  /// module, or a member of one.
  void open_members(ref code, symbol user, module_part part) {
    walk(ir_, code, search::everything(), [&](ref node) {
      if (ir_.is<operation>(node)) return;
      for_symbols(ir_, node, [&](symbol used) {
        declaration& member = ir_[used];
        if (!member.is(flags::private_) || member.owner == user) return;
        // A static variable is a variable of its class's file, where all code can reach it.
        if (member.role != role::variable || part_of(ir_, member.owner) != part) member.traits.erase(hashed);
      });
    });
  }

  store& ir_;
  interface_chains chains_;
  id_marks<name> inherited_;  ///< Of the members above the class being marked.
  bool has_private_members_ = false;
};

}  // namespace detail

/// It runs after `exposing`. Only its own module can use a private member.
struct hashed_members : pass {
  static constexpr std::string_view tag = "js_hashed_members";
  using keeps = set<form>;

  static void run(lowering<hashed_members>& make) {
    detail::member_hasher hasher(make.ir);
    for (symbol const library : make.ir.libraries) {
      for (symbol const module : make.ir.definition_of(library).members) hasher.mark_module(module);
    }
  }
};

}  // namespace tempest::js
