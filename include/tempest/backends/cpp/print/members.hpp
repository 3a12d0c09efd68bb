// Which members override, which are `const`, and which a type must settle for C++.
#pragma once

#include <algorithm>
#include <vector>

#include <tempest/backends/cpp/print/representation.hpp>
#include <tempest/ir/hierarchy.hpp>
#include <tempest/ir/interface_chains.hpp>
#include <tempest/ir/symbol_map.hpp>

namespace tempest::cpp {

/// An interface's methods and getters are `const`. A class's are unless they change its fields; if one that has to be
/// `const` does, all are, and its `var` fields are `mutable`.
class member_facts {
 public:
  explicit member_facts(store& ir) : ir_(ir) {
    for_declarations(ir, [&](symbol id) {
      if (!is_nominal(ir[id].role)) return;
      find_overrides(id);
      if (ir[id].role == role::class_) find_changes(id);
    });
  }

  /// A field is asked about `as` a getter or as a setter.
  bool overrides(symbol member, role as = role::none) const {
    return as == role::setter && ir_[member].role == role::field ? rows_.at(member).overrides_setter
                                                                 : rows_.at(member).overrides;
  }

  bool is_const(symbol member) const {
    if (ir_[member].role != role::method && ir_[member].role != role::getter) return false;
    return !rows_.at(member).changes || has_mutable_fields(ir_[member].owner);
  }

  bool has_mutable_fields(symbol owner) const { return rows_.at(owner).changes; }

  /// Its interfaces, less those that another of them implies.
  std::vector<type> bases_of(symbol nominal) const {
    auto const written = ir_[ir_.definition_of(nominal).supertypes];
    std::vector<type> bases;
    for (type const above : written) {
      auto const implies = [&](type other) { return other != above && extends(other, ir_[above].declared); };
      if (ir_[above].kind == type_kind::nominal && std::none_of(written.begin(), written.end(), implies) &&
          std::count(bases.begin(), bases.end(), above) == 0) {
        bases.push_back(above);
      }
    }
    return bases;
  }

  /// The inherited members that it must declare again, because C++ would not find the one that Temper means.
  std::vector<inherited_member> contested(symbol nominal, bool has_several_bases) const {
    std::vector<inherited_member> found;
    if (is_deep_link(ir_, nominal)) return found;
    pair_map<word> declarers;
    for (inherited_member const& entry : inherited_members(ir_, nominal)) {
      declaration const& member = ir_[entry.member];
      symbol const chosen = ir_[entry.implementation].owner;
      if (member.is(flags::private_) || chosen == nominal) continue;
      word& count = declarers(index_of(member.name), index_of(member.role));
      bool const is_sidestepped = present(chosen) && !extends(ir_[chosen].type, member.owner);
      bool const is_ambiguous = ++count > 1 && has_several_bases;
      auto const is_same = [&](inherited_member const& other) {
        return ir_[other.member].name == member.name && ir_[other.member].role == member.role;
      };
      if ((is_sidestepped || is_ambiguous) && std::none_of(found.begin(), found.end(), is_same) &&
          !present(own_member(ir_, nominal, member.role, member.name))) {
        found.push_back(entry);
      }
    }
    return found;
  }

 private:
  struct row {
    bool overrides = false, overrides_setter = false, changes = false;
  };

  bool extends(type below, symbol above) const { return present(view_as(ir_, below, type_kind::nominal, above)); }

  void find_overrides(symbol nominal) {
    pair_map<bool> inherited;
    for (inherited_member const& entry : chains_.unsettled_members(nominal)) {
      declaration const& member = ir_[entry.member];
      if (!member.is(flags::private_)) inherited(index_of(member.name), index_of(member.role)) = true;
    }
    for (symbol const id : ir_.definition_of(nominal).members) {
      declaration const& member = ir_[id];
      role const as = member.role == role::field ? role::getter : member.role;
      rows_[id].overrides = inherited.at(index_of(member.name), index_of(as));
      rows_[id].overrides_setter = inherited.at(index_of(member.name), index_of(role::setter));
    }
  }

  void find_changes(symbol owner) {
    std::vector<std::pair<symbol, symbol>> calls;  // Callee, caller.
    std::vector<symbol> pending;
    for (symbol const member : ir_.definition_of(owner).members) {
      if (ir_[member].role != role::method && ir_[member].role != role::getter) continue;
      walk(ir_, ir_.definition_of(member).body, search::for_effects(effects::writes | effects::closes), [&](ref node) {
        if (!ir_.is<set_field, call_method>(node) || !is_receiver(ir_, ref{ir_.words_of(node)[0]})) return;
        symbol const used{ir_.words_of(node)[1]};
        ir_[used].role == role::field || ir_[used].role == role::setter ? pending.push_back(member)
                                                                        : calls.push_back({used, member});
      });
    }
    std::sort(calls.begin(), calls.end());
    while (!pending.empty()) {
      symbol const member = pending.back();
      pending.pop_back();
      if (std::exchange(rows_[member].changes, true)) continue;
      if (overrides(member) || ir_[member].role == role::getter) rows_[owner].changes = true;
      auto call = std::lower_bound(calls.begin(), calls.end(), std::pair(member, symbol::none));
      for (; call != calls.end() && call->first == member; ++call) pending.push_back(call->second);
    }
  }

  store& ir_;
  interface_chains chains_{ir_};
  symbol_map<row> rows_;
};

}  // namespace tempest::cpp
