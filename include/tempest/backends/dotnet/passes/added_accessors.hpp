// Renames what would add an accessor to a property that an error inherits, since a .NET override cannot add one.
//
//     class Late extends Error { var message }
//  => class Late extends Error { var messageValue; get message() { messageValue } }
//
// A setter below a lone getter is renamed in the same way, and so is a getter below a lone setter. If another
// interface declares the renamed accessor, one with the old name calls it. .NET has that only within that interface.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/backends/dotnet/passes/kinds.hpp>
#include <tempest/ir/coder.hpp>
#include <tempest/ir/errors.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::dotnet {

struct added_accessors : pass {
  static constexpr std::string_view tag = "dotnet_added_accessors";
  using forbids = set<named>;
  using keeps = set<form>;

  static bool has_work(store const& ir, target_rules const& /*rules*/) { return present(find_error_root(ir)); }

  static void run(lowering<added_accessors>& context) {
    store& ir = context.ir;
    std::vector<symbol> added;
    for_declarations(ir, [&](symbol id) {
      if (adds_accessor(ir, id)) added.push_back(id);
    });
    coder make(ir);
    for (symbol const member : added) {
      std::string const property(ir.name_of(member));
      bool const is_required = is_in_plain_interface(ir, member);
      rename(ir, member);
      ir.add_attribute(member, source_name_key, property);
      if (ir[member].role == role::field) add_getter(make, member, property);
      if (is_required) add_forwarder(make, member, property);
    }
  }

 private:
  static bool adds_accessor(store const& ir, symbol member) {
    declaration const& declared = ir[member];
    bool const is_variable_field = declared.role == role::field && declared.is(flags::mutable_);
    if (!is_variable_field && !is_accessor(declared.role)) return false;
    symbol const first = first_to_declare(ir, declared.owner, declared.name);
    return present(first) && !present(own_member(ir, first, added_role(declared), declared.name));
  }

  /// Whether an interface that is no error declares the accessor that this member adds.
  static bool is_in_plain_interface(store const& ir, symbol member) {
    declaration const& declared = ir[member];
    return std::ranges::any_of(ancestry(ir, ir[declared.owner].type), [&](type above) {
      symbol const owner = ir[above].declared;
      return !ir[owner].is(flags::error) && present(own_member(ir, owner, added_role(declared), declared.name));
    });
  }

  /// The highest error interface above `nominal` that has a member of this name, or none.
  static symbol first_to_declare(store const& ir, symbol nominal, name property) {
    symbol first = symbol::none;
    for (symbol above = error_base_of(ir, nominal); present(above); above = error_base_of(ir, above)) {
      if (present(member_named(ir, above, ir[property]))) first = above;
    }
    return first;
  }

  static void rename(store& ir, symbol member) {
    std::string called = std::string(ir.name_of(member)) + "Value";
    while (present(member_named(ir, ir[member].owner, called))) called += "Value";
    ir[member].name = ir.names.intern(called);
    ir.respell(member, ir[member].name);
  }

  static void add_getter(coder& make, symbol field, std::string_view property) {
    store& ir = make.ir;
    make.at = ir[field].at;
    symbol const getter = make.declare_member(role::getter, ir[field].owner, property, {}, ir[field].type, flags::none);
    ref const value = make.field_of(make.read(ir.definition_of(getter).receiver), field);
    ir.definition_of(getter).body = make.statements({make.give(value)});
  }

  static void add_forwarder(coder& make, symbol renamed, std::string_view property) {
    store& ir = make.ir;
    declaration const target = ir[renamed];
    make.at = target.at;
    if (target.role == role::getter) {
      type const result = ir[target.type].result;
      symbol const getter = make.declare_member(role::getter, target.owner, property, {}, result, flags::none);
      ref const object = make.read(ir.definition_of(getter).receiver);
      ir.definition_of(getter).body = make.statements({make.give(make(call_method{object, renamed}, result))});
      return;
    }
    bool const is_field = target.role == role::field;
    symbol const given = make.parameter("value", is_field ? target.type : ir.types.argument(target.type));
    symbol const setter = make.declare_member(role::setter, target.owner, property, {given}, type::void_, flags::none);
    ref const object = make.read(ir.definition_of(setter).receiver), value = make.read(given);
    ref const stored = is_field ? make(set_field{object, renamed, value}, type::void_)
                                : make(call_method{object, renamed, ir.sequence({value})}, type::void_);
    ir.definition_of(setter).body = make.statements({stored});
  }
};

}  // namespace tempest::dotnet
