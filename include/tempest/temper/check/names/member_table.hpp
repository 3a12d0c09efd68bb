// The members of classes and interfaces, by name.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/ir/interface_chains.hpp>
#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/frame.hpp>
#include <tempest/temper/check/types/subtyping.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

/// The members of one type that have one name.
struct member_slot {
  symbol main = symbol::none;  ///< Any but a setter.
  symbol setter = symbol::none;
};

struct needs_of_member_table {
  frame& frame_;
  interface_chains& chains_;
  subtyping& subtyping_;
  type_heads& heads_;
};

class member_table : checker_part, needs_of_member_table {
 public:
  member_table(program_tables& tables, needs_of_member_table const& needs)
      : checker_part(tables), needs_of_member_table(needs) {}

  /// Those that `owner` itself declares, apart from the private ones that have been separated.
  member_slot declared_in(symbol owner, name text) const { return open_.at(index_of(owner), index_of(text)); }

  member_slot& slot_for(symbol owner, name text) { return open_(index_of(owner), index_of(text)); }

  /// The private members that were renamed to keep them out of overriding, by their written name.
  member_slot separate_in(symbol owner, name text) const { return separate_.at(index_of(owner), index_of(text)); }

  member_slot& separate_slot_for(symbol owner, name text) { return separate_(index_of(owner), index_of(text)); }

  /// Lets a class of std declare the members of a core type.
  void add_builtin_class(symbol nominal) { builtin_classes_[kind_of(ir[nominal].type)] = nominal; }

  void add_overload(symbol owner, name text, symbol method) { overloads_[key_of(owner, text)].push_back(method); }

  /// The methods of `owner` that are marked `@overload(text)`.
  std::span<symbol const> overloads_in(symbol owner, name text) const {
    auto const found = overloads_.find(key_of(owner, text));
    if (found == overloads_.end()) return {};
    return found->second;
  }

  /// Gives an override the signature that it inherits. False if it has been widened before.
  bool widen_signature(symbol member, type wider) {
    facts(member).is_narrower = true;
    return narrower_signatures_.emplace(member, std::exchange(ir[member].type, wider)).second;
  }

  /// A function's type as its source gives it, which for an override may be narrower than the IR's.
  type written_signature_of(symbol function) {
    return facts(function).is_narrower ? narrower_signatures_[function] : ir[function].type;
  }

  /// The class or interface that declares the members of a type, if any does.
  symbol owner_of(type of) const {
    if (kind_of(of) == type_kind::nominal) return ir[of].declared;
    return builtin_classes_.at(kind_of(of));
  }

  /// The nearest instance member called `text`: one to read or call, or with `setter` one to assign.
  symbol find(type of, name text, bool setter = false) {
    auto const own = [&](type seen) {
      symbol const owner = owner_of(seen);
      if (!present(owner)) return owner;
      member_slot const found = visible_in(owner, text);
      symbol const member = setter && ir[found.main].role != role::field ? found.setter : found.main;
      return is_instance_member(ir[member].role) || facts(member).takes_receiver ? member : symbol::none;
    };
    if (symbol const member = own(of); present(member) || !present(ir.definition_of(ir[of].declared).supertypes))
      return member;
    if (is_deep_link(ir, ir[of].declared) && chains_.count_named(text) == 0) return symbol::none;
    while (is_deep_link(ir, ir[of].declared)) {
      of = ir[ir.definition_of(ir[of].declared).supertypes].front();
      if (symbol const member = own(of); present(member)) return member;
    }
    for (type const above : subtyping_.lineage_of(of).subspan(1)) {
      if (symbol const member = own(above); present(member)) return member;
    }
    return symbol::none;
  }

  symbol find_static(meaning head, name text) {
    symbol const owner = owner_of(heads_.generic_form_of(head));
    symbol const separate = present(owner) ? separate_in(owner, text).main : symbol::none;
    symbol const member = present(separate) ? separate : declared_in(owner, text).main;
    return (ir[member].role == role::function || ir[member].role == role::variable) && !facts(member).takes_receiver
               ? member
               : symbol::none;
  }

  /// A private member of the type, or of one above it, that a search for `text` passes over.
  symbol find_separate(type of, name text) {
    for (type const above : subtyping_.lineage_of(of)) {
      if (!present(ir[above].declared)) continue;
      member_slot const found = separate_in(ir[above].declared, text);
      if (present(found.main) || present(found.setter)) return present(found.main) ? found.main : found.setter;
    }
    return symbol::none;
  }

 private:
  /// The members called `text` that the code at hand finds in `owner` itself.
  member_slot visible_in(symbol owner, name text) const {
    member_slot const open = declared_in(owner, text);
    if (owner != frame_.owner) return open;
    member_slot const separate = separate_in(owner, text);
    return {present(separate.main) ? separate.main : open.main,
            present(separate.setter) ? separate.setter : open.setter};
  }

  pair_map<member_slot> open_, separate_;
  std::unordered_map<std::uint64_t, std::vector<symbol>> overloads_;
  id_map<type_kind, symbol> builtin_classes_;
  std::unordered_map<symbol, type> narrower_signatures_;
};

}  // namespace tempest::temper::detail
