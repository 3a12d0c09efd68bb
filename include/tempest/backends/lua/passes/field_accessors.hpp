// Puts accessors before the fields that host code must not reach directly, so that `guards` can guard them: a list or
// a map, which it gets a copy of, and a `var`, whose new values are checked. Temper code goes on using the field.
//
//     export class Flag(public name: String, public tags: List<String>)
//  => export class Flag(public name: String, public _own_tags: List<String>) { public get tags() { _own_tags } }
//
// It runs after `host_protocols`, which marks the classes that host code can reach.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <tempest/backends/lua/passes/kinds.hpp>
#include <tempest/ir/numbers.hpp>
#include <tempest/passes/boundary/kinds.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::lua {

class accessor_maker {
 public:
  explicit accessor_maker(factory& make) : make_(make), ir_(make.ir) {}

  void add_to_class(symbol nominal) {
    std::vector<symbol> members;
    for (symbol const member : std::vector(ir_.definition_of(nominal).members)) {
      members.push_back(member);
      if (!needs_accessors(member)) continue;
      make_.at = ir_[member].at;
      members.push_back(add_getter(member));
      if (ir_[member].is(flags::mutable_)) members.push_back(add_setter(member));
      hide(member);
      ir_[nominal].traits.insert(has_field_accessors);
    }
    ir_.definition_of(nominal).members = std::move(members);
  }

 private:
  bool needs_accessors(symbol member) const {
    declaration const& declared = ir_[member];
    if (declared.role != role::field || declared.is(flags::private_ | flags::synthetic)) return false;
    bool const is_collection = is_read_only_collection(ir_[ir_.types.non_null(declared.type)].kind);
    if (!is_collection && !(declared.is(flags::mutable_) && has_wrong_values(declared.type))) return false;
    auto const has_its_name = [&](symbol other) { return ir_[other].name == declared.name; };
    return std::ranges::count_if(ir_.definition_of(declared.owner).members, has_its_name) == 1;
  }

  /// Whether a guard would refuse or convert any value. An object is only tested for null.
  bool has_wrong_values(type of) const {
    type const held = ir_.types.non_null(of);
    if (held == type::any || held == type::invalid || ir_[held].kind == type_kind::parameter) return false;
    return held == of || held == type::boolean || held == type::string || held == type::bytes || is_number(held);
  }

  symbol declare_accessor(symbol field, role kind, type signature) {
    declaration const stored = ir_[field];
    symbol const added =
        ir_.declare({kind, stored.flags - flags::mutable_, stored.name, signature, stored.owner, stored.at});
    symbol const self = ir_.declare(
        {role::receiver, flags::none, ir_.names.intern("this"), ir_[stored.owner].type, symbol::none, stored.at});
    ir_.definition_of(added).receiver = self;
    return added;
  }

  symbol add_getter(symbol field) {
    type const held = ir_[field].type;
    symbol const getter = declare_accessor(field, role::getter, ir_.types.function(types::none, held));
    name const doc = std::exchange(ir_.definition_of(field).doc, name::none);
    definition& defined = ir_.definition_of(getter);
    defined.body = make_.statements({make_.give(make_(get_field{make_.read(defined.receiver), field}, held))});
    defined.doc = doc;
    if (ir_[field].is(trait::shown)) ir_[getter].traits.insert(trait::shown);
    return getter;
  }

  symbol add_setter(symbol field) {
    std::vector<type> const taken{ir_[field].type};
    symbol const setter =
        declare_accessor(field, role::setter, ir_.types.function(ir_.types.sequence(taken), type::void_));
    std::vector<symbol> const parameters{
        ir_.declare({role::parameter, flags::none, ir_[field].name, taken.front(), symbol::none, make_.at})};
    definition& defined = ir_.definition_of(setter);
    defined.parameters = ir_.sequence(parameters);
    set_field const storing{make_.read(defined.receiver), field, make_.read(parameters.front())};
    defined.body = make_.statements({make_(storing, type::void_)});
    return setter;
  }

  void hide(symbol field) {
    name const hidden = name_beside(ir_, field, std::string(storage_prefix).append(ir_.name_of(field)));
    declaration& declared = ir_[field];
    declared.name = hidden;
    declared.flags = declared.flags | flags::synthetic;
    declared.traits.erase(trait::shown);
    declared.traits.insert(behind_accessors);
  }

  factory& make_;
  store& ir_;
};

struct field_accessors : pass {
  static constexpr std::string_view tag = "lua_field_accessors";
  using forbids = set<named>;

  static void run(lowering<field_accessors>& make) {
    store const& ir = make.ir;
    std::vector<symbol> reached;
    for_declarations(ir, [&](symbol id) {
      if (ir[id].role == role::class_ && ir[id].is(trait::shown)) reached.push_back(id);
    });
    accessor_maker maker(make);
    for (symbol const nominal : reached) maker.add_to_class(nominal);
  }
};

}  // namespace tempest::lua
