// Makes each use of a declaration say how Rust reaches it.
//
//     export let size = 3;  class C { static var n = 0 }  circle.(Shape.area)()
//  => let size = 3; export let size(): Int { size }  var C_n = 0;  circle.(Circle.area)()
//
// A variable is a private `static` of its module, which other modules and host code reach through functions. A call
// on a class goes to its own member. It reads the trait `exposed`, and moves that from a variable to its functions.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tempest/analysis/foreign_assignments.hpp>
#include <tempest/backends/rust/passes/kinds.hpp>
#include <tempest/ir/data.hpp>
#include <tempest/ir/enums.hpp>
#include <tempest/ir/mentions.hpp>
#include <tempest/ir/module_parts.hpp>
#include <tempest/ir/shapes.hpp>
#include <tempest/pipeline/pass.hpp>

namespace tempest::rust {

namespace detail {

class access_lowering {
 public:
  explicit access_lowering(factory& make) : make_(make), ir_(make.ir) {}

  void run() {
    std::vector<symbol> variables;
    for_declarations(ir_, [&](symbol id) {
      if (ir_[id].role == role::variable && !is_enum_case(ir_, id)) variables.push_back(id);
    });
    id_marks<symbol> const assigned_elsewhere = variables_assigned_across(ir_, role::module);
    for (symbol const variable : variables) {
      if (ir_[variable].is(trait::exposed)) add_accessors(variable, assigned_elsewhere.contains(variable));
    }
    for (symbol const variable : variables) hide(variable);
    for_declarations(ir_, [&](symbol id) {
      if (!is_nominal(ir_[id].role) || is_enum(ir_, id)) return;
      std::erase_if(ir_.definition_of(id).members, [&](symbol member) { return ir_[member].role == role::variable; });
      if (is_bare(id) && !ir_[id].is(trait::exposed) && (emptied_.empty() || emptied_.back() != ir_[id].owner))
        emptied_.push_back(ir_[id].owner);
    });
    rewrite_bodies(ir_, search::everything(), [&](symbol owner, ref body) {
      module_ = ir_.enclosing(owner, role::module);
      return rewrite(ir_, body, search::everything(), [&](ref node) { return lower(node); });
    });
    drop_emptied();
  }

 private:
  struct accessors {
    symbol getter = symbol::none, setter = symbol::none;
  };

  /// Drops each type that only its static variables kept alive.
  void drop_emptied() {
    if (emptied_.empty()) return;
    id_marks<type> seen;
    id_marks<symbol> mentioned;
    auto const note = [&](type whole) {
      for_new_types(ir_, whole, seen, [&](type_shape const& shape) { mentioned.insert(shape.declared); });
    };
    for_declarations(ir_, [&](symbol id) {
      if (!is_nominal(ir_[id].role)) for_signature_types(ir_, id, note);
      for (type const above : ir_[ir_.definition_of(id).supertypes]) note(above);
      walk(ir_, ir_.definition_of(id).body, search::everything(),
           [&](ref node) { for_mentions(ir_, node, [](symbol /*id*/) {}, note); });
    });
    for (symbol const module : emptied_) {
      std::erase_if(ir_.definition_of(module).members, [&](symbol id) {
        return is_nominal(ir_[id].role) && !ir_[id].is(trait::exposed) && !mentioned.contains(id) && is_bare(id);
      });
    }
  }

  /// Data has no statics to lose, and a sum keeps its cases.
  bool is_bare(symbol nominal) const {
    return !is_data(ir_, nominal) && std::ranges::all_of(ir_.definition_of(nominal).members, [&](symbol member) {
      return ir_[member].role == role::constructor;
    });
  }

  bool is_hosts(symbol variable) const { return ir_[ir_[variable].owner].is(flags::connected); }

  symbol add_function(symbol variable, name called, types parameters, type result) {
    declaration const stored = ir_[variable];
    symbol const added = ir_.declare({role::function, stored.flags - flags::mutable_, called,
                                      ir_.types.function(parameters, result), stored.owner, stored.at});
    ir_[added].traits.insert(trait::exposed);
    return added;
  }

  void add_accessors(symbol variable, bool is_assigned_elsewhere) {
    declaration const stored = ir_[variable];
    make_.at = stored.at;
    symbol const getter = accessors_[variable].getter = add_function(variable, stored.name, types::none, stored.type);
    ir_.definition_of(getter).doc = std::exchange(ir_.definition_of(variable).doc, name::none);
    ir_.add_attribute(getter, getter_attribute, "true");
    if (!is_hosts(variable)) ir_.definition_of(getter).body = make_.statements({make_.give(make_.read(variable))});
    if (!stored.is(flags::mutable_) || !(is_assigned_elsewhere || is_nominal(ir_[stored.owner].role))) return;
    name const called = ir_.names.intern("set_" + std::string(ir_[stored.name]));
    symbol const setter = add_function(variable, called, ir_.types.sequence({stored.type}), type::void_);
    symbol const value = make_.fresh("value", stored.type, flags::none, role::parameter);
    accessors_[variable].setter = setter;
    ir_.definition_of(setter).parameters = ir_.sequence({value});
    if (!is_hosts(variable))
      ir_.definition_of(setter).body = make_.statements({make_.write(variable, make_.read(value))});
  }

  void hide(symbol variable) {
    if (is_hosts(variable)) return;
    declaration& stored = ir_[variable];
    stored.traits.erase(trait::exposed);
    if (part_of(ir_, variable) == module_part::tests) stored.flags = stored.flags | flags::test_only;
    stored.flags = stored.flags - (flags::exported | flags::keep | flags::private_ | flags::protected_);
    if (!is_nominal(ir_[stored.owner].role)) return;
    stored.name = ir_.names.intern(std::string(ir_.name_of(stored.owner)) + '_' + std::string(ir_[stored.name]));
    stored.owner = ir_[stored.owner].owner;
    ir_.definition_of(stored.owner).members.push_back(variable);
  }

  ref lower(ref node) {
    make_.at = ir_.position_of(node);
    if (ir_.is<call_method>(node)) return call_own_member(ir_.as<call_method>(node), node);
    if (ir_.is<operation>(node)) return with_bounds(ir_.as<operation>(node), node);
    if (ir_.is<get_field, set_field>(node)) {
      symbol const owner = ir_[field<"field", get_field, set_field>(ir_, node)].owner;
      ref const object = as_class(field<"object", get_field, set_field>(ir_, node), owner);
      return with_field<"object", get_field, set_field>(ir_, node, object);
    }
    if (!ir_.is<get, assign>(node)) return node;
    symbol const variable = first_symbol(ir_, node);
    if (ir_[variable].role != role::variable || ir_[variable].owner == module_) return node;
    accessors const found = accessors_.at(variable);
    if (ir_.is<get>(node)) return present(found.getter) ? make_(call{found.getter}, ir_.type_of(node)) : node;
    return present(found.setter) ? make_(call{found.setter, ir_.sequence({ir_.as<assign>(node).value})}, type::void_)
                                 : node;
  }

  /// Only an interface can be a Rust bound, so a value of a type parameter is converted to any other.
  ref as_class(ref object, symbol owner) {
    if (ir_[ir_.type_of(object)].kind != type_kind::parameter || ir_[owner].role != role::class_) return object;
    return make_(upcast{object}, view_as(ir_, ir_.type_of(object), type_kind::nominal, owner));
  }

  ref with_bounds(operation applied, ref node) {
    std::string_view const signature = about(applied.id).signature;
    type_kind const wanted = signature.starts_with("Listed")   ? type_kind::listed
                             : signature.starts_with("Mapped") ? type_kind::mapped
                                                               : type_kind::none;
    auto const before = ir_[applied.operands];
    if (wanted == type_kind::none || ir_[ir_.type_of(before.front())].kind != type_kind::parameter) return node;
    std::vector<ref> after(before.begin(), before.end());
    after.front() = make_(upcast{before.front()}, view_as(ir_, ir_.type_of(before.front()), wanted));
    return make_.rebuild(node, operation{applied.id, ir_.sequence(after)});
  }

  ref call_own_member(call_method invoked, ref node) {
    ref const object = as_class(invoked.receiver, ir_[invoked.member].owner);
    if (object != std::exchange(invoked.receiver, object)) return make_.rebuild(node, invoked);
    symbol const nominal = ir_[ir_.type_of(object)].declared;
    if (ir_[nominal].role != role::class_ || nominal == ir_[invoked.member].owner) return node;
    symbol const own = own_implementation(nominal, invoked.member);
    if (!present(own)) return node;
    if (ir_[own].role != role::field) return make_.rebuild(node, call_method{object, own, invoked.arguments});
    if (ir_[invoked.member].role == role::getter) return make_(get_field{object, own}, ir_.type_of(node));
    return make_(set_field{object, own, ir_[invoked.arguments].front()}, type::void_);
  }

  symbol own_implementation(symbol nominal, symbol member) {
    if (indexed_.insert(nominal)) {
      for (inherited_member const& entry : inherited_members(ir_, nominal)) {
        if (ir_[entry.implementation].owner != nominal || ir_[entry.implementation].is(flags::private_)) continue;
        implementations_(index_of(nominal), index_of(entry.member)) = entry.implementation;
      }
    }
    return implementations_.at(index_of(nominal), index_of(member));
  }

  factory& make_;
  store& ir_;
  symbol module_ = symbol::none;
  symbol_map<accessors> accessors_;
  std::vector<symbol> emptied_;  ///< The modules that have a type with nothing left but its constructor.
  id_marks<symbol> indexed_;
  pair_map<symbol> implementations_;
};

}  // namespace detail

struct access : pass {
  static constexpr std::string_view tag = "rust_access";
  using forbids = set<named, local_function>;

  static void run(lowering<access>& make) { detail::access_lowering(make).run(); }
};

}  // namespace tempest::rust
